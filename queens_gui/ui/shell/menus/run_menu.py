"""The Run menu: the board and the method to search with, and the player of the view in front."""

from collections.abc import Callable

from queens_gui.errors import InputError
from queens_gui.i18n import tr, trc
from queens_gui.puzzle.rules import MAX_SIZE
from queens_gui.tutor.methods import METHODS
from queens_gui.tutor.story import Detail
from queens_gui.ui.common import dialogs
from queens_gui.ui.common.settings import SPEEDS
from queens_gui.ui.shell.command import Command, Items, Menu, choice, need
from queens_gui.ui.shell.menus.queens_only import for_queens
from queens_gui.ui.shell.menus.setting_commands import options, step, toggle
from queens_gui.ui.shell.window import Window
from queens_gui.ui.stage.player import Player

_NO_PLAYER = tr("Nothing is being played here.")
_DETAILS = {
    Detail.CHECKS: tr("Every check"),
    Detail.MOVES: tr("Moves"),
    Detail.SOLUTIONS: tr("Solutions"),
}
_ABOUT_DETAILS = {
    Detail.CHECKS: tr("Stop at every step."),
    Detail.MOVES: tr("Stop at the main steps, such as a move or a return."),
    Detail.SOLUTIONS: tr("Stop only at solutions."),
}


def _on_player(
    name: str,
    text: str,
    do: Callable[[Player], object],
    why_not: Callable[[Player], str] = lambda _: "",
    keys: str = "",
    about: str = "",
) -> Command[Window]:
    return Command(
        name,
        text,
        lambda w: w.view.player and do(w.view.player),
        lambda w: why_not(w.view.player) if w.view.player else _NO_PLAYER,
        keys=keys,
        about=about,
    )


def _ask_step(player: Player, window: Window) -> None:
    totals = player.timeline.totals
    prompt = (
        tr("Go to step number (up to {steps:,}):", steps=totals.steps)
        if totals
        else tr("Go to step number:")
    )
    if (number := dialogs.ask_number(window, prompt)) is not None:
        player.seek(number)


def _ask_solution(player: Player, window: Window) -> None:
    prompt = tr("Go to solution number:")
    if totals := player.timeline.totals:
        prompt = tr("Go to solution number (up to {solutions:,}):", solutions=totals.solutions)
    if (number := dialogs.ask_number(window, prompt)) is not None:
        player.solution(number)


def _go_to(
    name: str, text: str, ask: Callable[[Player, Window], None], keys: str = ""
) -> Command[Window]:
    def do(window: Window) -> None:
        assert window.view.player is not None
        window.view.player.pause()
        ask(window.view.player, window)

    return Command(name, text, do, lambda w: need(w.view.player, _NO_PLAYER), keys=keys)


def _at_start(player: Player) -> str:
    return need(player.moment.step, tr("This is the start."))


def _at_end(player: Player) -> str:
    return need(not player.at_end, tr("This is the last step."))


def _before_first_solution(player: Player) -> str:
    earlier = player.moment.solutions - (player.moment.kind == "solution")
    return need(earlier, tr("There is no solution before this step."))


def _after_last_solution(player: Player) -> str:
    totals = player.timeline.totals
    is_last = totals and player.moment.solutions >= totals.solutions
    return need(not is_last, tr("There is no solution after this step."))


def _no_size(window: Window) -> str:
    return need("size" in window.view.fields, tr("This tab has no board size to choose."))


def _no_method(window: Window) -> str:
    return need("method" in window.view.fields, tr("The method is chosen in the Watch tab."))


def _resize(name: str, text: str, by: int) -> Command[Window]:
    limits = tr("Boards go from 1 × 1 to {largest} × {largest}.", largest=MAX_SIZE)
    return Command(
        name,
        text,
        lambda w: w.session.resize_board(w.session.run.size + by),
        lambda w: _no_size(w) or need(1 <= w.session.run.size + by <= MAX_SIZE, limits),
    )


def _ask_size(window: Window) -> None:
    size = dialogs.ask_number(window, tr("Size of the board (1 to {largest}):", largest=MAX_SIZE))
    if size is not None:
        if not 1 <= size <= MAX_SIZE:
            raise InputError(
                tr(
                    "The board's size can be from 1 to {largest}, not {size:,}.",
                    largest=MAX_SIZE,
                    size=size,
                )
            )
        window.session.resize_board(size)


