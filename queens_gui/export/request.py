"""The choices for one export."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from queens_gui.tutor.lessons.lesson import Lesson
from queens_gui.tutor.scene import PANES, Scene
from queens_gui.tutor.story import Detail, DisplayOptions, Story

if TYPE_CHECKING:
    from queens_gui.drawing.theme import Theme

Paper = Literal["a4", "letter"]


class ExportRequest(NamedTuple):
    """What a handout is to show, and how it is to look."""

    story: Story
    step: int | None = None
    to: int | None = None
    """Where these are None, each kind of handout chooses its own."""
    detail: Detail = Detail.MOVES
    options: DisplayOptions = DisplayOptions()
    theme: "Theme | None" = None
    """None is the light one."""
    panes: frozenset[str] = frozenset(PANES)
    speed: float = 2
    """An animation's stops a second."""
    motion: bool = True
    fundamental: bool = False
    width: int | None = None
    """Of a PNG or a GIF, in pixels."""
    scene: Scene | None = None
    """For the board and the view, something to show in place of the scene at `step`."""
    paper: Paper = "a4"
    """The worksheet's."""

    @property
    def size(self) -> int:
        """The board's size. 0 for a learner's program, whose board may change or be absent."""
        return self.story.run.size if self.story.run else 0


class LessonRequest(NamedTuple):
    """A lesson to export. Its stops make all the other choices."""

    lesson: Lesson
    theme: "Theme | None" = None
    language: str = "Python"
    """Of the listings, at stops that leave it to the viewer."""
    may_run: bool = False
    """Whether the lesson's own programs may be run. Shipped examples always may."""
