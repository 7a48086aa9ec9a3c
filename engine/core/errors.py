"""Errors whose messages are written for the person who caused them."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from difflib import get_close_matches
from enum import Enum

from cardhall.engine.core.messages import N_, Message


class BadInput(ValueError):
    """The error for something that a person wrote or chose and that cannot be used.

    It takes a template and its values, like a `Message`, so that the app can translate it.
    `str(error)` gives the English text.
    """

    def __init__(self, *args: object, **values: object) -> None:
        template = str(args[0]) if args else ""
        self.message = Message(template, **values)
        super().__init__(*([str(self.message)] if values else args))


class NewerFormat(BadInput):
    """The error for a file from a newer Cardhall, which is not damaged and must not be changed."""


class IllegalAction(BadInput):
    """The error for an action that the rules do not allow now."""

    code = ""
    """The name of the `Reason` for which the action was refused, in lower case."""

    @property
    def values(self) -> Mapping[str, object]:
        return self.message.values


class Reason(Enum):
    """A reason for refusing an action: a member's name is its code, and its value the template."""

    def refusal(self, **values: object) -> IllegalAction:
        """Makes the error for this reason, with `values` for the template's placeholders."""
        error = IllegalAction(self.value, **values)
        error.code = self.name.lower()
        return error


class Refused(Reason):
    """The reasons for refusing an action that all games share."""

    GAME_OVER = N_("The game is over.")
    NOT_YOUR_TURN = N_("It is not your turn.")
    NOT_TEXT = N_("An action is written as text, not as {given}.")
    NOT_AN_ACTION = N_("{given} is not an action.")
    NOT_LEGAL = N_("{action!r} is not possible now.")
    NOT_HELD = N_("You hold no {card}.")
    TOO_FEW_HELD = N_("You hold only {held} of {card}.")


def not_held(card: object, held: int) -> IllegalAction:
    """Makes the error for an action that needs more copies of a card than the `held` ones."""
    if held:
        return Refused.TOO_FEW_HELD.refusal(card=card, held=held)
    return Refused.NOT_HELD.refusal(card=card)


def suggestion(given: object, known: Iterable[str]) -> list[Message]:
    """Returns a "Did you mean" sentence with the closest known name, or an empty list."""
    nearest = get_close_matches(str(given).strip().lower(), list(known), n=1)
    return [Message("Did you mean {name!r}?", name=name) for name in nearest]


def explained(*sentences: Message) -> BadInput:
    """Makes one error out of several sentences."""
    return BadInput("{sentences}", sentences=Message.joined(sentences))


def unknown(template: str, name: object, known: Iterable[str], /, **values: object) -> BadInput:
    """Makes the error for an unknown name, which suggests the closest known name and lists all."""
    names = list(known)
    listing = (
        Message("Known: {names}.", names=", ".join(names)) if names else Message("Known: none.")
    )
    return explained(Message(template, name=name, **values), *suggestion(name, names), listing)


@contextmanager
def located(place: object) -> Iterator[None]:
    """Prefixes `place`, such as a file or a key, to the message of any BadInput in the block."""
    try:
        yield
    except BadInput as error:
        kind = NewerFormat if isinstance(error, NewerFormat) else BadInput
        raise kind(N_("{place}: {problem}"), place=place, problem=error.message) from error
