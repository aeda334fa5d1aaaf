"""A web page for each student, with the verdict, the code and the board in question.

A page needs no other file and holds no script. Whatever a learner wrote is escaped.
"""

import re
from collections.abc import Iterator
from html import escape
from itertools import count
from pathlib import Path

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from queens_gui.errors import InputError
from queens_gui.files import ASSETS, write_bytes
from queens_gui.grading.checking import GradedWork
from queens_gui.grading.handed_file import FEEDBACK_START, is_feedback_page
from queens_gui.grading.programs import is_notebook, stem_of
from queens_gui.grading.students import own_name
from queens_gui.grading.table import note
from queens_gui.i18n import current_language, tr
from queens_gui.tracing.exercises.ladder import EXERCISES
from queens_gui.tracing.report import VERDICTS, Finding, Report

_MAX_COLOURED = 50_000
"""Characters of code. Colouring more would take too long."""
_UNSAFE_IN_NAME = re.compile(r'[<>:"/\\|?*\x00-\x1f\ud800-\udfff]|^[. ]')
_WINDOWS_DEVICE = re.compile(r"^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)", re.IGNORECASE)

_PAGE = """{start} lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
<main>
{body}
</main>
</html>
"""


class FeedbackFolder:
    """A folder to write pages into. It replaces earlier pages, and no other file."""

    def __init__(self, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            if folder.exists():
                raise InputError(
                    tr("Cannot make the folder {name}: a file has that name.", name=folder)
                ) from error
            cause = error.strerror
            raise InputError(
                tr("Cannot make the folder {name}: {cause}.", name=folder, cause=cause)
            ) from error
        self._folder = folder
        self._taken: set[str] = set()

    def write(self, grade: GradedWork) -> Path:
        path = self._free_path(grade.submission.student or _file_title(grade))
        write_bytes(path, page(grade).encode(errors="replace"))
        return path

    def _free_path(self, title: str) -> Path:
        """A name that every system allows, and that no namesake has had."""
        stem = _WINDOWS_DEVICE.sub(r"\1_", _UNSAFE_IN_NAME.sub("_", title[:60]))
        names = (f"{stem} ({n}).html" if n > 1 else f"{stem}.html" for n in count(1))
        paths = (self._folder / name for name in names if name.casefold() not in self._taken)
        path = next(path for path in paths if not path.exists() or is_feedback_page(path))
        self._taken.add(path.name.casefold())
        return path


def page(grade: GradedWork) -> str:
    title = grade.submission.student or own_name(grade.file)
    return _PAGE.format(
        start=FEEDBACK_START,
        language=escape(current_language().code.replace("_", "-")),
        title=escape(title),
        style=(ASSETS / "feedback.css").read_text(encoding="utf-8"),
        body="\n".join(_body(grade, title)),
    )


def _file_title(grade: GradedWork) -> str:
    """A file's name with its folders, since a whole class may have called it queens.py."""
    file = grade.file
    folders = file.parts[:-1] if file.parts else (file.root.parent.name,)
    return " - ".join([*filter(None, folders), stem_of(file.name)])


def _body(grade: GradedWork, title: str) -> Iterator[str]:
    report, source = grade.report, grade.task.source
    yield f"<h1>{escape(title)}</h1>"
    if grade.task.exercise:
        yield _paragraph(EXERCISES[grade.task.exercise].statement)
    yield f'<section class="verdict {report.verdict}">'
    yield f"<h2>{escape(VERDICTS[report.verdict])}</h2>"
    if report.wording:
        yield _paragraph(report.summary)
    if source and report.lines_at_fault:
        yield _pointer(report.lines_at_fault)
    yield from map(_paragraph, report.unknown)
    yield "</section>"
    yield from map(_finding, report.findings)
    if source.strip():
        yield f"<h2>{escape(own_name(grade.file))}</h2>"
        if is_notebook(grade.file.name):
            yield _paragraph(tr("These are the notebook's code cells, from top to bottom."))
        yield _code(source, report)
    if others := note(grade):
        yield f"<footer>{escape(others)}</footer>"


def _paragraph(text: str) -> str:
    return f"<p>{escape(text)}</p>"


def _link(line: int, sentence: str) -> str:
    return f'<a href="#line-{line}">{escape(sentence)}</a>'


def _pointer(lines: tuple[int, ...]) -> str:
    first = _link(lines[0], tr("Look at line {line}.", line=lines[0]))
    others = [_link(line, tr("It could also be line {line}.", line=line)) for line in lines[1:]]
    return f'<p class="look">{" ".join([first, *others])}</p>'


def _finding(finding: Finding) -> str:
    shows = tr("It shows at line {line}.", line=finding.line)
    where = f"<p>{_link(finding.line, shows)}</p>" if finding.line else ""
    words = f"<h2>{escape(finding.title)}</h2>{_paragraph(finding.message)}"
    board = _board(finding) if finding.size and (finding.queens or finding.squares) else ""
    return f'<section class="finding"><div>{words}{where}</div>{board}</section>'


def _board(finding: Finding) -> str:
    def cell(row: int, col: int) -> str:
        look = ("light", "dark")[(row + col) % 2] + " marked" * ((row, col) in finding.squares)
        return f'<td class="{look}">{"♛" * ((row, col) in (finding.queens or ()))}</td>'

    lines, label = range(finding.size), escape(tr("The board in question"))
    heading = "".join(f'<th scope="col">{col}</th>' for col in lines)
    rows = "".join(
        f'<tr><th scope="row">{row}</th>{"".join(cell(row, col) for col in lines)}</tr>\n'
        for row in lines
    )
    return (
        f'<table class="board" style="--size: {finding.size}" aria-label="{label}">\n'
        f"<tr><td></td>{heading}</tr>\n{rows}</table>"
    )


def _code(source: str, report: Report) -> str:
    if len(source) > _MAX_COLOURED:
        coloured = escape(source)
    else:
        coloured = highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    looks = {finding.line: ' class="shows"' for finding in report.findings}
    looks |= dict.fromkeys(report.lines_at_fault, ' class="marked"')
    items = (
        f'<li id="line-{number}"{looks.get(number, "")}>{line}</li>\n'
        for number, line in enumerate(coloured.rstrip("\n").split("\n"), 1)
    )
    return f'<ol class="code" translate="no">\n{"".join(items)}</ol>'
