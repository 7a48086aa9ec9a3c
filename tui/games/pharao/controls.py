"""Turns clicks and keys into actions of Oh, Pharao!"""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cached_property, partial

from cardhall.engine import Action
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, KINDS, NUMBERS, PHARAOH, TAX, THIEF, Card
from cardhall.engine.games.pharao.rules import HAND_SIZE
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.cards import Face
from cardhall.tui.drawing.geometry import clip
from cardhall.tui.games.pharao import moves, spots
from cardhall.tui.games.pharao.faces import BACK, KEYS, face, name
from cardhall.tui.games.pharao.gestures import gestures
from cardhall.tui.games.pharao.prompts import Selection, prompt
from cardhall.tui.games.pharao.proposals import Proposal, Slip, builds, gain, refusal, repairs
from cardhall.tui.table.controls import Choice, Controls, button
from cardhall.tui.text.language import _

_MOVE_KEYS = "bvgm"


class PharaoControls(Controls):
    """One decision in the making: the player picks hand cards, and then says where they go."""

    view: PharaoView

    def clear(self) -> None:
        self._picked: set[int] = set()
        self._last_picked: Card | None = None
        self._way = 0
        self.offering = False
        self.partner: int | None = None
        self.note = ""

    @property
    def cards(self) -> tuple[Card, ...]:
        """The hand cards that are picked."""
        return tuple(self.view.hand[index] for index in sorted(self._picked))

    def proposals(self) -> list[Proposal]:
        """Returns the ways to build with the picked cards, or to repair, with the best first."""
        if self.active and self.view.phase == "repair":
            return repairs(self.view)
        return [] if self.offering else builds(self.view, self.cards)

    def ghost(self) -> Proposal | None:
        """Returns the proposal that is selected, which the table draws as a see-through pyramid."""
        proposals = self.proposals()
        return proposals[self._way % len(proposals)] if proposals else None

    def preview(self) -> Proposal | None:
        """Returns the selected proposal or, with no card picked, the best build on offer."""
        actions = (move.action for _choice, move in self.shown_moves())
        builds_on_offer = (action for action in actions if isinstance(action, act.Build))
        shown = (Proposal(build.site, build.pyramid) for build in builds_on_offer)
        better = (proposal for proposal in shown if gain(self.view, proposal) > 0)
        return self.ghost() or next(better, None)

    def shown_moves(self) -> list[tuple[Choice, moves.Move]]:
        """Returns the current page of the one-click moves, each with the button that makes it."""
        every = self._moves()
        first = len(_MOVE_KEYS) * (self._way % self._pages()) if every else 0
        return [
            (
                Choice(f"move-{key}", key, move.result, partial(_same, move.action), on_table=True),
                move,
            )
            for key, move in zip(_MOVE_KEYS, every[first:], strict=False)
        ]

    def suggested(self) -> Spot:
        if self.partner is not None:
            return spots.wanted(next(card for card in KINDS if card not in self.cards))
        choices = [choice for choice in self.choices() if choice.primary or choice.on_table]
        if choices:
            return choices[0].spot
        if self.view.phase in ("act", "discard") and len(self.view.hand) > HAND_SIZE:
            return spots.hand(0)
        return self.choices()[0].spot

    def pick_again(self, spot: Spot) -> Action | None:
        """Handles a double click, which picks all equal cards or else plays the picked ones."""
        if self.is_selected(spot) and self._more_of_a_kind():
            self._pick_all_of_a_kind()
            return None
        return super().pick_again(spot) if self.can_drag(spot) else None

    def prompt(self) -> str:
        if self.note:
            return self.note
        selection = Selection(self.cards, self.ghost(), self.offering, self.partner)
        return prompt(self.view, self.names, selection, has_moves=bool(self._moves()))

    def lit(self) -> set[Spot]:
        view = self.view
        if not self.active:
            return set()
        if view.phase == "start":
            lit = {spots.site(self.seat, site) for site in legality.scorable_sites(view)}
            cards = {spots.DECK, *map(spots.display, range(len(view.display)))}
            return lit if legality.forced_sites(view) else lit | cards
        if self.offering:
            others = opponents(self.seat, view.players)
            return set(map(spots.seat, others)) if self.partner is None else set()
        lit = {spots.site(self.seat, site) for site, _ in self.proposals()}
        if view.phase == "act" and self.cards == (THIEF,):
            thefts = legality.thefts(view)
            lit |= {
                spots.stone(theft.seat, theft.site, theft.value, theft.joker) for theft in thefts
            }
        if view.phase == "act":
            swaps = (
                swap for swap in legality.swaps(view) if self.cards in ((), (NUMBERS[swap.value],))
            )
            lit |= {spots.stone(swap.seat, swap.site, swap.value, True) for swap in swaps}
        return lit | {spots.DISCARDS} if self._can_discard() else lit

    def is_selected(self, spot: Spot) -> bool:
        if spot.kind == "stack":
            return spot in map(spots.stack, self.cards)
        return spot.kind == "hand" and spot.at[0] in self._picked

    def can_drag(self, spot: Spot) -> bool:
        return spot.kind in ("hand", "stack")

    def carried(self, spot: Spot) -> list[Face]:
        if self.view.phase == "start" and spot.kind in ("deck", "display"):
            return [face(self.view.display[spot.at[0]]) if spot.at else BACK]
        return list(map(face, self.cards)) if self.is_selected(spot) else []

    def drag(self, source: Spot, target: Spot) -> Action | None:
        if source.kind in ("deck", "display"):
            return self.pick(source) if target.kind in ("hand", "stack") else None
        on_the_table = target.kind not in ("hand", "stack", "choice")
        if self.lift(source) and self.cards == (TAX,) and on_the_table and target != spots.DISCARDS:
            return self.pick(button("tax")) if self.view.phase == "act" else None
        return super().drag(source, target)

    def gestures(self, action: Action) -> Iterator[Spot]:
        return gestures(action, self.view, self.seat, self.proposals)

    def shortcut(self, key: str) -> Spot | None:
        view, card = self.view, next((card for card in KINDS if KEYS[card] == key), None)
        if card and self.partner is not None:
            return spots.wanted(card)
        if view.phase == "start" and card in view.display:
            return spots.display(view.display.index(card))
        return spots.stack(card) if card and card in view.hand else None

    def choices(self) -> list[Choice]:
        view = self.view
        match view.phase:
            case "start":
                return self._opening_choices()
            case "defend":
                defend = Choice(
                    "pharaoh", "p", _("Play the Pharaoh"), lambda: act.DEFEND, primary=True
                )
                allow = Choice("allow", "a", _("Allow it"), lambda: act.ALLOW)
                return [defend, allow] if PHARAOH in view.hand else [allow]
            case "trade":
                accept = Choice("accept", "a", _("Accept"), lambda: act.ACCEPT)
                decline = Choice("decline", "d", _("Decline"), lambda: act.DECLINE)
                return [accept, decline] if act.ACCEPT in view.legal_actions() else [decline]
            case "repair":
                nothing = Choice("keep", "n", _("Keep nothing"), partial(act.Keep, None))
                return [*self._confirming("k", _("Keep this")), nothing]
        cancel = [Choice("cancel", "z", _("Cancel"), self.clear)] if self._picked else []
        if self.offering:
            return [*self._partners(), *cancel]
        ghost = self.ghost()
        found = (
            self._confirming("b", _("Build for {points}", points=ghost.pyramid.points))
            if ghost
            else []
        )
        if self._pages() > 1:
            found.append(Choice("other-way", "o", _("Other moves"), self._next_way))
        if more := self._more_of_a_kind():
            label = _("All {card}s", card=name(self.view.hand[min(more)]))
            found.append(Choice("all", "a", label, self._pick_all_of_a_kind))
        if view.phase == "act" and self.cards == (TAX,):
            found.append(Choice("tax", "c", _("Collect tax"), lambda: act.COLLECT, primary=True))
        if view.phase == "act" and len(self.cards) in (1, 2) and legality.may_offer(view):
            found.append(Choice("offer", "t", _("Trade"), self._begin_offer))
        if self._can_discard():
            found.append(
                Choice(
                    "discard",
                    "d",
                    _("Discard"),
                    self._discard,
                    primary=not (ghost or self._moves() or self.cards == (TAX,)),
                )
            )
        if view.phase == "act" and len(view.hand) <= HAND_SIZE:
            idle = not (self._picked or self._moves())
            found.append(Choice("end", "n", _("End turn"), lambda: act.END, primary=idle))
        return [*(choice for choice, _move in self.shown_moves()), *found, *cancel]

    def _partners(self) -> list[Choice]:
        """Returns a button for each opponent while the player is choosing whom to trade with."""
        others = opponents(self.seat, self.view.players) if self.partner is None else []
        return [
            Choice(
                f"partner-{seat}",
                str(key),
                clip(self.names[seat], 14),
                partial(self._ask, seat),
                primary=True,
            )
            for key, seat in enumerate(others, start=1)
        ]

    def _ask(self, seat: int) -> None:
        self.partner = seat

    def _moves(self) -> list[moves.Move]:
        """Returns all one-click moves.

        These are thefts if a Thief is picked, and builds and swaps if no card is picked.
        """
        if not self.active or self.view.phase != "act" or self.offering:
            return []
        if self.cards == (THIEF,):
            return moves.thefts(self.view, self.names)
        return [] if self._picked else self._builds_and_swaps

    @cached_property
    def _builds_and_swaps(self) -> list[moves.Move]:
        return moves.builds_and_swaps(self.view)

    def _pages(self) -> int:
        return math.ceil(len(self._moves()) / len(_MOVE_KEYS))

    def _more_of_a_kind(self) -> set[int]:
        """Returns where the unpicked hand cards are that equal the number or joker last picked."""
        last = self._last_picked
        if self.view.phase != "act" or self.offering or last is None:
            return set()
        if last not in self.cards or last > JOKER:
            return set()
        return {index for index, card in enumerate(self.view.hand) if card == last} - self._picked

    def _pick_all_of_a_kind(self) -> None:
        self._picked |= self._more_of_a_kind()

    def _opening_choices(self) -> list[Choice]:
        """Returns the buttons for the start of a turn, which score a pyramid or draw a card."""
        view, sites = self.view, legality.scorable_sites(self.view)
        worth = [legality.worth(view, legality.pyramid_at(view, self.seat, site)) for site in sites]
        scores = [
            Choice(
                f"score-{site}",
                key,
                _("Score {points} points", points=points),
                partial(act.Score, site),
                primary=True,
            )
            for key, site, points in zip("sc", sites, worth, strict=False)
        ]
        draw = Choice("draw", "d", _("Draw"), lambda: act.DRAW, primary=not scores)
        return scores if legality.forced_sites(view) else [*scores, draw]

    def _confirming(self, key: str, label: str) -> list[Choice]:
        """Returns the button that confirms the selected proposal, and one that selects the next."""
        ways = len(self.proposals())
        confirm = Choice("confirm", key, label, self._confirm, primary=True)
        way = _("Other way ({way}/{ways})", way=self._way % max(1, ways) + 1, ways=ways)
        other = Choice("other-way", "o", way, self._next_way)
        if ways > 1:
            return [confirm, other]
        return [confirm] if ways else []

    def _pick(self, spot: Spot) -> Action | None:
        self.note = ""
        view = self.view
        match spot.kind, spot.at:
            case "hand" | "stack", (which,):
                self._pick_hand(spot.kind, which)
            case "wanted", (order,) if self.partner is not None:
                return act.Offer(self.partner, self.cards, KINDS[order - 1])
            case "seat" | "site" | "stone", (seat, *_rest) if self.offering and seat != self.seat:
                self.partner = seat
            case "deck", ():
                return act.DRAW
            case "display", (index,):
                return act.Take(view.display[index])
            case "discards", () if self._picked:
                return self._discard()
            case "discards", ():
                piles = sorted(Counter(view.discard).items())
                self.note = " ".join(f"{name(card)}×{n}" for card, n in piles) or _("No discards.")
            case "stone", (seat, site, value, joker):
                return self._pick_stone(seat, site, value, bool(joker))
            case "site", (self.seat, site):
                return self._pick_own_site(site)
        return None

    def _sensible(self) -> list[Action]:
        view, cards = self.view, self.cards
        if self.offering or not cards:
            return []
        if view.phase == "discard":
            return [self._discard()]
        if cards == (TAX,):
            return [act.COLLECT]
        swaps = [swap for swap in legality.swaps(view) if cards == (NUMBERS[swap.value],)]
        return [*swaps, *(act.Build(*proposal) for proposal in self.proposals())]

    def _pick_hand(self, kind: str, which: int) -> None:
        if self.view.phase not in ("act", "discard"):
            self.view.check(act.END)  # this raises the refusal that says what to do instead
        if kind == "stack":
            # Each click picks one more card of the stack. Once all are picked, a click puts them
            # back.
            stack = {index for index, card in enumerate(self.view.hand) if card.order == which}
            changed = {min(stack - self._picked)} if stack - self._picked else stack
        else:
            changed = {which}
        picked = self._picked ^ changed
        special = any(self.view.hand[index] > JOKER for index in picked)
        alone = self.view.phase == "discard" or (special and not self.view.rules.trading)
        self.clear()
        self._picked = picked & changed if alone else picked
        self._last_picked = self.view.hand[min(changed)]

    def _pick_stone(self, seat: int, site: int, value: int, joker: bool) -> Action | None:
        view = self.view
        if self.cards == (THIEF,):
            return act.Thief(seat, site, value, joker)
        swapping = joker and view.phase == "act" and self.cards in ((), (NUMBERS[value],))
        if swapping:
            return act.Swap(seat, site, value)
        if seat == self.seat:
            return self._pick_own_site(site)
        raise Slip.THEFT_NEEDS_A_THIEF.refusal()

    def _pick_own_site(self, site: int) -> Action | None:
        if self.view.phase == "start":
            return act.Score(site)
        if (ghost := self.ghost()) and ghost.site == site:
            return self._confirm()
        sites = [proposed_site for proposed_site, _ in self.proposals()]
        if site in sites:
            self._way = sites.index(site)
            return None
        if not self._picked and (best := self.preview()) and best.site == site:
            return act.Build(*best)
        why_not = None if self.offering else refusal(self.view, self.cards, site)
        raise why_not or Slip.NOTHING_TO_BUILD.refusal()

    def _confirm(self) -> Action:
        ghost = self.ghost()
        assert ghost
        return act.Keep(ghost.pyramid) if self.view.phase == "repair" else act.Build(*ghost)

    def _next_way(self) -> None:
        self._way += 1

    def _can_discard(self) -> bool:
        return len(self.cards) == 1 and not self.offering and legality.may_discard(self.view)

    def _discard(self) -> Action:
        if len(self.cards) != 1:
            raise Slip.ONE_DISCARD_AT_A_TIME.refusal()
        return act.Discard(self.cards[0])

    def _begin_offer(self) -> None:
        others = opponents(self.seat, self.view.players)
        self.offering, self.partner = True, others[0] if len(others) == 1 else None


def _same(action: Action) -> Action:
    return action
