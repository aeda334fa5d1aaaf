"""`queens-cli export`, as someone at a terminal meets it."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from queens_gui.cli import main
from tests.marks import mostly_slow

MAIN = "import sys, queens_gui.cli; sys.exit(queens_gui.cli.main())"
WITHOUT_QT = f"import sys; sys.modules['PySide6'] = None; {MAIN}"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def apart(command, program=MAIN, **settings):
    """In a process of its own, with no screen."""
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("QT_")}
    return subprocess.Popen(
        [sys.executable, "-c", program, *command.split()],
        env=kept | settings,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
    )


def test_it_needs_no_screen_and_prints_nothing_even_in_a_locale_that_is_not_utf_8():
    process = apart(
        "export view --size 4 --width 500 -o View.PNG", QT_QPA_PLATFORM="xcb", LC_ALL="C"
    )
    assert (process.communicate(), process.returncode) == (("", ""), 0)
    assert Image.open("View.PNG").size == (500, 250)


def test_without_qt_tables_work_and_pictures_name_the_cure(folder, capsys):
    assert apart("export solutions --size 6 -o six.csv", WITHOUT_QT).communicate() == ("", "")
    main(["solve", "--size", "6", "--format", "csv"])
    assert (folder / "six.csv").read_text() == capsys.readouterr().out
    process = apart("export board -o board.png", WITHOUT_QT)
    (line,) = process.communicate()[1].splitlines()
    assert process.returncode == 2
    assert "pip install" in line


def test_the_options_reach_the_page(folder, capsys):
    options = "--size 4 --step 6 --labels chess --language Java --theme dark --panes board,code"
    assert main(f"export view {options} -o view.svg".split()) == 0
    svg = (folder / "view.svg").read_text(encoding="utf-8")
    assert all(part in svg for part in ("Step 6", ">d<", "static", "#14181f"))
    assert "Search tree" not in svg


def test_a_program_is_given_its_size_and_one_that_cannot_run_is_refused(folder, capsys):
    source = "def down(n):\n    return n and down(n - 1)\nprint(down(int(input())), 'é')\n"
    (folder / "down.py").write_text(source, encoding="utf-16")
    command = ["export", "page", "--program", "down.py", "--size", "3", "-o", "down.html"]
    assert main(command) == 0
    page = (folder / "down.html").read_text(encoding="utf-8")
    assert re.findall(r"down\(\D*(\d+)\)", page)[0] == "3"
    (folder / "down.py").write_text("def down(:\n")
    assert main(command) == 2
    assert "down.py cannot be run" in capsys.readouterr().err


def test_a_lesson_becomes_a_page(folder):
    (folder / "mine.toml").write_text('format = 1\n[[stop]]\nsize = 4\nnote = "Look *here*."\n')
    assert main(["export", "page", "--lesson", "mine.toml", "--theme", "dark", "-o", "a.html"]) == 0
    page = (folder / "a.html").read_text(encoding="utf-8")
    assert all(part in page for part in ("Look <em>here</em>.", "#14181f"))


def test_the_flawed_method_says_so(capsys):
    assert main(["export", "solutions", "--solver", "corner", "-o", "corner.json"]) == 0
    assert "flawed" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ("board", "-o"),
        ("poster -o x.png", "worksheet"),
        ("board -o x.jpg", ".png, .svg or .pdf"),
        ("animation -o x.png", "must end in .gif"),
        ("board -o missing/x.png", "No such file"),
        ("board --size 33 -o x.png", "from 1 to 32"),
        ("board --size 4 --step 173 -o x.png", "from 0 to 172"),
        ("board --to 5 -o x.png", "animation, slides"),
        ("solutions --step 0 -o x.png", "--step is not for"),
        ("board --width 500 -o x.svg", ".png and .gif"),
        ("view --panes board,moon -o x.png", "board,calls"),
        ("animation --speed nan -o x.gif", "0.1 to 30"),
        ("animation --size 16 --to 39,483,712,732 -o x.gif", "the limit is 1,000"),
        ("solutions --size 16 -o x.pdf", "about 14,000,000 solutions"),
        ("worksheet --solver levels -o x.pdf", "backtracking"),
        ("tree --textbook --solver look-ahead -o x.png", "tree of backtracking"),
        ("board --textbook -o x.png", "goes with: tree"),
        ("tree --paper letter -o x.pdf", "goes with: worksheet"),
        ("page -o x.pdf", "must end in .html"),
        ("page --size 16 --to 39,483,712,732 -o x.html", "the limit is 1,000"),
        ("page --lesson none.toml -o x.html", "No such file"),
        ("page --lesson a.toml --size 4 -o x.html", "--size does not go with --lesson"),
        (
            "page --lesson a.toml --size 4 --step 1 --to 2 --shading --panes code -o x.html",
            "--size does not go with --lesson",
        ),
        ("page --run-code -o x.html", "goes with --lesson"),
        ("tree --lesson a.toml -o x.pdf", "goes with: slides, page"),
        ("tree --program none.py -o x.pdf", "No such file"),
        ("tree --program a.py --solver levels -o x.pdf", "does not go with --program"),
        ("worksheet --size 17 -o x.pdf", "up to 16"),
    ],
)
def test_what_will_not_do_gets_one_line_and_leaves_no_file(folder, capsys, command, words):
    assert main(["export", *command.split()]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert words in err
    assert not list(folder.iterdir())


def is_writing(process, folder):
    with contextlib.suppress(OSError):
        files = Path(f"/proc/{process.pid}/fd").iterdir()
        return any(file.readlink().is_relative_to(folder) and file.stat().st_size for file in files)


@pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /proc")
@pytest.mark.parametrize(
    ("ending", "status"), mostly_slow([("INT", 130), ("TERM", 130), ("HUP", 130), ("KILL", -9)], 4)
)
def test_an_interrupted_export_ends_quietly_and_keeps_the_old_file(folder, ending, status):
    (folder / "film.gif").write_text("old")
    process = apart("export animation -o film.gif")
    while process.poll() is None and not is_writing(process, folder):
        time.sleep(0.01)
    process.send_signal(signal.Signals[f"SIG{ending}"])
    assert (process.communicate(), process.returncode) == (("", ""), status)
    assert [file.read_text() for file in folder.iterdir()] == ["old"]


def test_ctrl_c_lets_the_painting_in_hand_end_first(folder, monkeypatch):
    painted = []

    def paint(*_):
        signal.raise_signal(signal.SIGINT)
        painted.append("all")

    monkeypatch.setattr("queens_gui.export.stills.paint_board", paint)
    assert main(["export", "board", "-o", "board.png"]) == 130
    assert (painted, list(folder.iterdir())) == (["all"], [])
