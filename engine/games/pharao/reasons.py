"""The reasons for refusing an action of Oh, Pharao!, each with its code and English text."""

from cardhall.engine.core.errors import Reason
from cardhall.engine.core.messages import N_


class PharaoReason(Reason):
    UNKNOWN_ACTION = N_(
        "{text!r} is not an action of Oh, Pharao! Actions look like: score a, draw, take 7, build"
        " a 333/44/5, joker 2a 4, thief 2a 4, tax, discard 7, end, allow, pharaoh."
    )
    UNKNOWN_CARD = N_("{text!r} is not a card; cards are 1 to 9, J, thief, tax and pharaoh.")
    UNKNOWN_SITE = N_("{text!r} is not a site; seat 2's first site is written 2a.")
    UNKNOWN_SEAT = N_("There is no seat {seat}.")
    END_CARD_NOT_HELD = N_("Nobody ever holds the end card.")
    UNKNOWN_PYRAMID = N_("{text!r} is not a pyramid; pyramids look like 33J/44/5.")
    ONLY_JOKERS = N_("A pyramid needs at least one number card.")
    MIXED_LEVEL = N_("Each level has one value, exactly 1 above the level below.")
    VALUE_OUT_OF_RANGE = N_("A level's value is from 1 to 9, a joker's too.")
    ONE_LEVEL = N_("A pyramid needs at least two levels, such as two 3s and a 4.")
    MISSING_LEVEL = N_("Levels rise by one, and this pyramid would have no {value}.")
    LEVEL_TOO_WIDE = N_("A pyramid needs more {below}s than {value}s.")
    TAKE_A_CARD_FIRST = N_("Begin your turn by drawing a card or taking one.")
    CARD_ALREADY_TAKEN = N_(
        "You have taken your card: now build, play special cards, or end your turn."
    )
    DISCARD_FIRST = N_("Discard until you hold seven cards.")
    DEFEND_FIRST = N_("Play a Pharaoh, or allow it.")
    REPAIR_FIRST = N_("Choose what to keep of your broken pyramid.")
    ANSWER_OFFER_FIRST = N_("Accept or decline the offer.")
    EMPTY_SITE = N_("There is no pyramid on site {site}.")
    LATE_SCORE = N_("A pyramid is scored at the start of a turn, before you take a card.")
    NO_JOKER_TO_SWAP = N_("No joker stands for {value} in that pyramid.")
    NEEDLESS_DISCARD = N_("You discard only when you hold more than seven cards.")
    HAND_TOO_LARGE = N_("You hold more than seven cards: build, or discard down to seven.")
    KEEPS_OTHER_CARDS = N_("You can keep only cards of the broken pyramid, at their values.")
    ROBS_ITSELF = N_("A thief robs an opponent's pyramid, not your own.")
    NO_NUMBER_TO_STEAL = N_("That pyramid has no {value}.")
    NO_JOKER_TO_STEAL = N_("That pyramid has no joker that stands for {value}.")
    MUST_SCORE = N_("A pyramid of {cards} or more cards must be scored.")
    NOT_ON_DISPLAY = N_("The display has no {card}.")
    NOTHING_TO_SCORE = N_("You have no pyramid on site {site}.")
    ALREADY_SCORED = N_("You have already scored this turn.")
    TOO_LOW_TO_SCORE = N_("From field {field} on, only three levels or more are scored.")
    FIRST_SITE_FREE = N_("A new pyramid goes on the first free site.")
    SECOND_PYRAMID_TOO_EARLY = N_(
        "A second pyramid must wait until the overseer reaches field {field}."
    )
    MOVES_BUILT_CARDS = N_("The cards of {pyramid} stay where they are, at their values.")
    BUILDS_NOTHING = N_("Building lays at least one card.")
    NO_TRADING = N_("This game is played without trading.")
    TOO_MANY_OFFERS = N_("A turn has at most {most} offers.")
    OFFER_TO_ITSELF = N_("An offer goes to an opponent.")
    OFFER_SIZE = N_("Offer one card or two.")
    WANTS_OFFERED_CARD = N_("Ask for a card that you are not offering.")
