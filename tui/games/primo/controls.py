"""Turns clicks into Primo's actions.

The player first selects a hand card or a row. If it can go to several places, a second click
chooses the row. A "slot" is the position of a row, from 0 for A to 5 for F.
"""

from collections.abc import Iterator
from functools import partial

from cardhall.engine import Action
from cardhall.engine.core.errors import Reason
from cardhall.engine.core.messages import N_
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.primo import legality
from cardhall.engine.games.primo.actions import (
    BARE_TOP,
    END,
    TAKES,
    Exchange,
    Move,
    Play,
    Take,
    Top,
)
from cardhall.engine.games.primo.cards import TAKE, TOP, Card
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.cards import Face
from cardhall.tui.games.primo import spots
from cardhall.tui.games.primo.faces import face, several
from cardhall.tui.table.controls import Choice, Controls, button, hand_spots
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.words import one_of


class _BadClick(Reason):
    """The reasons for refusing a click that forms no action for the rules to check."""

    TOP_NEEDS_A_CARD = N_("First pick the card that goes above the row's head.")
    SLOT_NEEDS_A_CARD = N_("Pick a card from your hand first; any number starts a row here.")
    ROW_CANNOT_MOVE = N_("No card of row {row} can move under another row now.")
    NOTHING_TO_EXCHANGE = N_("Pick at least one card to exchange.")


