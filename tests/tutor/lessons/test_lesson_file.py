"""Lesson files: what is written reads back, and what is damaged is named."""

import os
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from queens_gui.errors import InputError
from queens_gui.files import ASSETS, write_bytes
from queens_gui.text_file import TextFile
from queens_gui.tutor.lessons.lesson import Lesson, Stop
from queens_gui.tutor.lessons.lesson_file import (
    MAX_BYTES,
    MAX_STOPS,
    MAX_TITLE,
    as_text,
    encode,
    from_text,
    read,
)
from queens_gui.tutor.lessons.programs import LessonProgram
from queens_gui.tutor.lessons.shipped_lessons import foreign_programs, shipped
from queens_gui.tutor.lessons.stop_keys import KEYS
from queens_gui.tutor.lessons.stop_rules import MAX_TEXT
from tests.conftest import REFERENCE

FROZEN = REFERENCE / "lesson-format-1.toml"
FROZEN_2 = REFERENCE / "lesson-format-2.toml"


def write(lesson, path):
    write_bytes(path, encode(TextFile(as_text(lesson)), path))


ALL_PANES = {"board", "calls", "tree", "code", "variables", "sentence"}


def test_a_file_of_format_1_means_what_it_always_has():
    lesson = read(FROZEN)
    assert (lesson.title, lesson.about) == ("Format 1", "Übung für Königinnen ♛")
    defaults = {
        "view": "watch", "method": "backtracking", "methods": ("backtracking", "look-ahead"),
        "example": "", "size": 8, "seed": 0, "pinned": (), "queens": (), "step": 0, "to": None,
        "tick": 0, "grouped": False, "chosen": 1, "detail": "moves", "panes": ALL_PANES,
        "whole_tree": False, "labels": "from-0", "shading": False, "language": "",
        "predict": False, "line": 1, "note": "", "question": "", "answer": "",
    }  # fmt: skip
    differences = [
        {key: getattr(stop, key) for key in defaults if getattr(stop, key) != defaults[key]}
        for stop in lesson.stops
    ]
    assert differences == [
        {},
        {"size": 6, "pinned": ((2, 0),), "step": 3, "to": 361, "detail": "solutions",
         "whole_tree": True, "labels": "chess", "shading": True, "language": "Python",
         "note": "Two lines,\nwith **bold** and `code`.", "question": "Why?", "answer": "Because."},
        {"size": 4, "step": 10, "detail": "checks", "panes": {"board", "sentence"},
         "labels": "from-1", "language": "Java", "predict": True},
        {"method": "min-conflicts", "seed": 2, "step": 2},
        {"view": "solutions", "grouped": True, "chosen": 10},
        {"view": "by-hand", "size": 5, "queens": ((0, 0), (0, 4), (3, 3)), "shading": True},
        {"view": "compare", "methods": ("levels", "brute-force"), "size": 6, "tick": 100},
        {"view": "my-code", "example": "factorial", "line": 4, "detail": "checks",
         "panes": {"calls", "code"}},
    ]  # fmt: skip


def test_a_file_of_format_2_means_what_it_always_has():
    lesson = read(FROZEN_2)
    assert lesson.recap == "- One thing,\n- and **another**."
    assert [(stop.ask, stop.right, stop.hint) for stop in lesson.stops] == [
        ("square", (), ""),
        ("square", ((1, 3),), "Look in row 1."),
        ("square", ((0, 0), (1, 2)), ""),
        ("call", (1,), ""),
        ("node", (11, 29), ""),
        ("line", (8,), ""),
        ("line", (3,), ""),
        ("number", (92,), ""),
        ("choice", (2,), "Look again."),
        ("", (), "Count the cards."),
    ]
    assert (lesson.stops[8].choices, lesson.stops[8].reasons) == (
        ("Left", "Right", "Neither"),
        ("It is slower.",),
    )


@pytest.mark.parametrize(
    ("lesson", "number"),
    [
        (read(FROZEN), 1),
        (from_text("format = 2\n[[stop]]\npredict = true"), 1),
        (Lesson(recap="So."), 2),
        (Lesson(stops=(Stop("my-code", example="factorial"),)), 1),
        (Lesson(stops=(Stop("my-code", example="factorial", predict=True),)), 2),
        (Lesson(stops=(Stop("my-code", example="a_later_one"),)), 2),
        (Lesson(stops=(Stop(), Stop(question="Where?", ask="square"))), 2),
    ],
)
def test_a_lesson_is_saved_in_the_oldest_format_that_holds_it(lesson, number):
    assert tomllib.loads(as_text(lesson))["format"] == number


