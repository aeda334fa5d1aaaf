from html.parser import HTMLParser
from pathlib import Path

import pytest

from queens_gui.errors import InputError
from queens_gui.grading.checking import GradedWork
from queens_gui.grading.feedback import FeedbackFolder, page
from queens_gui.grading.handed_file import HandedFile
from queens_gui.grading.submissions import Submission
from queens_gui.i18n import defer
from queens_gui.tracing.report import Finding, Report
from queens_gui.tracing.task import Task

ATTACK = Finding("attacking-queens", 9, 2, (defer("They attack."),), ((0, 1),), ((0, 1), (1, 2)), 4)


def grade(student="Ann", source="\na = '''\n\f'''\nb = 2\n", name="q.py", **report):
    file = HandedFile(Path("teachers-folder"), (name,))
    report = Report("wrong", (defer("It is wrong."),), findings=(ATTACK,), line=2)._replace(
        **report
    )
    return GradedWork(Submission((file,), student, (file,)), file, Task(source), report)


class Page(HTMLParser):
    """A page's elements, each with its attributes and its text."""

    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.elements.append({"tag": tag, "text": "", **dict(attrs)})
        self._open += [self.elements[-1]] * (tag != "meta")

    def handle_endtag(self, tag):
        assert self._open.pop()["tag"] == tag

    def handle_data(self, data):
        for element in self._open:
            element["text"] += data

    def all(self, tag, look=""):
        return [e for e in self.elements if e["tag"] == tag and look in e.get("class", "")]


def test_the_line_at_which_a_fault_only_shows_is_not_blamed():
    shown = Page(page(grade()))
    assert "Look at" not in shown.all("main")[0]["text"]
    assert not shown.all("li", "marked")


@pytest.mark.parametrize(("suspects", "line", "code"), [((), 2, "a = '''"), ((4,), 4, "b = 2")])
def test_the_line_to_look_at_is_named_and_marked(suspects, line, code):
    shown = Page(page(grade(suspects=suspects, findings=(ATTACK._replace(kind="crash"),))))
    assert f"Look at line {line}." in shown.all("main")[0]["text"]
    assert [(e["id"], e["text"]) for e in shown.all("li", "marked")] == [(f"line-{line}", code)]


def test_the_board_has_its_queens_and_the_square_in_question():
    shown = Page(page(grade()))
    squares = [cell for cell in shown.all("td") if "class" in cell]
    assert len(squares) == 16
    assert [divmod(n, 4) for n, cell in enumerate(squares) if cell["text"]] == [(0, 1), (1, 2)]
    assert shown.all("td", "marked") == [squares[1]]


@pytest.mark.parametrize("padding", ["", "#" * 60_000], ids=["coloured", "plain"])
def test_what_a_learner_wrote_stays_text(padding):
    text = '</title><script>alert("{x}")</script><img src=x>&amp;'
    said = (defer("{text}", text=text),)
    findings = (ATTACK._replace(wording=said),)
    html = page(grade(text, text + padding, text, wording=said, findings=findings, caveats=said))
    shown = Page(html)
    assert not shown.all("script") + shown.all("img")
    assert (shown.all("h1")[0]["text"], shown.all("li")[0]["text"]) == (text, text + padding)
    assert all(link["href"].startswith("#") for link in shown.all("a"))
    assert "teachers-folder" not in html


def test_every_row_gets_a_page_of_its_own_inside_the_folder(tmp_path):
    folder = FeedbackFolder(tmp_path / "new" / "pages")
    paths = [folder.write(grade(name)) for name in ("Zoë", "zoë", "../a:b", "CON", "张" * 300)]
    assert [path.name for path in paths[:4]] == [
        "Zoë.html",
        "zoë (2).html",
        "_._a_b.html",
        "CON_.html",
    ]
    assert set(paths) == set((tmp_path / "new" / "pages").iterdir())


def test_an_earlier_page_is_replaced_but_no_other_file(tmp_path):
    (tmp_path / "Ann.html").write_text("Ann's own essay")
    for _ in range(2):
        FeedbackFolder(tmp_path).write(grade())
    assert {path.name for path in tmp_path.iterdir()} == {"Ann.html", "Ann (2).html"}
    assert (tmp_path / "Ann.html").read_text() == "Ann's own essay"


def test_a_file_is_no_folder_for_pages(tmp_path):
    (tmp_path / "pages").touch()
    with pytest.raises(InputError, match="a file has that name"):
        FeedbackFolder(tmp_path / "pages")