def _ask_seed(window: Window) -> None:
    session = window.session
    seed = dialogs.ask_number(
        window, tr("Seed for the random choices (now {seed}):", seed=session.run.seed)
    )
    if seed is not None:
        session.open(session.run._replace(seed=seed))


def _details() -> Menu[Window]:
    menu = options("detail", tr("Stop at"), _DETAILS, _ABOUT_DETAILS)
    *any_run, solutions = menu.items
    return Menu(menu.title, (*any_run, *for_queens(solutions)))


# fmt: off
ITEMS: Items[Window] = (
    Command("predict", tr("Predict"), lambda w: w.view.toggle_predict(),
            lambda w: w.view.why_not_predict, checked=lambda w: w.view.predicting,
            listed=lambda w: w.view.predict is not None,
            about=tr("Stop now and then, and ask what happens next.")),
    Command("reveal", tr("Reveal the answer"), lambda w: w.view.predict and w.view.predict.reveal(),
            listed=lambda w: bool(w.view.predict and w.view.predict.open),
            about=tr("It does not count toward the score.")),
    None,
    _on_player("play", tr("Play or pause"), lambda p: p.pause() if p.playing else p.play(),
               keys="Space"),
    _on_player("step", trc("button: go one step on", "Step"), Player.step, _at_end, "Right"),
    _on_player("back", tr("Step back"), Player.back, _at_start, "Left"),
    _on_player("over", tr("Step over"), Player.over, _at_end, "O",
               tr("Let the next call do all its work, and see what it leaves.")),
    _on_player("out", tr("Step out"), Player.out,
               lambda p: _at_end(p) or need(p.moment.frames, tr("No call is running yet.")), "U",
               tr("Finish the running call, and go on in its caller.")),
    None,
    *for_queens(
        _on_player("next-solution", tr("Next solution"), Player.next_solution,
                   _after_last_solution, "N"),
        _on_player("previous-solution", tr("Previous solution"), Player.previous_solution,
                   _before_first_solution, "P"),
        Command("show-all", tr("Show all solutions"), lambda w: w.views.open("solutions"),
                about=tr("Skip the animation.")),
    ),
    Menu(trc("a menu of places to jump to", "Go"), (
        _on_player("restart", tr("To the start"), Player.restart, _at_start, "Home"),
        _on_player("end", tr("To the end"), Player.end, _at_end, "End"),
        _go_to("go-to-step", tr("Go to step…"), _ask_step, "Ctrl+G"),
        *for_queens(_go_to("go-to-solution", tr("Go to solution…"), _ask_solution)),
        None,
        Command("on", trc("a clicker's forward key", "On"), lambda w: w.turn_page(+1),
                keys="PgDown",
                about=tr("Reveal the answer, or step, or open the lesson's next stop.")),
        Command("earlier", trc("button: go one step back", "Back"), lambda w: w.turn_page(-1),
                keys="PgUp", about=tr("Step back, or open the lesson's previous stop.")),
        Command("cancel", tr("Cancel or leave"), lambda w: w.escape(), keys="Esc",
                about=tr("Stop presenting, cancel the work in hand, or leave the large tree.")),
    )),
    None,
    Menu(tr("Speed"), (
        step("speed", SPEEDS, +1, "faster", tr("Faster"), "F", tr("This is the fastest speed.")),
        step("speed", SPEEDS, -1, "slower", tr("Slower"), "S", tr("This is the slowest speed.")),
        *for_queens(toggle("pause_at_solutions", tr("Pause at each solution"))),
    )),
    _details(),
    None,
    *for_queens(
        Menu(tr("Board"), (
            _resize("larger", tr("Larger board"), +1),
            _resize("smaller", tr("Smaller board"), -1),
            Command("size", tr("Size of the board…"), _ask_size, _no_size),
        )),
        choice("method", tr("Method"), {name: method.title for name, method in METHODS.items()},
               lambda w: w.session.run.method, lambda w, name: w.session.choose_method(name),
               _no_method, {name: method.summary for name, method in METHODS.items()}),
        Command("seed", tr("Seed…"), _ask_seed, listed=lambda w: w.session.method.seeded,
                about=tr("The same seed always gives the same random choices.")),
    ),
)
# fmt: on
