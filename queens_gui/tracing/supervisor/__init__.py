"""The process that has a program recorded, cleans up after it, and then diagnoses it.

main           takes a task from its `caller`, and sends back the outcome in the `protocol`
examination    decides which runs the verdict takes, with `resizing` and `suspects`
exercise       does the same for an answer to an exercise
attempts       decides what the program is given
watching       sees one run through
processes      starts a child process, and `process_group` ends all that it started
"""
