"""The form fields of the set-up screens, and the labels of their options."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from rich.text import Text
from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Input, Label, Select, Static

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import PRESETS, Rules
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.bots import Bots
from cardhall.tui.terminal.lists import DropDown
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable

T = TypeVar("T")
MOST_DEALS = 12
_LEVELS = {
    "easy": N_("Easy"),
    "medium": N_("Medium"),
    "hard": N_("Hard"),
    "master": N_("Master"),
    "grandmaster": N_("Grandmaster"),
}
_PRESETS = {"standard": N_("Standard"), "full": N_("Full, like the box"), "custom": N_("Custom")}
_PRESET_HELP = N_("Standard is the simpler game. Full is the closest to the boxed game.")


def options(labels: Mapping[T, str]) -> list[tuple[Text, T]]:
    """Turns labels into the options of a Select, as plain text that is never read as markup."""
    return [
        (Text(label, no_wrap=True, overflow="ellipsis"), value) for value, label in labels.items()
    ]


def select(name: str, labels: Mapping[T, str], value: T) -> Select[T]:
    """Makes a drop-down list with the id `name`, in which `value` is selected."""
    return DropDown(options(labels), value=value, allow_blank=False, compact=True, id=name)


def refill(widget: Select[T], labels: Mapping[T, str], value: T) -> None:
    """Replaces the options of a drop-down list, without posting a `Changed` message.

    It selects `value`, or the first option if `value` is not among them.
    """
    with widget.prevent(Select.Changed):
        widget.set_options(options(labels))
        widget.value = value if value in labels else next(iter(labels))
        widget.mutate_reactive(type(widget).value)  # the same value may have a new label


def game_labels() -> dict[str, str]:
    return {name: game.title for name, game in GAMES.items()}


def length_labels() -> dict[int, str]:
    """Returns the label of each length that a match can have, by its number of deals."""
    return {deals: length_label(deals) for deals in range(1, MOST_DEALS + 1)}


def length_label(deals: int) -> str:
    return ngettext("One deal", "A match of {count} deals", deals)


def bot_labels(bots: Bots, *also: str) -> dict[str, str]:
    """Returns the label by name of each bot of the config, and of any variant in `also`."""
    return {name: bot_label(bots, name, _(_LEVELS.get(name, ""))) for name in (*bots, *also)}


def bot_label(bots: Bots, name: str, label: str = "") -> str:
    """Returns `label`, or else the bot's name, with a note if the bot is known to be broken."""
    label = label or printable(name)
    if name not in bots:  # a tournament of the config may misspell a name
        return label
    return _("{bot} (broken)", bot=label) if bots.problem(name, wait=False) else label


def describe_bot(bots: Bots, name: str) -> str:
    """Returns a bot's name and description, or the reason why the bot cannot play."""
    try:
        return f"{name}: {_(bots.get(name).description)}"
    except BadInput as error:
        return tell(error)


def translated(labels: Mapping[T, str]) -> dict[T, str]:
    return {value: _(label) for value, label in labels.items()}


def plain_labels(values: Iterable[T]) -> dict[T, str]:
    return {value: str(value) for value in values}


def number_input(name: str, placeholder: str, value: int | None = None) -> Input:
    text = "" if value is None else str(value)
    return Input(text, placeholder, restrict="[0-9]*", max_length=20, compact=True, id=name)


def name_input(longest: int, value: str = "") -> Input:
    """Makes the text field for the player's name. It accepts no control code, even a pasted one."""
    plain = r"[^\x00-\x1f\x7f-\x9f]*"
    return Input(value, _("Your name"), restrict=plain, max_length=longest, compact=True, id="name")


class Field(Horizontal):
    """One row of a form: a label, and the control beside it."""

    def __init__(self, label: str, control: Widget, *more: Widget) -> None:
        super().__init__(Label(Content(label)), control, *more, id=f"{control.id}-field")


class RulesForm(Vertical):
    """A form with a preset and all rule options of one game, built from their declarations."""

    def __init__(self, rules: Rules) -> None:
        super().__init__()
        self.rules = rules

    def show(self, rules: Rules) -> None:
        """Rebuilds the form for other rules, which may be those of another game."""
        self.rules = rules
        self.refresh(recompose=True)

    def compose(self) -> ComposeResult:
        yield Field(_("Rules"), select("preset", translated(_PRESETS), _preset_of(self.rules)))
        for name, option in self.rules.options().items():
            labels = {choice: value_label(choice) for choice in option.choices}
            yield Field(_(option.label), select(name, labels, self.rules[name]))
        yield Static(_(_PRESET_HELP), classes="note", markup=False)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Select):
            option = self.rules.options().get(event.widget.id or "")
            self.query_one(".note", Static).update(
                f"{_(option.help)}." if option else _(_PRESET_HELP)
            )

    @on(Select.Changed)
    def _change(self, event: Select.Changed) -> None:
        event.stop()
        name = event.select.id or ""
        if name in self.rules:
            self.rules = self.rules.read({**self.rules, name: event.value})
        elif name == "preset" and event.value in PRESETS:
            self.rules = self.rules.read({"preset": event.value})
        else:
            return
        values: dict[str | None, Any] = {"preset": _preset_of(self.rules)}
        values.update(self.rules.items())
        with self.prevent(Select.Changed):
            for field in self.query(Select):
                field.value = values.get(field.id, field.value)


def rules_label(rules: Rules) -> str:
    """Returns the translated name of the preset that the rules equal, or "Custom"."""
    return _(_PRESETS[_preset_of(rules)])


def change_rules_label(rules: Rules) -> str:
    """Returns the label of the button that opens the rule options, which names the preset."""
    return _("{rules}: change (r)", rules=rules_label(rules))


def value_label(value: object) -> str:
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return _(value) if isinstance(value, str) else str(value)


def _preset_of(rules: Rules) -> str:
    return next((name for name in PRESETS if rules.read({"preset": name}) == rules), "custom")
