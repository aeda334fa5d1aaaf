"""A class's work, from the files as they were handed in to a table and a page for each student.

1. `folders` finds the files on disk and, with `archives`, in zips. Nothing is run.
2. `submissions` makes a row's worth of work of each program, or of each student's files.
   `students` says whose a file is, and `attempts` which of a student's programs counts.
3. `checking` runs the programs on all cores. `programs` reads them, with `notebooks`.
4. `table` and `feedback` write the results.
"""