def test_the_manual_names_every_key_and_its_example_opens():
    page = (ASSETS / "manual" / "lessons.md").read_text(encoding="utf-8")
    assert [key for key in set().union(*KEYS.values()) if f"`{key}`" not in page] == []
    assert len(from_text(page.split("```toml")[1].split("```")[0]).stops) == 2


@pytest.mark.parametrize(
    "lesson", [read(FROZEN), read(FROZEN_2), *shipped().values()], ids=lambda it: it.title
)
def test_a_saved_lesson_opens_the_same(lesson, tmp_path):
    write(lesson, path := tmp_path / "leçon un.toml")
    assert read(path) == lesson


words = st.text(st.characters(exclude_categories=["Cs"], exclude_characters="\r")).map(str.strip)
awkward = st.lists(st.sampled_from(['"', '"""', "\\", "\n", "[[stop]]", "'''", "x = “y”", "#"]))


@given(words | awkward.map(lambda parts: "".join(parts).strip()), words, st.integers(0, 10**30))
def test_any_words_read_back_the_same(note, answer, seed):
    lesson = Lesson("T", "", (Stop(note=note, answer=answer, seed=seed), Stop("solutions")))
    assert from_text(as_text(lesson)) == lesson


@given(words | awkward.map("".join).map(str.strip), words)
def test_any_choices_and_recap_read_back_the_same(choice, recap):
    stop = Stop(
        question="?", ask="choice", choices=(f"a{choice}", "b"), right=(1,), reasons=("", choice)
    )
    lesson = Lesson(stops=(stop, stop), recap=recap)
    assert from_text(as_text(lesson)) == lesson


