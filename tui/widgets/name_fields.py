"""The text fields in which several people at one keyboard type their names."""

from collections.abc import Sequence

from textual.containers import Horizontal
from textual.widget import Widget
from textual.widgets import Input

from cardhall.tui.preferences import LONGEST_NAME
from cardhall.tui.text.language import _
from cardhall.tui.text.names import NO_NAME, shown_name, stored_name


class NameFields(Horizontal):
    """A row with a name field for each person. A person who plays alone is not asked for a name."""

    def __init__(self, most_people: int, *after: Widget, first_name: str = "") -> None:
        """Makes `most_people` fields, and puts the widgets in `after` at the end of the row."""
        self._fields = [
            Input(
                first_name if number == 0 else "",
                _("Player {number}", number=number + 1),
                max_length=LONGEST_NAME,
                compact=True,
                id=f"name{number}",
            )
            for number in range(most_people)
        ]
        super().__init__(*self._fields, *after, id="people")

    def show_for(self, people: int) -> None:
        """Shows the fields that this number of people need, and hides the rest."""
        for number, field in enumerate(self._fields):
            field.display = people > 1 and number < people

    def fill(self, names: Sequence[str]) -> None:
        """Puts stored names into the first fields, and empties the rest."""
        for number, field in enumerate(self._fields):
            field.value = shown_name(names[number]) if number < len(names) else ""

    def names(self, people: int, own_name: str) -> list[str]:
        """Returns each person's name as it is stored. A person who plays alone gets `own_name`.

        Among several people, someone who has typed no name is called "Player 2" or the like.
        """
        if people == 1:
            return [own_name]
        return [_name_in(field) for field in self._fields[:people]]


def _name_in(field: Input) -> str:
    name = stored_name(field.value)
    return field.placeholder if name == NO_NAME else name
