"""What happened? From a recording and its board to the findings and the verdict.

    readings        the way in: a report for each way to read the board
    evidence        what is known of one run: its search, its answer, and `variants` of the rules
    judging         the run to report and its findings, the cause first, each from its detector in
                    `attacks`, `duplicates`, `leaks`, `lost`, `missed`, `storage`, `wrong_answer`
                    or `no_search`
    without_board   the same from the answer alone, if no board is found
    endings         the finding of a crash or a limit, unless `obstacles` excuses it
    verdict         one table from these facts to the verdict

The answer decides whether anything is wrong, and the detectors only say why. Where there is no
answer to read, the search itself must show the fault.
"""
