"""Errors whose messages are written for the person who caused them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from enum import Enum

from cardhall.engine.core.messages import N_, Message


class BadInput(ValueError):
    """Something that a person wrote or chose cannot be used. The message says why.

    It is made like a `Message`, from a template and values. `str(error)` is English.
    """

    def __init__(self, *args: object, **values: object) -> None:
        template = str(args[0]) if args else ""
        self.message = Message(template, **values)
        super().__init__(*([str(self.message)] if values else args))


class NewerFormat(BadInput):
    """A newer Cardhall wrote this file. It is not damaged, and must be left as it is."""


class IllegalAction(BadInput):
    """The rules do not allow this action now."""

    code = ""
    """The name of its `Reason`, in lower case."""

    @property
    def values(self) -> Mapping[str, object]:
        return self.message.values


class Reason(Enum):
    """Why an action is refused. A member's name is the code, and its value the template."""

    def refusal(self, **values: object) -> IllegalAction:
        error = IllegalAction(self.value, **values)
        error.code = self.name.lower()
        return error


class Refused(Reason):
    """The reasons that all games share."""

    GAME_OVER = N_("The game is over.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    NOT_TEXT = N_("An action is written as text, not as {given}.")
    NOT_AN_ACTION = N_("{given} is not an action.")
    NOT_LEGAL = N_("{action!r} is not possible now.")
    NOT_HELD = N_("You hold no {card}.")
    TOO_FEW_HELD = N_("You hold only {held} of {card}.")


def not_held(card: object, held: int) -> IllegalAction:
    if held:
        return Refused.TOO_FEW_HELD.refusal(card=card, held=held)
    return Refused.NOT_HELD.refusal(card=card)


def suggestion(given: object, known: Iterable[str]) -> list[Message]:
    """The nearest of the known names, if one is near."""
    nearest = get_close_matches(str(given).strip().lower(), list(known), n=1)
    return [Message("Did you mean {name!r}?", name=name) for name in nearest]


def explained(*sentences: Message) -> BadInput:
    return BadInput("{sentences}", sentences=Message.joined(sentences))


def unknown(template: str, name: object, known: Iterable[str], /, **values: object) -> BadInput:
    """The error for a `{name}` that is not among `known`, with the nearest as a suggestion."""
    names = list(known)
    listing = (
        Message("Known: {names}.", names=", ".join(names)) if names else Message("Known: none.")
    )
    return explained(Message(template, name=name, **values), *suggestion(name, names), listing)


@contextmanager
def located(place: object) -> Iterator[None]:
    """Puts `place`, such as a file or a key, before the message of any BadInput."""
    try:
        yield
    except BadInput as error:
        kind = NewerFormat if isinstance(error, NewerFormat) else BadInput
        raise kind(N_("{place}: {problem}"), place=place, problem=error.message) from error
