import csv
import io
import json
import shutil

import pytest

from queens_gui.cli import main
from queens_gui.tracing.source import EXAMPLES
from tests.grading.classes import HELPER, RIGHT, USES_HELPER, WRONG, moodle, notebook, write, zipped

pytestmark = pytest.mark.usefixtures("children_start_quickly")


@pytest.fixture
def homework(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(EXAMPLES / "first_solution.py", "hw2.py")
    shutil.copy(EXAMPLES / "forgotten_diagonal.py", "hw10.py")
    (tmp_path / "=1+1.py").write_bytes(bytes(range(256)))
    (tmp_path / "notes.txt").write_text("not a program")
    return tmp_path


def test_a_folder_gives_a_line_for_each_program_whatever_is_in_it(homework, capsys):
    assert main(["check", ".", "--format", "json"]) == 1
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(row["file"], row["verdict"], row["size"]) for row in rows] == [
        ("=1+1.py", "cannot-run", None),
        ("hw2.py", "correct", 6),
        ("hw10.py", "wrong", 6),
    ]
    assert set(rows[2]["findings"][0]) == {"kind", "step", "line", "message"}


def test_a_file_that_is_passed_over_is_named(homework, capsys):
    for name in ("hw2.py", "hw10.py"):
        (homework / name).unlink()
    main(["check", "."])
    assert capsys.readouterr().out.endswith("not ending in .py: notes.txt.\n")


def test_the_grade_book_holds_no_formula(homework, capsys):
    main(["check", "=1+1.py", "--format", "csv", "hw2.py"])
    bad, good = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (bad["file"], bad["message"][0]) == ("'=1+1.py", "'")
    assert (good["verdict"], good["solutions"]) == ("correct", "1")


def test_text_draws_the_finding_and_ends_with_a_table(homework, capsys):
    assert main(["check", "hw10.py", "missing.py"]) == 1
    out = capsys.readouterr().out
    assert out.count("[Q]") == 2
    assert out.endswith("Not right yet: 1, Cannot run: 1\n")


def test_input_arguments_and_a_call_reach_the_program(homework, capsys):
    source = (homework / "hw2.py").read_text().partition("if solve(0)")[0]
    source = source.replace("n = 6", "import sys\ninput()\nn = int(input()) + int(sys.argv[2])")
    (homework / "sum.py").write_text(source)
    options = ["--stdin", r"Ann\n3", "--call", "solve(0)", "--format", "json"]
    assert main(["check", "sum.py", *options, "--", "--size", "2"]) == 0
    assert json.loads(capsys.readouterr().out)["size"] == 5


@pytest.mark.parametrize(
    "words",
    [
        [],
        ["missing.py"],
        ["hw2.py", "--size", "0"],
        ["hw2.py", "-x"],
        ["*.java"],
        ["hw2.py", "--sizes", "4,x"],
        ["hw2.py", "--feedback", "notes.txt"],
    ],
)
def test_input_that_cannot_be_used_is_refused_in_one_line(homework, capsys, words):
    assert main(["check", *words]) == 2
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_moodle_zip_gives_a_row_and_a_page_for_each_student(tmp_path, capsys, monkeypatch):
    files = {
        f"{moodle('Ann Lee')}/queens.ipynb": notebook("!pip install numpy", RIGHT),
        f"{moodle('Bo')}/work.zip": zipped({"main.py": USES_HELPER, "helper.py": HELPER}),
        f"{moodle('Cy')}/queens.py.txt": WRONG,
        f"{moodle('Di')}/essay.pdf": "%PDF",
    }
    write(tmp_path, {"class.zip": zipped(files), "temp/": ""})
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "temp"))
    options = ["--by-student", "--format", "json", "--feedback", str(tmp_path / "pages")]
    assert main(["check", str(tmp_path / "class.zip"), *options]) == 1
    rows = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(row["student"], row["verdict"]) for row in rows] == [
        ("Ann Lee", "correct"),
        ("Bo", "correct"),
        ("Cy", "wrong"),
        ("Di", "cannot-run"),
    ]
    assert rows[0]["suspects"] == []
    pages = {path.stem: path.read_text("utf-8") for path in (tmp_path / "pages").iterdir()}
    assert set(pages) == {"Ann Lee", "Bo", "Cy", "Di"}
    assert "Look at line" in pages["Cy"]
    assert "essay.pdf is not one" in pages["Di"]
    assert not list((tmp_path / "temp").iterdir())


