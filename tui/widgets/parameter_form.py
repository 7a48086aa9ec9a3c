"""A form with a slider and a text field for each of a bot's parameters."""

from dataclasses import dataclass

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal, VerticalScroll
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Label, Static

from cardhall.ai.protocol.parameters import Parameter, Value
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.experiments.variation import written
from cardhall.tournaments.tuning.search_space import stops
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.slider import Slider


def label_of(name: str, parameter: Parameter) -> str:
    """Returns a parameter's translated label, or else its name as ordinary words."""
    return printable(_(parameter.label) or name.replace("_", " ").capitalize())


class ParameterRow(Horizontal):
    """One parameter's label, slider and text field, with its old value if it has changed."""

    @dataclass
    class Noted(Message):
        """A message that says what the focused parameter means, or what is wrong with its value."""

        text: str
        is_problem: bool = False

    def __init__(self, key: str, parameter: Parameter, start: Value, value: Value) -> None:
        super().__init__()
        self.key, self._parameter, self._start = key, parameter, start
        self.field = Input(written(value), compact=True)

    def compose(self) -> ComposeResult:
        yield Label(Content(label_of(self.key, self._parameter)))
        if found := stops(self._parameter, self._start):
            yield Slider(found, self._start)
        yield self.field.set_class(not found, "text")
        yield Label(classes="was")

    def on_mount(self) -> None:
        self._changed()

    def on_descendant_focus(self) -> None:
        self._note()

    @on(Slider.Moved)
    def _slid(self, event: Slider.Moved) -> None:
        self.field.value = written(event.value)

    @on(Input.Changed)
    def _changed(self) -> None:
        if self.has_focus_within:
            self._note()
        try:
            value = self._parameter.read(self.key, self.field.value)
        except BadInput:  # the value may be only half typed
            return
        for slider in self.query(Slider):
            slider.show(value)
        was = _("was {value}", value=printable(written(self._start)) or "–")
        self.query_one(".was", Label).update(Content("" if value == self._start else was))
        self.set_class(value != self._start, "changed")

    def _note(self) -> None:
        parameter = self._parameter
        try:
            parameter.read(self.key, self.field.value)
        except BadInput as error:
            self.post_message(self.Noted(tell(error), is_problem=True))
        else:
            about = dotted(_(parameter.help), f"{self.key}: {tell(parameter.allowed)}")
            self.post_message(self.Noted(printable(about)))


class ParameterForm(VerticalScroll, can_focus=False):
    """A row for each parameter that a bot has in one game."""

    def __init__(self, bot: BotSpec, game: str) -> None:
        super().__init__()
        self._start, self._bot, self._game = bot, bot, game

    async def show(self, start: BotSpec, game: str, changed: BotSpec | None = None) -> None:
        """Rebuilds the form for the bot `start`.

        If `changed` is given, the fields hold its values, and mark those that differ from
        `start`'s.
        """
        self._start, self._bot, self._game = start, changed or start, game
        await self.recompose()

    def compose(self) -> ComposeResult:
        before, now = self._start.values(self._game), self._bot.values(self._game)
        for name, parameter in self._start.parameters(self._game).items():
            yield ParameterRow(name, parameter, before[name], now[name])
        if not now:
            yield Static(_("This bot has no parameters."), classes="note")

    def bot(self) -> BotSpec:
        """Returns the bot with the values that are in the fields.

        Raises BadInput if a value is not allowed.
        """
        given = {row.key: row.field.value for row in self.query(ParameterRow)}
        return self._start.tuned(self._game, given)