class PrimoControls(Controls):
    """The cards or the row that a Primo player has selected, and what they can do with them."""

    view: PrimoView

    def clear(self) -> None:
        self._picked: set[int] = set()
        """The indexes of the selected cards in the hand."""
        self.source: int | None = None
        """The slot of the row that the player has selected to move cards from, if any."""
        self._exchanging = False
        """Whether the player has pressed Exchange, and is now selecting the cards for it."""

    @property
    def _cards(self) -> tuple[Card, ...]:
        """The selected hand cards."""
        return tuple(self.view.hand[index] for index in sorted(self._picked))

    @property
    def numbers(self) -> tuple[Card, ...]:
        """The selected hand cards that are numbers, and not Tops or Takes."""
        return tuple(card for card in self._cards if card.number)

    @property
    def has_selection(self) -> bool:
        return bool(self._picked) or self.source is not None or self._exchanging

    def targets(self) -> dict[int, Action]:
        """Maps each slot where the selection can legally go to the action that puts it there."""
        view, numbers = self.view, self.numbers
        if self._exchanging or not self.active:
            return {}
        if self.source is not None:
            return {move.row: move for move in legality.moves(view) if move.source == self.source}
        if TAKE in self._cards:
            return {take.row: take for take in TAKES}
        found: dict[int, Action] = {
            top.row: top
            for top in legality.tops(view)
            if top.cards == numbers and top.row is not None
        }
        if TOP not in self._cards:
            found |= {play.row: play for play in legality.plays(view) if (play.card,) == numbers}
        return found

    def lit(self) -> set[Spot]:
        return set(map(spots.row, self.targets()))

    def playable(self) -> set[Card]:
        """Returns the number cards in the hand that can be laid now, with or without a Top."""
        if self._exchanging or not self.active:
            return set()
        tops = {card for top in legality.tops(self.view) for card in top.cards}
        return tops | {play.card for play in legality.plays(self.view)}

    def movable(self, slot: int) -> set[Card]:
        """Returns the cards of a row that can move to another row, with the cards below them.

        While anything is selected it returns none, so that the table shows only that selection.
        """
        if self.has_selection or not self.active:
            return set()
        moves = (move for move in legality.moves(self.view) if move.source == slot)
        return {self.moved_cards(slot, move.row)[0] for move in moves}

    def moved_cards(self, source: int, target: int) -> tuple[Card, ...]:
        """Returns the cards that a legal move takes from the slot `source` to the slot `target`."""
        rows = self.view.rows
        first = self.view.rules.cut(rows[source], rows[target])
        return rows[source][first:]

    def takers(self, slot: int) -> list[tuple[str, int]]:
        """Says who would get the head of a row if the selected Take were played.

        Returns a pair for each side, "A" or "F", from which the Take would reach this row: the
        side, and the seat that would get the card. If no Take is selected, the list is empty.
        """
        view = self.view
        if TAKE not in self._cards or self._exchanging:
            return []
        filled = [index for index, row in enumerate(view.rows) if row]
        return [
            (side, seat)
            for side, slots in ((SLOTS[0], filled), (SLOTS[-1], filled[::-1]))
            for seat, taken in zip(opponents(self.seat, view.players), slots, strict=False)
            if taken == slot
        ]

    def gifts(self, seat: int) -> list[tuple[str, Card]]:
        """Says which card an opponent would get if the selected Take were played.

        Returns a pair for each side, "A" or "F", from which they would get one: the side, and the
        card. If no Take is selected, the list is empty.
        """
        return sorted(
            (side, row[0])
            for slot, row in enumerate(self.view.rows)
            for side, receiver in self.takers(slot)
            if receiver == seat
        )

    def suggested(self) -> Spot:
        if sensible := self._sensible():
            *_earlier_clicks, last_click = self.gestures(sensible[0])
            return last_click
        if self._exchanging:
            return button("exchange") if self._picked else spots.hand(0)
        needs_a_number = TOP in self._cards or not self._picked
        if needs_a_number and (playable := self.playable()):
            return spots.hand(self.view.hand.index(max(playable)))
        choices = self.choices()
        return next((choice for choice in choices if choice.primary), choices[0]).spot

    def pick_again(self, spot: Spot) -> Action | None:
        if self.has_selection and not self._exchanging:
            return super().pick_again(spot)
        # The first click may have played its card, so that another card is now under the pointer.
        # In an exchange, a second click would deselect the card again.
        return None

    def is_selected(self, spot: Spot) -> bool:
        if spot.kind == "row":
            return spot.at[0] == self.source
        return spot.kind == "hand" and spot.at[0] in self._picked

    def can_drag(self, spot: Spot) -> bool:
        return spot.kind in ("hand", "row") and not self._exchanging

    def lifted(self) -> tuple[Card, ...]:
        """Returns the longest part of the selected row that can move, if a row is selected."""
        if self.source is None:
            return ()
        parts = [self.moved_cards(self.source, target) for target in self.targets()]
        return max(parts, key=len, default=self.view.rows[self.source])

    def carried(self, spot: Spot) -> list[Face]:
        if not (self.can_drag(spot) and self.is_selected(spot)):
            return []
        return [face(card) for card in self.lifted() or self._cards]

    def gestures(self, action: Action) -> Iterator[Spot]:
        hand = self.view.hand
        match action:
            case Play(card, row):
                yield from (*hand_spots(hand, [card]), spots.row(row))
            case Move(source, row):
                yield from (spots.row(source), spots.row(row))
            case Top(row, cards):
                yield from hand_spots(hand, [TOP, *cards])
                yield button("throw") if row is None else spots.row(row)
            case Take(row):
                yield from hand_spots(hand, [TAKE])
                yield button(f"take-{row}")
            case Exchange(cards):
                yield from (button("exchange"), *hand_spots(hand, cards))
                yield button("exchange")
            case _:
                yield button("end")

    def shortcut(self, key: str) -> Spot | None:
        keys = {slot.lower(): spots.row(index) for index, slot in enumerate(SLOTS)}
        keys |= {str(index + 1): spots.hand(index) for index in range(len(self.view.hand))}
        return keys.get(key)

    def prompt(self) -> str:
        rows = [SLOTS[slot] for slot in sorted(self.targets())]
        where = one_of(rows) if rows else ""
        if self._exchanging:
            return _(
                "Pick the cards to put under your pile. You draw new ones, and your turn ends."
            )
        if self.source is not None:
            return _(
                "Move cards from row {source}: click row {rows}.",
                source=SLOTS[self.source],
                rows=where,
            )
        if TAKE in self._cards:
            return _("Take from A or from F? Beside each opponent is the card that they would get.")
        if self._cards == (TOP,):
            return _("Pick a card to lay above a row's head, or throw the Top away.")
        if self.numbers:
            cards = several(self.numbers)
            if not where:
                return _("There is no place for {cards} now.", cards=cards)
            if all(isinstance(action, Top) for action in self.targets().values()):
                return _(
                    "Lay {cards} above the head, with your Top: click row {rows}.",
                    cards=cards,
                    rows=where,
                )
            return _("Lay {cards}: click row {rows}.", cards=cards, rows=where)
        if self.playable() and legality.moves(self.view):
            return _("Your turn. Lay a card marked ▴, or move a row marked ↔.")
        if self.playable():
            return _("Your turn. Lay a card marked ▴.")
        if not self.view.hand:
            return _("Your hand is empty. End your turn to draw new cards.")
        if not any(card.number for card in self.view.hand):
            return _("You hold no number. Play a special card, or finish your turn.")
        if legality.moves(self.view):
            return _("No number fits. Move a row marked ↔ to make room, or finish your turn.")
        if legality.may_exchange(self.view):
            return _("No number fits. Exchange cards for new ones, or pass.")
        return _("No more numbers fit. End your turn to draw up to six cards.")

    def choices(self) -> list[Choice]:
        cancel = Choice("cancel", "z", _("Cancel"), self.clear)
        if self._exchanging:
            label = ngettext("Exchange {count} card", "Exchange {count} cards", len(self._picked))
            return [
                Choice("exchange", "x", label, self._exchange, primary=bool(self._picked)),
                Choice("whole-hand", "o", _("Whole hand"), self._pick_all),
                cancel,
            ]
        found = []
        if TAKE in self._cards:
            found = [_take_from(take.row) for take in TAKES]
        elif self._cards == (TOP,):
            found = [Choice("throw", "t", _("Throw the Top away"), lambda: BARE_TOP)]
        is_stuck = not (found or self.playable())
        if legality.may_exchange(self.view):
            found += [
                Choice("exchange", "x", _("Exchange"), self._begin_exchange, primary=is_stuck)
            ]
            found += [Choice("end", "p", _("Pass"), lambda: END)]
        else:
            found += [Choice("end", "n", _("End turn"), lambda: END, primary=is_stuck)]
        return [*found, cancel] if self._picked or self.source is not None else found

    def _pick(self, spot: Spot) -> Action | None:
        if spot.kind == "hand":
            self._pick_card(spot.at[0])
        elif spot.kind == "row" and not self._exchanging:
            return self._pick_row(spot.at[0])
        return None

    def _distinct(self) -> list[Action]:
        """Returns the selection's legal actions, but only one for rows that are interchangeable.

        Rows are interchangeable if they have the same numbers, and also the same colours if the
        rules care about colours. The two Takes always count as different.
        """
        ignores_colours = self.view.rules.colours == "any"
        found: dict[object, Action] = {}
        for slot, action in self.targets().items():
            row = tuple(card.number if ignores_colours else card for card in self.view.rows[slot])
            found.setdefault(action if isinstance(action, Take) else (action.kind, row), action)
        return list(found.values())

    def _only_use(self) -> Action | None:
        """Returns the selection's action if there is only one, unless that action uses a Top.

        A Top always waits for another click, because the player may want to add more cards to it.
        """
        actions = self._distinct()
        return actions[0] if len(actions) == 1 and not isinstance(actions[0], Top) else None

    def _sensible(self) -> list[Action]:
        """Returns the actions that lay the selected card under a row, or else all its actions.

        A card that fits under a row is not worth a Top or an empty slot.
        """
        actions = self._distinct()
        under_a_row: list[Action] = [
            action for action in actions if isinstance(action, Play) and self.view.rows[action.row]
        ]
        return under_a_row or actions

    def _lift(self, source: Spot) -> None:
        if source.kind == "row":
            self.clear()
        self.select(source)

    def _pick_card(self, index: int) -> None:
        """Selects or deselects a hand card. Several stay selected only for a Top or an exchange."""
        self.source = None
        joins_top = TOP in self._cards and self.view.hand[index].number > 0
        if index in self._picked:
            self._picked.remove(index)
        elif self._exchanging or (joins_top and self.view.rules.top_cards == "many"):
            self._picked.add(index)
        elif joins_top:
            top_index = max(self._picked)  # The hand is sorted, and a Top comes after every number.
            self._picked = {top_index, index}
        else:
            self._picked = {index}

    def _pick_row(self, slot: int) -> Action | None:
        """Returns the action that puts the selection onto a row, or else selects that row.

        The action is returned even if it is illegal, so that the rules can tell the player why.
        """
        if action := self.targets().get(slot):
            return action
        if self.source is not None:
            source, self.source = self.source, None
            return None if source == slot else Move(source, slot)
        if TAKE in self._cards:
            return Take(slot)
        if TOP in self._cards:
            if not self.numbers:
                raise _BadClick.TOP_NEEDS_A_CARD.refusal()
            return Top(slot, self.numbers)
        if self.numbers:
            return Play(self.numbers[0], slot)
        if not self.view.rows[slot]:
            raise _BadClick.SLOT_NEEDS_A_CARD.refusal()
        if not any(move.source == slot for move in legality.moves(self.view)):
            raise _BadClick.ROW_CANNOT_MOVE.refusal(row=SLOTS[slot])
        self.source = slot
        return None

    def _begin_exchange(self) -> None:
        self._exchanging, self.source = True, None

    def _pick_all(self) -> None:
        self._picked = set(range(len(self.view.hand)))

    def _exchange(self) -> Action:
        if not self._picked:
            raise _BadClick.NOTHING_TO_EXCHANGE.refusal()
        return Exchange(self._cards)


def _take_from(row: int) -> Choice:
    label = _("Take from {row}", row=SLOTS[row])
    return Choice(f"take-{row}", SLOTS[row].lower(), label, partial(Take, row), primary=True)
