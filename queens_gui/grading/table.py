"""The table of a class's grades, for a grade book."""

import csv
import io
from collections import Counter
from collections.abc import Iterable, Sequence

from queens_gui.grading.checking import GradedWork
from queens_gui.grading.students import own_name
from queens_gui.i18n import defer, in_english, in_series, told, tr, trc
from queens_gui.tracing.report import VERDICTS

# Teachers' spreadsheets count on these places, so a new column goes at the end.
_COLUMNS = ("file", "verdict", "size", "solutions", "recursive", "finding", "line", "message")
_MAX_NAMED = 10

HEADINGS = {
    "student": tr("Student"),
    "file": trc("a column of names", "File"),
    "verdict": tr("Verdict"),
    "size": tr("Size"),
    # Translators: A column of yes and no: whether the program is recursive.
    "recursive": tr("Recursive"),
    # Translators: A column: the kind of fault that was found.
    "fault": tr("Finding"),
    "message": tr("Message"),
}
"""The columns that people see."""


def columns(by_student: bool) -> tuple[str, ...]:
    return (*_COLUMNS, "suspects", *(("student", "note") if by_student else ()))


def cells(grade: GradedWork) -> dict[str, str]:
    """A text for each column."""
    report = grade.report
    first = report.findings[0] if report.findings else None
    return {
        "file": grade.file.full_name,
        "verdict": report.verdict,
        "size": str(report.size or ""),
        "solutions": "" if report.solutions is None else str(report.solutions),
        "recursive": "" if report.verdict == "cannot-run" else "yes" if report.recursive else "no",
        "finding": first.kind if first else "",
        "fault": first.title if first else "",
        "line": str(report.line or ""),
        "message": first.message if first else report.summary,
        # With commas or plain spaces, a French spreadsheet would read two lines as one number.
        "suspects": " or ".join(map(str, report.suspects)),
        "student": grade.submission.student,
        "note": note(grade),
    }


def cells_for_people(grade: GradedWork) -> dict[str, str]:
    """The same, with the words that machines read in the user's language."""
    texts = cells(grade)
    recursive = {"yes": tr("yes"), "no": tr("no")}.get(texts["recursive"], "")
    return texts | {"verdict": VERDICTS[grade.report.verdict], "recursive": recursive}


def note(grade: GradedWork) -> str:
    """Sentences on the student's other files, so that none is passed over unseen."""
    files = (file for file in grade.submission.files if not file.is_folder)
    others = [file for file in files if file.full_name != grade.file.full_name]
    if not others:
        return ""
    problems = [file.problem for file in others if file.problem][:_MAX_NAMED]
    own = own_name(grade.file)  # an earlier upload of the same name is told by its number
    names = listed([file.name if own_name(file) == own else own_name(file) for file in others])
    return told([defer("Also handed in: {files}.", files=names), *problems])


def listed(names: Sequence[str], most: int = _MAX_NAMED) -> str:
    """The first names, and how many more there are."""
    named = in_series(names[:most])
    more = len(names) - most
    # Translators: The end of a list of files, such as "a.py, b.py and 3 more".
    return tr("{files} and {n:,} more", files=named, n=more) if more > 0 else named


def tally(grades: Iterable[GradedWork]) -> str:
    """The count of each verdict, such as 'Correct: 12, Stopped: 3'."""
    counts = Counter(grade.report.verdict for grade in grades)
    return in_series(
        # Translators: How many of a class have one verdict, such as "Correct: 12".
        tr("{verdict}: {n:,}", n=count, verdict=VERDICTS[verdict])
        for verdict, count in counts.most_common()
    )


def csv_line(texts: Iterable[str], separator: str = ",") -> str:
    """A line in which nothing that a learner wrote can be taken for a formula."""
    line = io.StringIO()
    csv.writer(line, delimiter=separator).writerow(map(_never_a_formula, texts))
    return line.getvalue().removesuffix("\r\n") + "\n"


def _never_a_formula(text: str) -> str:
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula else text


def as_csv(grades: Iterable[GradedWork], by_student: bool, separator: str) -> str:
    """The whole table, with each file named from the class's folder or zip on."""
    names = columns(by_student)
    with in_english():
        rows = [cells(grade) | {"file": grade.file.short_name} for grade in grades]
    lines = [names, *([row[name] for name in names] for row in rows)]
    return "".join(csv_line(line, separator) for line in lines)
