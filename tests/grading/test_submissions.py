import errno
import os

import pytest

from queens_gui.errors import InputError
from queens_gui.grading.students import own_name
from tests.grading.classes import HELPER, RIGHT, USES_HELPER, moodle, notebook, write, zipped


def rows(work):
    return [(row.student, own_name(row.choices[0])) for row in work.submissions]


def problems(work):
    return {row.student: str(row.choices[0].problem or "") for row in work.submissions}


def test_every_moodle_student_has_one_row_however_they_handed_in(hand_in, gather):
    work = gather(
        hand_in({
            f"{moodle('Zoë de_la Cruz', 1)}/queens.py": RIGHT,
            f"{moodle('Ann Lee', 2)}/queens.ipynb": notebook(RIGHT),
            f"{moodle('Ann Lee', 3)}/queens.py.txt": RIGHT,
            f"{moodle('Émile', 4)}/work.zip": zipped({"project/src/solver.py": RIGHT}),
            f"{moodle('Bo', 5)}flat.py": RIGHT,
            "Bo_5_assignsubmission_onlinetext_/onlinetext.html": "<p>Sorry it is late</p>",
            "Cy_6_assignsubmission_file/my answer.txt": RIGHT,
            f"{moodle('Di', 7)}/essay.pdf": "%PDF",
            f"__MACOSX/{moodle('Di', 7)}/._essay.py": "\0\5",
            "index.html": "",
        })
    )  # fmt: skip
    assert rows(work) == [
        ("Ann Lee", "queens.ipynb"),
        ("Ann Lee", "queens.py.txt"),
        ("Bo", "flat.py"),
        ("Cy", "my answer.txt"),
        ("Di", "essay.pdf"),
        ("Émile", "solver.py"),
        ("Zoë de_la Cruz", "queens.py"),
    ]
    assert [file.name for file in work.left_out] == ["index.html"]


def test_canvas_names_give_the_student_and_the_latest_upload(hand_in, gather):
    files = {
        "leeann_11_9002_queens-1.py": RIGHT,
        "leeann_11_998_queens_final.py": RIGHT,
        "parkbo_LATE_12_1001_n_queens.py": RIGHT,
        "parkbo_12_1000_n_queens.py": RIGHT,
        "ruizcy_13_text.html": "",
        "wudi_14_1002_all.zip": zipped({"run_2025_1005_a.py": RIGHT}),
    }
    work = gather(hand_in(files))
    assert [(row.student, row.choices[0].name) for row in work.submissions] == [
        ("leeann", "leeann_11_9002_queens-1.py"),
        ("parkbo", "parkbo_LATE_12_1001_n_queens.py"),
        ("ruizcy", "ruizcy_13_text.html"),
        ("wudi", "run_2025_1005_a.py"),
    ]


@pytest.mark.parametrize(
    "files",
    [
        ["ann/CS_101_2025_queens.py", "bo/CS_101_2025_queens.py"],
        ["ann/lab_3_2025_final.py", "bo/queens.py"],
        ["CS_101_2025_ann.py", "CS_101_2025_bo.py"],
    ],
)
def test_names_that_only_look_like_canvass_merge_no_students(hand_in, gather, files):
    ann, bo = gather(hand_in(dict.fromkeys(files, RIGHT))).submissions
    assert (ann.student[-3:], bo.student[-2:]) == ("ann", "bo")


@pytest.mark.parametrize("wrapper", ["", "week 3/", "course/week 3/"])
def test_otherwise_a_folder_zip_or_file_names_its_student(hand_in, gather, wrapper):
    files = {
        "ann/queens.py": RIGHT,
        "bo.py.txt": RIGHT,
        "cy.zip": zipped({"a/queens.py": RIGHT}),
        "di.pdf": "%PDF",
        "hw_1_2_ed.py": USES_HELPER,
        "hw_1_3_flo.py": USES_HELPER,
        "helper.py": HELPER,
        "grades.csv": "",
    }
    work = gather(hand_in({wrapper + name: files[name] for name in files} | {"README.md": ""}))
    students = [row.student for row in work.submissions]
    assert students == ["ann", "bo", "cy", "di", "hw_1_2_ed", "hw_1_3_flo"]
    assert {file.name for file in work.left_out} == {"helper.py", "grades.csv", "README.md"}


@pytest.mark.parametrize("others", [{}, {"bo/essay.pdf": ""}, {"bo/": ""}])
def test_one_students_folder_is_not_taken_for_the_class(hand_in, gather, others):
    files = {"ann/queens.py": RIGHT, "ann/queens_v2.py": USES_HELPER, "ann/helper.py": HELPER}
    assert rows(gather(hand_in(files | others)))[0] == ("ann", "queens_v2.py")