PLAIN = """format = 1
title = "Dead ends"

[[stop]]
view = "by-hand"
size = 4
note = "Café: it’s “stuck”, isn’t it?"  # a remark

[[stop]]
panes = ["board", "calls"]
note = \"\"\"
One
two\"\"\"
"""


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.replace("\n", "\r").encode(),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.encode("cp1252"),
        PLAIN.replace(' "', " “").replace('["', "[“").replace('"', "”").encode(),
        PLAIN.replace('"Dead ends"', "„Dead ends“").replace('"by-hand"', "‘by-hand’").encode(),
        PLAIN.replace('"Dead ends"', '"Dead ends”').encode(),
        PLAIN.replace(" = ", "\xa0=\xa0").encode(),
        PLAIN.replace('"by-hand"', '"By hand"').replace('"board"', '"Board"').encode(),
        (PLAIN + "\x1a").encode(),
        f"```toml\n{PLAIN}```\n".encode(),
    ],
    ids=range(13),
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(data, tmp_path):
    (path := tmp_path / "lesson.toml").write_bytes(data)
    assert read(path) == Lesson(
        "Dead ends",
        stops=(
            Stop("by-hand", size=4, note="Café: it’s “stuck”, isn’t it?", comments="# a remark\n"),
            Stop(panes=frozenset({"board", "calls"}), note="One\ntwo"),
        ),
    )


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("sise = 4", 'Stop 2, line 5: There is no key "sise". Did you mean size?'),
        ("size = 33", "Stop 2, line 5: size must be a whole number from 1 to 32, not 33."),
        ('size = "4"', 'size must be a whole number from 1 to 32, not "4".'),
        ("size = true", "not true."),
        ('note = "a"\nmethod = "magic"', 'line 6: method must be one of "backtracking"'),
        ('method = "brute-force"\nsize = 12', "line 6: brute-force takes sizes from 1 to 8"),
        ("size = 4\nstep = 173", "line 6: This search has no step 173. Its last is 172."),
        ("size = 4\nto = 99999999", "line 6: This search has no step 99,999,999."),
        ("step = 9\nto = 3", "line 6: The last step cannot come before the first, 9."),
        ("pinned = [[0, 8]]", "[0, 8] is off the board. Count from 0 to 7."),
        ("pinned = [1, 3]", "pinned must be a list of [row, column] pairs"),
        ("pinned = [[0, 0], [1, 1]]", "Stop 2, line 5: "),
        ("queens = [[0, 0]]", 'queens does not go with view = "watch", only with: "by-hand".'),
        ("panes = []", "panes must be a list of one or more of"),
        ('method = "levels"\npredict = true', "Predict asks only about backtracking"),
        ('view = "compare"\nmethods = ["levels"]', "methods must be a list of two methods"),
        ('view = "my-code"\nexample = "../launch"', "example must be one of"),
        ('view = "my-code"\ncode = "print(1)"', 'There is no key "code".'),
        (f'note = "{"x" * (MAX_TEXT + 1)}"', "The note has 2,001 characters. The limit is 2,000."),
        (f'question = "{"x" * (MAX_TEXT + 1)}"', "The question has 2,001 characters."),
        (f'answer = "{"x" * (MAX_TEXT + 1)}"', "The answer has 2,001 characters."),
        ("note = hello", 'Line 5, "note = hello": Invalid value. Put text in quotes'),
        ('note = "one\ntwo"', "Line 5, "),
        ('note = """one', "At the end of the file: Unterminated string."),
        ("step = 2,077", "Write numbers without commas"),
        ("size = 4\nsize = 5", "Line 6, "),
        ("step = " + "9" * 5000, "far too long"),
    ],
    ids=lambda text: text[:24],
)
def test_a_damaged_stop_gets_its_place_and_its_cause(lines, message):
    with pytest.raises(InputError) as refusal:
        from_text(f"format = 1\n[[stop]]\nsize = 5\n[[stop]]\n{lines}\n")
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ('ask = "riddle"', 'line 5: ask must be one of "square", "call"'),
        ('ask = "number"', "line 5: Say which answer is right."),
        ('ask = "number"\nright = "4"', "line 6: right must be a whole number"),
        ('ask = "number"\nright = [[1, 2]]', "line 6: A square is a row and a column"),
        ('ask = "square"\nright = 3', "line 6: A square is a row and a column"),
        ('ask = "square"\nright = [1, 4]', "line 6: [1, 4] is off the board."),
        ('ask = "square"\nstep = 20', "No row is choosing a square at this step."),
        ('ask = "square"\nmethod = "levels"', "Say which answer is right."),
        ('ask = "square"\npredict = true', "Leave out ask or predict."),
        ('ask = "call"\nright = 3\nstep = 20', "There is no call 3. There are 3 at this step"),
        ('ask = "node"\nright = 24\nstep = 20', "line 6: There is no node 24."),
        ('ask = "line"\nright = 11', "line 6: There is no line 11."),
        ('ask = "line"\nright = 1\nview = "by-hand"', "This stop shows no line"),
        ('ask = "choice"\nright = 1\nchoices = ["a"]', "line 7: Give from 2 to 6 choices"),
        ('ask = "choice"\nright = 1\nchoices = ["a", "a"]', "Two of the choices are the same."),
        ('ask = "choice"\nright = 3\nchoices = ["a", "b"]', "no choice 3. Count from 1 to 2."),
        ('ask = "choice"\nchoices = [1, 2]', "choices must be a list of texts"),
        ('ask = "choice"\nchoices = ["a", "b"]\nreasons = ["", "", "c"]', "more reasons than"),
        ('choices = ["a", "b"]', 'line 5: choices goes with ask = "choice".'),
        ("right = 1", "line 5: right goes with ask"),
        ('hint = "No."', "it goes with ask or predict"),
    ],
    ids=lambda text: text[:24],
)
def test_a_question_that_could_not_be_answered_is_refused(lines, message):
    with pytest.raises(InputError) as refusal:
        from_text(f'format = 2\n[[stop]]\nsize = 4\nquestion = "Which?"\n{lines}\n')
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "a lesson begins with the line format = 1"),
        ('[project]\nname = "x"', "It is not a lesson"),
        ("format = 3\nvideo = 1", "format 3, from a newer Queens Tutor"),
        ('format = 1\nrecap = "So."', "Line 2: recap needs format 2."),
        ('format = 1\n[[stop]]\nask = "square"', "Stop 1, line 3: ask needs format 2."),
        (f'format = 2\nrecap = "{"x" * (MAX_TEXT + 1)}"', "at most 2,000 characters"),
        ('format = "1"', "as in format = 1"),
        ("format = 1\ntitle = 3", "Line 2: title must be text in quotes"),
        ("format = 1\n\n[[stops]]", 'Line 3: There is no key "stops". Did you mean stop?'),
        ("format = 1\n[stop]\nsize = 4", "[[stop]], in double brackets"),
        ("format = 1\n" + "[[stop]]\n" * (MAX_STOPS + 1), "501 stops. The limit is 500."),
        (f'format = 1\ntitle = "{"x" * (MAX_TITLE + 1)}"', "at most 200 characters"),
        (f'format = 1\nabout = "{"x" * (MAX_TEXT + 1)}"', "at most 2,000 characters"),
        ("#" * (MAX_BYTES + 1), "the limit is 2 MB"),
    ],
    ids=lambda text: text[:24],
)
def test_a_file_that_is_no_lesson_of_ours_is_named(text, message, tmp_path):
    (path := tmp_path / "week 3.toml").write_text(text)
    with pytest.raises(InputError) as refusal:
        read(path)
    assert "week 3.toml" in str(refusal.value)
    assert message in str(refusal.value)


