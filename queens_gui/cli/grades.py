"""What `queens-cli check` prints: each grade, for people or machines, and a table of them all."""

import json
from collections.abc import Iterator, Sequence

from queens_gui.cli import streams
from queens_gui.grading import table
from queens_gui.grading.checking import GradedWork
from queens_gui.grading.students import own_name
from queens_gui.i18n import current_language, in_english, tr, trc
from queens_gui.puzzle.rules import Square
from queens_gui.tracing.report import Finding

_HEADINGS = {
    "file": trc("a column of a table", "file"),
    "student": trc("a column of a table", "student"),
    "verdict": trc("a column of a table", "verdict"),
    "size": trc("a column of a table", "size"),
    "solutions": trc("a column of a table", "solutions"),
    "recursive": trc("a column of a table", "recursive"),
    "finding": trc("a column of a table", "finding"),
    "fault": trc("a column of a table", "fault"),
    "line": trc("a column of a table", "line"),
}
_LINE_CELLS = 88


@in_english()
def line_for_machines(grade: GradedWork, form: str, columns: Sequence[str]) -> str:
    if form == "json":
        return json.dumps(_as_json(grade)) + "\n"
    cells = table.cells(grade)
    return table.csv_line(cells[name] for name in columns)


def _as_json(grade: GradedWork) -> dict[str, object]:
    report = grade.report
    findings = [
        {"kind": f.kind, "step": f.step, "line": f.line, "message": f.message}
        for f in report.findings
    ]
    student = grade.submission.student
    return {
        "file": grade.file.full_name,
        "verdict": report.verdict,
        "size": report.size,
        "solutions": report.solutions,
        "recursive": report.recursive,
        "findings": findings,
        "message": report.summary,
        "line": report.line,
        "unknown": report.unknown,
        "suspects": report.suspects,
    } | ({"student": student, "note": table.note(grade)} if student else {})


def report_lines(grade: GradedWork) -> Iterator[str]:
    def wrapped(text: str) -> list[str]:
        return [f"  {line}" for line in streams.wrap(text, _LINE_CELLS - 2)]

    report = grade.report
    student, file = grade.submission.student, grade.file
    title = f"{student} ({own_name(file)})" if student else file.full_name
    yield f"{title}: {table.VERDICTS[report.verdict]}"
    if report.wording:
        yield from wrapped(report.summary)
    for finding in report.findings:
        fault = finding.kind if _shows_kinds(grade.task.exercise) else finding.title
        yield "  " + tr(
            "{fault}, line {line}, step {step:,}", fault=fault, line=finding.line, step=finding.step
        )
        yield from wrapped(finding.message)
        yield from _board_lines(finding)
    if report.suspects:
        yield "  " + tr("Look at line {line}.", line=report.suspects[0])
    for line in report.suspects[1:]:
        yield "  " + tr("It could also be line {line}.", line=line)
    for sentence in (*report.unknown, table.note(grade)):
        yield from wrapped(sentence)


def _shows_kinds(exercise: str | None) -> bool:
    """Whether findings go by kind, not by title. Kinds are English, and some speak of queens."""
    return current_language().code == "en" and not exercise


def _board_lines(finding: Finding) -> Iterator[str]:
    def cell(square: Square) -> str:
        mark = "Q" if square in (finding.queens or ()) else "."
        return f"[{mark}]" if square in finding.squares else f" {mark} "

    for row in range(finding.size if finding.queens else 0):
        yield "    " + "".join(cell((row, col)) for col in range(finding.size)).rstrip()


def table_lines(grades: list[GradedWork], by_student: bool, exercise: str | None) -> Iterator[str]:
    who = "student" if by_student else "file"
    board = () if exercise else ("size", "solutions")
    fault = "finding" if _shows_kinds(exercise) else "fault"
    names = [who, "verdict", *board, "recursive", fault, "line"]
    rows = (_HEADINGS, *map(table.cells_for_people, grades))
    lines = [[row[name] for name in names] for row in rows]
    widths = [max(map(streams.width_of, cells)) for cells in zip(*lines, strict=True)]
    for cells in lines:
        yield "  ".join(map(streams.padded, cells, widths)).rstrip()
