"""The reasons for refusing an action of Primo, each with its code and English text."""

from cardhall.engine.core.errors import Reason
from cardhall.engine.core.messages import N_


class PrimoReason(Reason):
    UNKNOWN_ACTION = N_(
        "{text!r} is not an action of Primo. Actions look like: play 7y C, move A C, top C 11y, "
        "top, take A, exchange 3y 9b, end."
    )
    UNKNOWN_ROW = N_("There is no row {text!r}; the rows are A to F.")
    UNKNOWN_CARD = N_("{text!r} is not a card; cards look like 7y, 13b, top and take.")
    TAKE_FROM_MIDDLE = N_("A Take starts from row A or from row F.")
    LATE_EXCHANGE = N_("You can exchange only as the first action of your turn.")
    NOT_A_NUMBER = N_("Only a number card goes in a row.")
    THIRTEEN_UNDER_ROW = N_("A 13 goes only on an empty slot, or above a 12 with a Top.")
    WRONG_NUMBER = N_("{number:A} goes under {under:a}; row {row} ends in {end}.")
    TOO_MANY_MOVES = N_("A turn has at most {most} moves.")
    MOVE_TO_SAME_ROW = N_("Cards move to another row.")
    MOVE_FROM_EMPTY_SLOT = N_("Slot {row} is empty.")
    MOVE_TO_EMPTY_SLOT = N_("An empty slot takes only a card from your hand, never a moved row.")
    ROW_ENDS_IN_ONE = N_("Row {row} ends in 1, and nothing goes under a 1.")
    NOTHING_TO_MOVE = N_("Row {row} needs {number:a}, and row {source} has none.")
    TOP_ON_EMPTY_SLOT = N_("Slot {row} is empty, so it needs no Top.")
    TOP_ADDS_ONE = N_("A Top adds one card to a row.")
    ABOVE_THIRTEEN = N_("Nothing goes above a 13.")
    WRONG_NUMBER_ABOVE = N_("Only {number:a} goes above {head:a}.")
    BLUE_UNDER_YELLOW = N_(
        "A row keeps one colour: a blue {number} does not go under a yellow {under}."
    )
    YELLOW_UNDER_BLUE = N_(
        "A row keeps one colour: a yellow {number} does not go under a blue {under}."
    )
    BLUE_UNDER_BLUE = N_("Colours alternate: a blue {number} does not go under a blue {under}.")
    YELLOW_UNDER_YELLOW = N_(
        "Colours alternate: a yellow {number} does not go under a yellow {under}."
    )
