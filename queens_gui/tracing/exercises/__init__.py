"""Small exercises in recursion, in which every call promises a known value.

    ladder      the exercises, each an `exercise`: its words, its inputs and its promise
    trimming    an answer without the lines that only try it out
    main        the process that calls it on every input, and tries small edits if it is wrong
    promises    in a recording of the smallest input that fails, the call that broke its promise
    sharing     a missing copy or undo behind that, or a list left from an earlier call
    findings    these in words, unless `obstacles` says that it cannot be called

`supervisor.exercise` puts them together. Its `trial` decides whether an answer is right.
The recording only says where and why.
"""
