"""The interface through which the app shows a game, without knowing which game it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple

from textual.geometry import Region

from cardhall.ai.analysis.reasons import Reason, plan_of, required_school
from cardhall.ai.search.school import Plan
from cardhall.engine import Action, View
from cardhall.engine.core.messages import N_
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.cards import FACE_DOWN, Face, draw_fan
from cardhall.tui.drawing.effects import Effect
from cardhall.tui.drawing.flights import Flight
from cardhall.tui.drawing.geometry import centred
from cardhall.tui.table.controls import Controls
from cardhall.tui.table.diagram import DiagramRow
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Narrator


@dataclass(frozen=True)
class Task:
    """One step of a lesson. The learner sits in seat 0."""

    text: str
    """The instruction for the learner. It must fit into two lines of 76 cells."""
    actions: Sequence[str]
    """The actions of this step, each as the first words of its notation, such as "take" for any
    Take. The actions of other seats are played automatically."""
    position: dict[str, Any] | None = None
    """The position at which the step starts, or None to continue from the previous step."""


@dataclass(frozen=True)
class ThemeWords:
    """The words for one theme of puzzles."""

    title: str
    task: str
    """The task of every puzzle of the theme."""
    trick: Callable[[Sequence[Action]], str]
    """A function that names the trick of a solution in one sentence."""


@dataclass(frozen=True)
class SchoolWords:
    """The sentences and diagrams in which the coach and the puzzles talk about a game's ideas."""

    reason: Callable[[Reason, Plan, Plan, PlayerNames], str]
    """A function that states a reason's fact and what follows from it, given the weaker line and
    the better one. It calls the weaker one "this line"."""
    diagram: Callable[[Plan, PlayerNames], Sequence[DiagramRow]]
    """A function that shows the position after a line, with the cards that the line has changed."""
    themes: Mapping[str, ThemeWords]
    goal: Callable[[Any, int], str]
    """A function that states the task of a puzzle with a goal, given the view and the number."""
    shortfall: Callable[[int, int], str]
    """A function that compares the number that the player reached with that goal."""
    nudges: Mapping[str, str]
    """For each kind of action, a hint that names the kind without giving away the exact action."""


class KnownCards(NamedTuple):
    """What one seat can know about the cards that it does not see."""

    places: Sequence[DiagramRow]
    """The hands and piles of which it knows a card."""
    unseen: Sequence[tuple[Face, int]]
    """Each kind of card, with the number of its copies whose place it does not know."""


def _paint_a_deck(canvas: Canvas) -> None:
    canvas.fill(canvas.area, canvas.palette.felt)
    draw_fan(canvas, centred(canvas.area, 20, 4), 8, 3, FACE_DOWN)


def _paint_felt(canvas: Canvas, area: Region, horizon: int) -> None:
    canvas.fill(area, canvas.palette.felt)
    canvas.fill(area.split_horizontal(horizon - area.y)[1], canvas.palette.well)


def _points(score: int) -> str:
    return ngettext("{count} point", "{count} points", score)


@dataclass(frozen=True)
class Presenter:
    """Everything that the app needs to draw one game and to talk about it.

    Most fields are functions. Only `controls`, `paint` and `narrate` are required.
    """

    controls: type[Controls]
    """The class that turns the player's clicks into this game's actions."""
    paint: Callable[[Canvas, Region, Any], None]
    """A function that draws the table into a region, given the controls with their view."""
    narrate: Narrator
    tagline: str = ""
    """A sentence that describes the game on the home screen."""
    keys: Mapping[str, str] = field(default_factory=dict)
    """The game's own shortcut keys, each with a description for the help screen."""
    paint_cover: Callable[[Canvas], None] = _paint_a_deck
    """A function that draws the game's picture on the home screen."""
    paint_scenery: Callable[[Canvas, Region, int], None] = _paint_felt
    """A function that draws a backdrop in the game's style, given a region and the horizon's y."""
    examples: Mapping[str, Callable[[Canvas], None]] = field(default_factory=dict)
    """The functions that draw the rules page's pictures, one for each `<!-- picture: NAME -->`."""
    card_name: Callable[[Any], str] = str
    flights: Callable[[Sequence[Any], Any], list[Flight]] = lambda events, view: []
    """A function that lists the cards to animate, given an action's events and the earlier view."""
    effects: Callable[[Sequence[Any], Any], list[Effect]] = lambda events, view: []
    """A function that lists the banners to show, given an action's events and the earlier view."""
    phrase: Callable[[Action, PlayerNames, Any], str] = lambda action, names, table: str(action)
    """A function that describes an action in a few words. If it gets the state before the action
    and not None, it can name more of the cards. It must not read the hidden ones."""
    gain: Callable[[Any, Sequence[Action]], str] = lambda view, line: ""
    """A function that says in a sentence what a sequence of actions achieves, from a given view."""
    describe_score: Callable[[int], str] = _points
    """A function that puts a score into words, such as "36 points"."""
    describe_lead: Callable[[int], str] = _points
    """A function that puts the difference between two scores into words."""
    score_parts: Callable[[Any, int], str] = lambda view, seat: ""
    """A function that breaks down a seat's final score, given the last view and the seat."""
    ending: Callable[[Any, PlayerNames], str] = lambda view, names: ""
    """A function that says why the game has ended, given the last view."""
    race: str = N_("Points, turn by turn")
    """The heading of the chart on the result screen, which shows how the scores developed."""
    lesson: Sequence[Task] = ()
    """The steps of the game's interactive tutorial, if it has one."""
    school: SchoolWords | None = None
    """The words for the game's ideas and puzzles, or None if it has none."""
    known_cards: Callable[[Any, PlayerNames], KnownCards] | None = None
    """A function that sums up what a view's seat could remember, if the game hides cards."""

    def tell_line(self, view: View, line: Sequence[Action], names: PlayerNames) -> str:
        """Lists in words the actions of a line that begins at a view."""
        world, phrases = view.sample(Random(0)), []
        for action in line:
            phrases.append(self.phrase(action, names, world))
            world.advance(action)
        return ", ".join(phrases)

    def tell_reason(
        self,
        view: View,
        lines: tuple[Sequence[Action], Sequence[Action]],
        reason: Reason | None,
        names: PlayerNames,
    ) -> str:
        """Says why the first of two lines is the weaker, or admits that no idea explains it."""
        if not (reason and self.school):
            return _("No rule of thumb explains the difference. The coach goes by experience.")
        weaker, better = (plan_of(view, line) for line in lines)
        return _(
            "{idea}. {reason}",
            idea=_(required_school(view.game).idea(reason.idea).label),
            reason=self.school.reason(reason, weaker, better, names),
        )
