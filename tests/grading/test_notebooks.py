import json

import pytest

from queens_gui.errors import InputError
from queens_gui.grading.notebooks import notebook_source
from tests.grading.classes import notebook


@pytest.mark.parametrize(
    "cells",
    [
        ["n = 6", "print(n + 1)"],
        ["%matplotlib inline\n!pip install numpy\npip install numpy", "print(7)"],
        ["%%time\nn = 7\nprint(n)"],
        ["%time n = 7", "%timeit -n 1 -r1 print(n)"],
        ["%%bash\necho it's not Python", "len?\nfiles = !ls\nprint(7)"],
        ["if True:\n    !ls\nprint(7)"],
        ["m = 10\nprint(17\n%m)"],
        ["!ls\nprint(7 if (1\n  != 2) else 0)"],
        ["display(7)"],
        ["n = 7", "from __future__ import annotations\nm: Later = n", "display(m)"],
    ],
)
def test_a_notebook_runs_as_it_does_in_jupyter(cells, capsys):
    exec(notebook_source(notebook(*cells), "a.ipynb"), {})
    assert capsys.readouterr().out == "7\n"


def test_an_old_notebook_is_read_too():
    old = {"worksheets": [{"cells": [{"cell_type": "code", "input": "n = 6"}]}]}
    assert notebook_source(json.dumps(old), "a.ipynb") == "# Cell 1\nn = 6\n"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (notebook("n = 6")[:-9], "damaged"),
        ("[]", "damaged"),
        ('{"cells": [{"cell_type": "code", "source": [1]}]}', "damaged"),
        (notebook("n <- 6", language="R"), "a notebook in R"),
    ],
)
def test_what_cannot_be_run_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=f"^a.ipynb is .*{cause}"):
        notebook_source(text, "a.ipynb")