def test_folders_named_one_by_one_are_students_unless_they_hold_a_class(tmp_path, gather):
    files = ["ann/queens.py", "ann/queens (1).py", "group/bo.py", "group/cy.py", "di.py"]
    write(tmp_path, dict.fromkeys(files, RIGHT) | {"ed.zip": "PK", "flo/": ""})
    work = gather(*(tmp_path / name for name in ("ann", "group", "di.py", "ed.zip", "flo")))
    assert [row.student for row in work.submissions] == ["ann", "bo", "cy", "di", "ed", "flo"]


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        ({"essay.pdf": ""}, "No Python program was handed in. essay.pdf is not one."),
        ({"notes.txt": "I ran out of time"}, "No Python program was handed in"),
        ({"work.rar": ""}, "Only .zip archives"),
        ({"work.zip": "PK"}, "work.zip is damaged"),
        ({"work.zip": zipped({})}, "work.zip is empty"),
        ({"": ""}, "is empty"),
        ({".DS_Store": "", "__pycache__/queens.pyc": ""}, "is empty"),
    ],
)
def test_a_student_with_nothing_to_run_has_a_row_with_the_reason(hand_in, gather, files, reason):
    files = {f"{moodle('Ann')}/{name}": content for name, content in files.items()}
    assert reason in problems(gather(hand_in(files | {f"{moodle('Bo')}/a.py": RIGHT})))["Ann"]


@pytest.mark.parametrize(
    "names",
    [
        ["queens.py", "queens (1).py"],
        ["queens_v9.py", "queens_v10.py"],
        ["queens3.py", "queens_final.py"],
        ["queens_old.py", "queens.py"],
        ["attempt 1/queens.py", "attempt 2/queens.py"],
    ],
)
def test_of_attempts_saved_together_the_name_tells_the_latest(hand_in, gather, names):
    (row,) = gather(hand_in({f"{moodle('Ann')}/{name}": RIGHT for name in names})).submissions
    assert ["/".join(file.parts[1:]) for file in row.choices] == names[1:]


def test_the_time_of_saving_counts_before_the_name(tmp_path, gather):
    old, new = f"{moodle('Ann')}/queens_v2.py", f"{moodle('Ann')}/queens.py"
    write(tmp_path, {"class.zip": zipped({old: RIGHT, new: RIGHT}, days={new: 2})})
    write(tmp_path / "class", {new: RIGHT, old: RIGHT})
    os.utime(tmp_path / "class" / old, (0, 0))
    for root in ("class", "class.zip"):
        assert rows(gather(tmp_path / root)) == [("Ann", "queens.py")]


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("helper.py", HELPER),
        ("helper/board.py", HELPER),
        ("test_main.py", "import main\ndef test_it(): pass"),
        ("checks.py", "import main\ndef test_it(): pass"),
        ("z.py", "print('hello')"),
    ],
)
def test_a_later_file_that_is_no_attempt_is_not_chosen(tmp_path, gather, name, source):
    files = {f"{moodle('Ann')}/main.py": USES_HELPER, (later := f"{moodle('Ann')}/{name}"): source}
    write(tmp_path, {"class.zip": zipped(files, days={later: 9})})
    assert rows(gather(tmp_path / "class.zip")) == [("Ann", "main.py")]


def test_by_file_every_script_is_a_row_and_the_rest_is_left_out(hand_in, gather):
    files = ["hw10.py", "hw2.py", "a/helper.PY", "b.ipynb", "c.py.txt", "d.zip"]
    work = gather(hand_in(dict.fromkeys(files, RIGHT) | {"empty/": ""}), by_student=False)
    assert rows(work) == [("", "helper.PY"), ("", "hw2.py"), ("", "hw10.py")]
    assert [file.name for file in work.left_out] == files[3:]


def test_too_many_programs_are_refused(tmp_path, gather):
    write(tmp_path / "class", {f"{number}.py": "" for number in range(2001)})
    with pytest.raises(InputError, match="over 2,000 programs"):
        gather(tmp_path / "class", by_student=False)


def test_students_are_in_the_order_of_the_plain_alphabet(hand_in, gather):
    names = ["Émile", "Eva", "Łukasz", "Mia", "Øystein", "Tom"]
    work = gather(hand_in({f"{moodle(name)}/a.py": RIGHT for name in reversed(names)}))
    assert [row.student for row in work.submissions] == names


@pytest.mark.parametrize("name", ["queens.ipynb", "queens.zip", "notes.html"])
def test_a_file_that_may_not_be_looked_at_does_not_stop_the_class(
    tmp_path, gather, monkeypatch, name
):
    root = write(tmp_path / "class", {f"Ann/{name}": "", "Bo/queens.py": RIGHT})
    stat = os.stat

    def refusing_stat(path, **options):  # taking rights away would not stop an administrator
        if str(path).endswith(name):
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, **options)

    monkeypatch.setattr(os, "stat", refusing_stat)
    assert rows(gather(root)) == [("Ann", name), ("Bo", "queens.py")]
