"""The sentences for each step and line of the corner method."""

from queens_gui.i18n import tr, trn
from queens_gui.tutor.methods import levels_words
from queens_gui.tutor.wording import StepTemplates

# Translators: {small} is a size, such as "3 × 3".
_WHY_MISSED = tr(
    "The corner is empty, and the queens above the last row do not fit in the {small} board."
)

WORDS: dict[str, StepTemplates] = {
    "start": (
        "info",
        # Translators: Recursion on lists solves a list of N items from the list of N − 1.
        tr("A list of N is solved from a list of N − 1. Why not a board?"),
        tr(
            "The plan: solve the board that is one smaller, then put the last queen in the new "
            "corner."
        ),
    ),
    "call": (
        "down",
        tr("The program calls solve({n}), for the solutions of the {n} × {n} board."),
        # Translators: {small} is a size, such as "3 × 3".
        tr("It first needs the solutions of the {small} board, which is outlined."),
    ),
    "base-call": (
        "down",
        tr("The program calls solve(1), which is already the base case."),
        tr("A board of one square needs no smaller board."),
    ),
    "base-place": (
        "place",
        tr("The only queen goes on the only square."),
        tr("Nothing can attack it."),
    ),
    "base-solution": (
        "success",
        tr("Solution 1: a lone queen is safe."),
        tr("The base case is right."),
    ),
    "granted-call": (
        "down",
        # Translators: {small} is a size, such as "3 × 3".
        tr("solve({n}) asks for the solutions of the {small} board, and waits."),
        # Translators: Code, to keep as it is: granted.
        tr(
            "To give the idea its best chance, granted({smaller_n}) stands in for "
            "solve({smaller_n}), and is never wrong."
        ),
    ),
    "granted-return": (
        "back",
        # Translators: Code, to keep as it is: granted. {small} is a size, such as "3 × 3".
        lambda named: trn(
            "granted({smaller_n}) returns all there is: {count:,} solution of the {small} board.",
            "granted({smaller_n}) returns all there is: {count:,} solutions of the {small} board.",
            named["smaller"],
            **named,
        ),
        tr("Each leaves just one row and one column free, and they meet in the new corner."),
    ),
    "granted-nothing": (
        "back",
        # Translators: Code, to keep as it is: granted. {small} is a size, such as "3 × 3".
        tr("granted({smaller_n}) returns an empty list: the {small} board has no solution."),
        tr("So solve({n}) has nothing to build on."),
    ),
    "take": (
        "info",
        # Translators: {small} is a size, such as "3 × 3". {taken} is its place: 1, 2, 3…
        tr("solve({n}) takes solution {taken} of the {small} board."),
        tr("Its queens cover every row and column but the last, so only the corner is left."),
    ),
    "try": (
        "check",
        tr("Is the corner, row {row}, column {col}, safe?"),
        tr("Its row and its column are new, so only the long diagonal can be attacked."),
    ),
    "reject": (
        "unsafe",
        # Translators: {by} is a row's number.
        tr("The corner is not safe: the queen in row {by} is on the same diagonal."),
        tr("The last queen has nowhere else to go, so this board is dropped."),
    ),
    "place": (
        "place",
        tr("The corner is safe, so the last queen goes there."),
        tr("The smaller board's queens stay where they were."),
    ),
    "solution": (
        "success",
        # Translators: {number} is the solution's place: 1, 2, 3…
        tr("Solution {number}: every row has a queen, and no two attack each other."),
        tr("What this method finds is right. The question is what it leaves out."),
    ),
    "found-none": (
        "warning",
        lambda named: trn(
            "It found none of the {count:,} solution. Here is one of the {missed:,} that it "
            "missed.",
            "It found none of the {count:,} solutions. Here is one of the {missed:,} that it "
            "missed.",
            named["true"],
            **named,
        ),
        _WHY_MISSED,
    ),
    "finished": (
        "warning",
        lambda named: trn(
            "It found {solutions:,} of the {count:,} solution. Here is one of the {missed:,} that "
            "it missed.",
            "It found {solutions:,} of the {count:,} solutions. Here is one of the {missed:,} that "
            "it missed.",
            named["true"],
            **named,
        ),
        _WHY_MISSED,
    ),
    "finished-alone": (
        "warning",
        tr("It found the one solution, but only the base case ran."),
        tr("Try 4 × 4 to see the idea fail."),
    ),
    "finished-empty": (
        "warning",
        tr("It found no solution, and {n} × {n} has none: it is right only by luck."),
        tr("Try 4 × 4 to see the idea fail."),
    ),
}

EXPLANATIONS = {
    **{
        k: levels_words.EXPLANATIONS[k]
        for k in ("check", "check-loop", "diagonal", "diagonal-fails", "safe", "size")
    },
    "call": tr(
        "solve(n) promises every solution of the n × n board. It does not keep the promise."
    ),
    "base-test": tr("The base case: a board of one square."),
    "base": tr("One queen on one square is the only solution."),
    "recurse": tr(
        "The idea says solve(n - 1) here. That would find nothing from 2 × 2 on, so the true "
        "smaller solutions are granted instead. Even so, it fails."
    ),
    "shelf": tr("The solutions of this board collect here."),
    "take": tr(
        "Here is the flaw: this assumes that every solution has a smaller solution inside it. Only "
        "those with a queen in the last corner do."
    ),
    "try": tr("The smaller board covers every other row and column, so only the corner is left."),
    "place": tr("A new list: the smaller solution, and the corner queen."),
    "solution": tr("Whatever gets here is a true solution."),
    "return": tr("Every board in this list is right, but most solutions are not in it."),
    "granted": tr("A stand-in that is always right. Its work is not shown, and not counted."),
    "granted-return": tr("Every order of the columns in which no queen shares a diagonal."),
    "first-call": tr("Prints what the method finds. Compare it with any other method."),
}