@given(words | awkward.map("".join), st.none() | words, st.none() | st.tuples(words))
def test_any_program_reads_back_the_same_and_is_written_once(code, typed, arguments):
    program = LessonProgram("día 1.py", f"unique\n{code}", typed, arguments)
    lesson = Lesson(stops=(Stop("my-code", program=program), Stop("my-code", program=program)))
    assert from_text(as_text(lesson)) == lesson
    assert as_text(lesson).count("unique") == 1
    assert foreign_programs(lesson) == [program]


def test_two_versions_of_a_program_are_both_kept():
    stops = (Stop("my-code", program=LessonProgram("f.py", code)) for code in "121")
    programs = [stop.program[:2] for stop in from_text(as_text(Lesson(stops=tuple(stops)))).stops]
    assert programs == [("f.py", "1"), ("f-2.py", "2"), ("f.py", "1")]


@pytest.mark.parametrize(
    ("stop", "program", "message"),
    [
        ('program = "b"', 'name = "a"\ncode = "1"', "line 4: program must be the name of a [["),
        ("", 'name = "a"\ncode = "1"', 'No stop shows "a".'),
        ("", 'code = "1"', "Program 1: It needs a short name"),
        ("", 'name = "a"', "Program 1: It needs its code"),
        ("", 'name = "a"\ncode = "1"\ninputs = "4"', "Did you mean input?"),
        ("", 'name = "a"\ncode = "1"\narguments = [4]', "its arguments a list"),
        ("", 'name = "a"\ncode = "1"\n[[program]]\nname = "a"\ncode = "2"', "Program 2: An earl"),
        ('program = "a"\nexample = "factorial"', 'name = "a"\ncode = "1"', "shows one program"),
        ('program = "a"\nat = 12', 'name = "a"\ncode = "1"', 'at must be a place such as "solve'),
        ('at = "end"', 'name = "a"\ncode = "1"', "line 4: at needs a run to play."),
    ],
    ids=lambda text: text[:24],
)
def test_a_fault_in_a_program_or_its_stop_is_named(stop, program, message):
    with pytest.raises(InputError) as refusal:
        from_text(f'format = 2\n[[stop]]\nview = "my-code"\n{stop}\n[[program]]\n{program}')
    assert message in str(refusal.value)


def opens_or_is_refused_in_one_line(text):
    try:
        lesson = from_text(text)
    except InputError as error:
        assert "\n" not in str(error)
        assert len(str(error)) < 500
    else:
        assert from_text(as_text(lesson)) == lesson


@settings(max_examples=200)
@given(
    st.sampled_from([FROZEN, FROZEN_2]),
    st.integers(0, 1300),
    st.integers(0, 12),
    st.text("\"'“”[]=,.\n #-019ae\\", max_size=4),
)
def test_a_slip_anywhere_opens_or_is_refused(path, start, length, typed):
    text = path.read_text(encoding="utf-8")
    opens_or_is_refused_in_one_line(text[:start] + typed + text[start + length :])


values = st.recursive(
    st.sampled_from(["true", "nan", "1.5", "2026-01-01", "{}", '""', '"levels"', '"board"'])
    | st.integers(-2, 40).map(str),
    lambda inner: st.lists(inner, max_size=3).map(lambda parts: f"[{', '.join(parts)}]"),
    max_leaves=5,
)


@settings(max_examples=200)
@given(st.sampled_from(list(KEYS)), st.dictionaries(st.sampled_from(Stop._fields[1:]), values))
def test_any_value_under_any_key_opens_or_is_refused(view, table):
    lines = "".join(f"{key} = {value}\n" for key, value in table.items())
    opens_or_is_refused_in_one_line(f'format = 2\n[[stop]]\nview = "{view}"\n{lines}')


def test_a_failed_save_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    write(Lesson("Old"), path := tmp_path / "lesson.toml")
    with pytest.raises(InputError, match=r"Cannot save lesson\.toml\. Stop 1.*limit is 2,000"):
        write(Lesson("Too long", stops=(Stop(note="x" * 3000),)), path)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        write(Lesson("New"), path)
    assert read(path).title == "Old"
    assert list(tmp_path.iterdir()) == [path]
