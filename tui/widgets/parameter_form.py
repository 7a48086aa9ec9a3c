"""Controls for a bot's parameters, built from their declarations."""

from dataclasses import dataclass

from textual import events, on
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.message import Message
from textual.widgets import Button, Input, Select, Static

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.options import spell
from cardhall.tournaments.tuning.search_space import Axis
from cardhall.tui.text.language import _, tell
from cardhall.tui.widgets.forms import Field, select

_NUDGE = 0.25


class ParameterForm(VerticalScroll, can_focus=False):
    @dataclass
    class Noted(Message):
        """What the focused parameter means, or what is wrong with a value."""

        text: str
        is_problem: bool = False

    def __init__(self, bot: BotSpec, game: str) -> None:
        super().__init__()
        self._bot, self._game = bot, game

    async def show(self, bot: BotSpec, game: str) -> None:
        self._bot, self._game = bot, game
        await self.recompose()

    def compose(self) -> ComposeResult:
        values = self._bot.values(self._game)
        self._parameters = list(self._bot.parameters(self._game).items())
        # By number, since a parameter's name need not be a valid id.
        for number, (name, parameter) in enumerate(self._parameters):
            key, value = f"dial{number}", values[name]
            if parameter.choices:
                yield Field(name, select(key, {c: spell(c) for c in parameter.choices}, value))
            else:
                nudges = [
                    Button("-", name=key, id=f"{key}-less", compact=True),
                    Button("+", name=key, id=f"{key}-more", compact=True),
                ]
                for each in nudges:
                    each.can_focus = False  # the keyboard types the number
                field = Input(str(value), compact=True, id=key)
                yield Field(name, field, *([] if isinstance(value, str) else nudges))
        if not values:
            yield Static(_("This bot has no parameters."), classes="note")

    def bot(self) -> BotSpec:
        """With the values on the dials. Raises BadInput if one is not allowed."""
        given = {
            self._parameters[_number(each.id)][0]: each.value
            for each in self.query("Input, Select")
            if isinstance(each, Input | Select)
        }
        return self._bot.tuned(self._game, given)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Input | Select):
            self._note(_number(event.widget.id))

    @on(Input.Changed)
    def _typed(self, event: Input.Changed) -> None:
        event.stop()
        if event.input.has_focus:
            self._note(_number(event.input.id))

    @on(Select.Changed)
    def _chosen(self, event: Select.Changed) -> None:
        event.stop()

    @on(Button.Pressed)
    def _nudge(self, event: Button.Pressed) -> None:
        name, parameter = self._parameters[_number(event.button.name)]
        field = self.query_one(f"#{event.button.name}", Input)
        try:
            axis = Axis.of(name, parameter, parameter.read(name, field.value))
        except BadInput:
            field.value = str(parameter.default)
        else:
            step = max(_NUDGE, isinstance(parameter.default, int) / axis.scale)
            if parameter.effort:
                step = max(1, axis.start / 4) / axis.scale
            field.value = str(axis.value(step if event.button.id == f"{field.id}-more" else -step))
        self._note(_number(field.id))

    def _note(self, number: int) -> None:
        name, parameter = self._parameters[number]
        try:
            self.bot()
        except BadInput as error:
            self.post_message(self.Noted(tell(error), is_problem=True))
        else:
            self.post_message(
                self.Noted(f"{_(parameter.help) or name} ({tell(parameter.allowed)}).")
            )


def _number(key: str | None) -> int:
    return int(str(key).removeprefix("dial"))
