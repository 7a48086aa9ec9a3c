"""What clicks mean in Primo: pick a card or a row, then where it goes, if there is a choice."""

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


class _Slip(Reason):
    """Why a pick makes no action at all."""

    TOP_NEEDS_A_CARD = N_("First pick the card that goes above the row's head.")
    SLOT_NEEDS_A_CARD = N_("Pick a card from your hand first; any number starts a row here.")
    ROW_CANNOT_MOVE = N_("No card of row {row} can move under another row now.")
    NOTHING_TO_EXCHANGE = N_("Pick at least one card to exchange.")


class PrimoControls(Controls):
    view: PrimoView

    def clear(self) -> None:
        self._picked: set[int] = set()
        self.source: int | None = None
        """The row that is picked up, to be moved."""
        self._exchanging = False

    @property
    def _cards(self) -> tuple[Card, ...]:
        return tuple(self.view.hand[index] for index in sorted(self._picked))

    @property
    def numbers(self) -> tuple[Card, ...]:
        return tuple(card for card in self._cards if card.number)

    @property
    def has_selection(self) -> bool:
        return bool(self._picked) or self.source is not None or self._exchanging

    def targets(self) -> dict[int, Action]:
        """For each row that the selection can go to, the action that takes it there."""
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
        """The number cards in hand that have somewhere to go."""
        if self._exchanging or not self.active:
            return set()
        tops = {card for top in legality.tops(self.view) for card in top.cards}
        return tops | {play.card for play in legality.plays(self.view)}

    def movable(self, slot: int) -> set[Card]:
        """The cards of a row that can move, each with all below it."""
        if self.has_selection or not self.active:
            return set()
        rows = self.view.rows
        moves = (move for move in legality.moves(self.view) if move.source == slot)
        return {rows[slot][self.view.rules.cut(rows[slot], rows[move.row]) or 0] for move in moves}

    def takers(self, slot: int) -> list[tuple[str, int]]:
        """With a Take picked: each side from which it reaches a row, and who gets the head."""
        view = self.view
        if TAKE not in self._cards or self._exchanging:
            return []
        filled = [each for each, row in enumerate(view.rows) if row]
        return [
            (side, seat)
            for side, slots in ((SLOTS[0], filled), (SLOTS[-1], filled[::-1]))
            for seat, each in zip(opponents(self.seat, view.players), slots, strict=False)
            if each == slot
        ]

    def gifts(self, seat: int) -> list[tuple[str, Card]]:
        """The same by seat: each side, and the card that it would bring."""
        heads = ((slot, row[0]) for slot, row in enumerate(self.view.rows) if row)
        found = (
            (side, head) for slot, head in heads for side, to in self.takers(slot) if to == seat
        )
        return sorted(found)

    def suggested(self) -> Spot:
        if sensible := self._sensible():
            return [*self.gestures(sensible[0])][-1]
        if self._exchanging:
            return button("exchange") if self._picked else spots.hand(0)
        playable = self.playable() if TOP in self._cards or not self._picked else set()
        if playable:
            return spots.hand(self.view.hand.index(max(playable)))
        choices = self.choices()
        return next((each for each in choices if each.primary), choices[0]).spot

    def pick_again(self, spot: Spot) -> Action | None:
        if self.has_selection and not self._exchanging:
            return super().pick_again(spot)
        return None  # the first half has played its card, and another has slid into its place

    def is_selected(self, spot: Spot) -> bool:
        if spot.kind == "row":
            return spot.at[0] == self.source
        return spot.kind == "hand" and spot.at[0] in self._picked

    def can_drag(self, spot: Spot) -> bool:
        return spot.kind in ("hand", "row") and not self._exchanging

    def lifted(self) -> tuple[Card, ...]:
        """The cards of the picked row that can move."""
        if self.source is None:
            return ()
        rows, row = self.view.rows, self.view.rows[self.source]
        cuts = (self.view.rules.cut(row, rows[each]) or 0 for each in self.targets())
        return row[min(cuts, default=0) :]

    def carried(self, spot: Spot) -> list[Face]:
        in_hand = self.can_drag(spot) and self.is_selected(spot)
        return list(map(face, self.lifted() or self._cards)) if in_hand else []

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
            if all(isinstance(each, Top) for each in self.targets().values()):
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
        stuck = not (found or self.playable())
        if legality.may_exchange(self.view):
            found += [Choice("exchange", "x", _("Exchange"), self._begin_exchange, stuck)]
            found += [Choice("end", "p", _("Pass"), lambda: END)]
        else:
            found += [Choice("end", "n", _("End turn"), lambda: END, stuck)]
        return [*found, cancel] if self._picked or self.source is not None else found

    def _pick(self, spot: Spot) -> Action | None:
        if spot.kind == "hand":
            self._pick_card(spot.at[0])
        elif spot.kind == "row" and not self._exchanging:
            return self._pick_row(spot.at[0])
        return None

    def _distinct(self) -> list[Action]:
        """The selection's actions. Of those for rows that are as good as equal, only the first."""
        rules, found = self.view.rules, dict[object, Action]()
        for slot, action in self.targets().items():
            row = self.view.rows[slot]
            looks = tuple(card.number if rules.colours == "any" else card for card in row)
            found.setdefault(action if isinstance(action, Take) else (action.kind, looks), action)
        return list(found.values())

    def _only_use(self) -> Action | None:
        """A Top may be meant for more cards, so what it lays is always confirmed."""
        actions = self._distinct()
        return actions[0] if len(actions) == 1 and not isinstance(actions[0], Top) else None

    def _sensible(self) -> list[Action]:
        """A card that fits under a row needs neither a Top nor a free slot."""
        actions = self._distinct()
        fitting = [each for each in actions if isinstance(each, Play) and self.view.rows[each.row]]
        return [*fitting] or actions

    def _lift(self, source: Spot) -> None:
        if source.kind == "row":
            self.clear()
        self.select(source)

    def _pick_card(self, index: int) -> None:
        self.source = None
        joins_top = TOP in self._cards and self.view.hand[index].number
        if index in self._picked or self._exchanging:
            self._picked ^= {index}
        elif joins_top and self.view.rules.top_cards == "many":
            self._picked.add(index)
        elif joins_top:
            self._picked = {max(self._picked), index}  # a Top sorts after every number
        else:
            self._picked = {index}

    def _pick_row(self, slot: int) -> Action | None:
        """A row that is not lit still gives its action, so that the rules say what is wrong."""
        if action := self.targets().get(slot):
            return action
        if self.source is not None:
            source, self.source = self.source, None
            return None if source == slot else Move(source, slot)
        if TAKE in self._cards:
            return Take(slot)
        if TOP in self._cards:
            if not self.numbers:
                raise _Slip.TOP_NEEDS_A_CARD.refusal()
            return Top(slot, self.numbers)
        if self.numbers:
            return Play(self.numbers[0], slot)
        if not self.view.rows[slot]:
            raise _Slip.SLOT_NEEDS_A_CARD.refusal()
        if not any(move.source == slot for move in legality.moves(self.view)):
            raise _Slip.ROW_CANNOT_MOVE.refusal(row=SLOTS[slot])
        self.source = slot
        return None

    def _begin_exchange(self) -> None:
        self._exchanging, self.source = True, None

    def _pick_all(self) -> None:
        self._picked = set(range(len(self.view.hand)))

    def _exchange(self) -> Action:
        if not self._picked:
            raise _Slip.NOTHING_TO_EXCHANGE.refusal()
        return Exchange(self._cards)


def _take_from(row: int) -> Choice:
    label = _("Take from {row}", row=SLOTS[row])
    return Choice(f"take-{row}", SLOTS[row].lower(), label, partial(Take, row), primary=True)
