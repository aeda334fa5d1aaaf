"""What `queens-cli check` prints: each grade, for people or machines, and a table of them all."""

import json
from collections.abc import Iterator, Sequence

from queens_gui.cli import streams
from queens_gui.grading import table
from queens_gui.grading.checking import GradedWork
from queens_gui.grading.students import own_name
from queens_gui.i18n import in_english, tr
from queens_gui.puzzle.rules import Square
from queens_gui.tracing.report import VERDICTS, Finding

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
    yield f"{title}: {VERDICTS[report.verdict]}"
    if report.wording:
        yield from wrapped(report.summary)
    for finding in report.findings:
        yield "  " + tr("Step {step:,}: {title}", step=finding.step, title=finding.title)
        yield from wrapped(finding.message)
        if finding.line and not report.suspects:
            yield "  " + tr("It shows at line {line}.", line=finding.line)
        yield from _board_lines(finding)
    if report.suspects:
        yield "  " + tr("Look at line {line}.", line=report.suspects[0])
    for line in report.suspects[1:]:
        yield "  " + tr("It could also be line {line}.", line=line)
    for sentence in (*report.unknown, table.note(grade)):
        yield from wrapped(sentence)


def _board_lines(finding: Finding) -> Iterator[str]:
    def cell(square: Square) -> str:
        mark = "Q" if square in (finding.queens or ()) else "."
        return f"[{mark}]" if square in finding.squares else f" {mark} "

    for row in range(finding.size if finding.queens else 0):
        yield "    " + "".join(cell((row, col)) for col in range(finding.size)).rstrip()


def table_lines(grades: list[GradedWork], by_student: bool, exercise: str | None) -> Iterator[str]:
    names = ["student" if by_student else "file", "verdict", "size", "recursive", "fault"]
    if exercise:
        names.remove("size")
    rows = (table.HEADINGS, *map(table.cells_for_people, grades))
    lines = [[row[name] for name in names] for row in rows]
    widths = [max(map(streams.width_of, cells)) for cells in zip(*lines, strict=True)]
    for cells in lines:
        yield "  ".join(map(streams.padded, cells, widths)).rstrip()