def test_pages_written_into_the_class_are_no_student_next_time(tmp_path, capsys):
    write(tmp_path, {"ann.pdf": ""})
    for _ in range(2):
        main(["check", str(tmp_path), "--by-student", "--feedback", str(tmp_path / "pages")])
        assert capsys.readouterr().out.count("Cannot run") == 1


def test_redirected_csv_keeps_every_name_and_adds_columns_at_the_end(tmp_path, monkeypatch):
    names = ["Zoë", "علی\u200cرضا", "山田\u3000太郎"]
    write(tmp_path, {f"{moodle(name)}/essay.pdf": "" for name in names})
    monkeypatch.setattr("sys.stdout", output := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    main(["check", str(tmp_path), "--by-student", "--format", "csv"])
    lines = output.buffer.getvalue().decode("utf-8").splitlines()
    assert lines[0].startswith("file,verdict,size,solutions,recursive,finding,line,message,")
    assert [row["student"] for row in csv.DictReader(lines)] == names


@pytest.mark.parametrize("form", ["text", "json", "csv"])
def test_every_file_left_out_is_named_on_standard_error(tmp_path, capsys, form):
    names = [f"essay{number}.pdf" for number in range(30)]
    main(["check", str(write(tmp_path, dict.fromkeys([*names, "a.py"], b"\0"))), "--format", form])
    assert ", ".join(names) in capsys.readouterr().err


def test_wildcards_work_where_the_shell_leaves_them(tmp_path, capsys):
    folder = write(tmp_path / "week [3]", dict.fromkeys(["hw10.py", "hw2.py", "other.py"], b"\0"))
    main(["check", str(folder / "hw*.py"), "--format", "json"])
    files = [json.loads(line)["file"] for line in capsys.readouterr().out.splitlines()]
    assert files == [str(folder / "hw2.py"), str(folder / "hw10.py")]


def test_sizes_find_what_one_size_hides_and_the_line_is_named(tmp_path, capsys):
    source = RIGHT.replace("for col in range(n)", "for col in range(n - n % 2)")
    line = source.split("\n").index("    for col in range(n - n % 2):") + 1
    path = str(write(tmp_path, {"six.py": source}) / "six.py")
    assert main(["check", path, "--sizes", "6, 7", "--format", "csv"]) == 1
    (row,) = csv.DictReader(capsys.readouterr().out.splitlines())
    assert (row["verdict"], row["size"]) == ("wrong", "7")
    assert str(line) in (row["line"], *row["suspects"].split(" or "))


def test_an_exercise_is_graded_from_the_file_that_answers_it(tmp_path, capsys):
    right = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\n"
    files = {"Ann/ex1.py": right.replace("2)", "1)"), "Ann/ex2.py": RIGHT, "Bo/ex2.py": RIGHT}
    folder, pages = write(tmp_path / "class", files), tmp_path / "pages"
    options = ["--exercise", "fibonacci", "--by-student", "--feedback", str(pages)]
    assert main(["check", str(folder), *options]) == 1
    out, page = capsys.readouterr().out, (pages / "Ann.html").read_text(encoding="utf-8")
    assert "Ann (ex1.py): Not right yet" in out
    assert out.endswith("Not right yet: 1, Cannot run: 1\n")
    for text in (out, page.partition("<main>")[2]):
        assert "fib(2) returns 2, but should return 1." in text
        assert not any(word in text for word in ("queen", "board", "solution"))


def test_an_exercise_takes_no_size(homework, capsys):
    assert main(["check", "hw2.py", "--exercise", "hanoi", "--size", "6"]) == 2
    assert "leave out --size" in capsys.readouterr().err
