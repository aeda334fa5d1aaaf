"""Where is the slip? Small edits are tried, to find the lines where one makes the answer right.

edits      lists them, from the variants in `expressions`, `statements` and `omissions`
mending    goes through them, the likeliest first
runner     runs each within a count of its lines
main       the process that does this for a queens program, on the `request` of the supervisor
"""
