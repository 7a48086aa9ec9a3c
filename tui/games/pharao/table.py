"""Draws a table of Oh, Pharao!: the track, each player's sites, the deck and the display."""

from collections.abc import Sequence

from rich.style import Style
from textual.geometry import Region

from cardhall.engine.core.messages import N_
from cardhall.engine.core.protocol import opponents
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import PHARAOH, TAX, THIEF, Card
from cardhall.engine.games.pharao.pyramid import Pyramid, read_pyramid
from cardhall.engine.games.pharao.rules import DISPLAY_SIZE, LAST_FIELD
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.canvas import BOLD, HEAVY, PLAIN, Canvas, Spot, spread
from cardhall.tui.drawing.cards import draw_back, draw_card, draw_outline
from cardhall.tui.drawing.seats import draw_seat
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.pharao.controls import PharaoControls
from cardhall.tui.games.pharao.faces import face
from cardhall.tui.games.pharao.hand import card_width, paint_hand
from cardhall.tui.games.pharao.pyramids import Stone, draw_pyramid
from cardhall.tui.text.language import _, ngettext

_SUPPLY_WIDTH = 38
_CARD_SIZES = ((7, 3), (9, 5), (11, 7))
_INITIALS = {THIEF: N_("Th"), TAX: N_("Tx"), PHARAOH: N_("Ph")}
"""Of the special cards, in an opponent's open hand."""
_DIE = Style.parse("bold #1a1a1a on #ffffff")
_PIPS = ("    *    ", "*       *", "*   *   *", "* *   * *", "* * * * *", "* ** ** *")


def paint(canvas: Canvas, area: Region, controls: PharaoControls) -> None:
    view, lit = controls.view, controls.lit()
    room = 2 if area.height >= 38 else int(area.height >= 28)
    width, height = _CARD_SIZES[min(room, canvas.card_size)]
    margin = int(height == 7)
    track, rest = area.shrink((margin, margin, margin, margin)).split_horizontal(1 + margin)
    rest, hand = rest.split_horizontal(-height - 1)
    others, near = rest.split_horizontal((rest.height + 1) // 2)
    supply, own = near.split_vertical(_SUPPLY_WIDTH + 4 * (height > 3))

    _paint_track(canvas, track, view)
    seats = opponents(controls.seat, view.players)
    each = min(64, others.width // len(seats))
    for seat, x in zip(seats, spread(others, [each] * len(seats), 0), strict=True):
        _paint_seat(canvas, Region(x, others.y, each, others.height), seat, controls, lit)
    _paint_supply(canvas, supply, min(5, height), view, lit)
    _paint_seat(canvas, own.shrink((0, 1 - margin, 0, 0)), controls.seat, controls, lit)
    paint_hand(canvas, hand, width, controls)
    _paint_die(canvas, supply, view)


def paint_cover(canvas: Canvas) -> None:
    spare = max(0, canvas.area.height - 9) // 2
    pyramid = read_pyramid("33J/44/5")
    draw_pyramid(canvas, canvas.area.shrink((0, 0, spare, 0)), pyramid, pyramid, lambda _: False)


def _paint_track(canvas: Canvas, area: Region, view: PharaoView) -> None:
    palette, title, note = canvas.palette, _("Overseer"), _track_note(view)
    link = "─" * (3 if area.width >= 100 else 1)
    fields = [f"[{n}]" if n == view.overseer else str(n) for n in range(LAST_FIELD + 1)]
    x = max(area.x, spread(area, [len(f"{title} {link.join(fields)}  {note}")], 0)[0])
    x = canvas.text(x, area.y, f"{title} ", BOLD).right
    for number, label in enumerate(fields):
        x = canvas.text(x, area.y, link if number else "", palette.faint).right
        style = palette.felt if number > view.overseer else palette.faint
        x = canvas.text(
            x, area.y, label, palette.primary if number == view.overseer else style
        ).right
    canvas.text(
        x, area.y, f"  {note}", palette.lit if view.overseer == LAST_FIELD else palette.faint
    )


def _track_note(view: PharaoView) -> str:
    if view.overseer == LAST_FIELD:
        return _("The end card is in the deck")
    two, three = view.rules.two_pyramids_from, view.rules.three_levels_from
    if view.rules.needs_three_levels(LAST_FIELD):
        return _("2 pyramids from {two}, 3 levels from {three}", two=two, three=three)
    return _("2 pyramids from {two}", two=two)


def _paint_supply(
    canvas: Canvas, area: Region, height: int, view: PharaoView, lit: set[Spot]
) -> None:
    palette = canvas.palette
    top = area.y + max(1, (area.height - height - 3) // 2)
    width = 7 if height == 3 else 9

    def label(x: int, text: str, spot: Spot) -> None:
        is_lit = spot in lit
        canvas.text(
            x, top, f"{text} ▾" if is_lit else text, palette.lit if is_lit else palette.faint
        )

    deck = Region(area.x + 1, top + 1, width, height)
    label(deck.x, _("Deck"), spots.DECK)
    draw_back(canvas, deck, view.deck_size, HEAVY if spots.DECK in lit else PLAIN)
    canvas.mark(spots.DECK, deck)

    x = deck.right + 2
    label(x, _("Display"), spots.display(0))
    widths = [
        min(card_width(card, width), (area.right - x) // DISPLAY_SIZE) for card in view.display
    ]
    gap = int(x + sum(widths) + len(widths) <= area.right)
    for index, (card, each) in enumerate(zip(view.display, widths, strict=True)):
        place = Region(x, deck.y, each, height)
        draw_card(canvas, place, face(card), HEAVY if spots.display(index) in lit else PLAIN)
        canvas.mark(spots.display(index), place)
        x += each + gap

    style = palette.lit if spots.DISCARDS in lit else palette.faint
    y = min(area.bottom - 1, deck.bottom + 1)
    text = _("Discards: {count}", count=len(view.discard))
    text = f"▸ {text}" if spots.DISCARDS in lit else text
    canvas.mark(spots.DISCARDS, canvas.text(deck.x, y, text, style))


def _paint_die(canvas: Canvas, area: Region, view: PharaoView) -> None:
    """It lies beside the deck from its roll until the theft is over and the game moves on."""
    aftermath = ("steal", "collapse")
    last = next((each for each in reversed(view.events) if each.kind not in aftermath), None)
    if last and last.kind == "roll":
        pips = _PIPS[last.value - 1].replace("*", "●")
        for line in range(3):
            row = " ".join(pips[3 * line : 3 * line + 3])
            canvas.text(area.right - 8, area.bottom - 3 + line, f" {row} ", _DIE)


def _open_hand(hand: Sequence[Card], width: int) -> str:
    labels = [_(_INITIALS[card]) if card in _INITIALS else str(card) for card in hand]
    return " ".join(labels) if len(" ".join(labels)) <= width else "".join(labels)


def _paint_seat(
    canvas: Canvas, area: Region, seat: int, controls: PharaoControls, lit: set[Spot]
) -> None:
    view, palette = controls.view, canvas.palette
    marked = (seat == view.turn and not view.outcome) or spots.seat(seat) in lit
    inner = draw_seat(
        canvas, area, controls.names[seat], _("{points} pts", points=view.scores[seat]), lit=marked
    )
    sites = [site for site, pyramid in enumerate(view.pyramids[seat]) if pyramid]
    if seat == controls.seat:
        # The captions go in the frame, where an opponent's hand is counted.
        inner = inner.grow((0, 0, 1, 0))
        sites = [0, 1] if view.overseer >= view.rules.two_pyramids_from else sites or [0]
    else:
        shown = _open_hand(controls.hands.get(seat, ()), area.width - 4)
        count = ngettext("{count} card", "{count} cards", view.hand_sizes[seat])
        cards = f" {shown or count} "
        style = palette.felt + BOLD if shown else palette.faint
        canvas.places[spots.holder(seat)] = canvas.centre(area, area.bottom - 1, cards, style)
        if spots.seat(seat) in lit:
            canvas.mark(spots.seat(seat), area, anchor=Region(area.x + 2, area.y, 1, 1))
    rooms = [inner]
    canvas.places |= {spots.site(seat, site): inner for site in (0, 1)}  # even one that is empty
    if len(sites) == 2:
        left, right = inner.split_vertical(inner.width // 2)
        rooms = [left, right.shrink((0, 0, 0, 1))]
    for site, room in zip(sites, rooms, strict=False):
        _paint_site(canvas, room, seat, site, controls, lit)


def _paint_site(
    canvas: Canvas, area: Region, seat: int, site: int, controls: PharaoControls, lit: set[Spot]
) -> None:
    view, palette = controls.view, canvas.palette
    room, foot = area.split_horizontal(-1)
    standing = view.pyramids[seat][site]
    ghost = controls.ghost() if seat == controls.seat else None
    proposed = ghost[1] if ghost and ghost[0] == site else None
    site_lit = spots.site(seat, site) in lit

    canvas.places[spots.site(seat, site)] = area
    caption = f" {_caption(view, standing, proposed)} "
    place = canvas.centre(foot, foot.y, caption, palette.lit if site_lit else palette.felt)
    if seat == controls.seat:
        canvas.mark(spots.site(seat, site), area, anchor=place)
    # A repair proposes less than there is, and a build more; the difference is the ghosts.
    shown, solid = (standing, proposed) if view.phase == "repair" else (proposed, standing)
    if not proposed:
        shown = solid = standing
    if shown is None:
        outline = Region(spread(room, [13], 0)[0], room.bottom - 3, 13, 3)
        draw_outline(canvas, outline, _("build here") if site_lit else _("free site"), lit=site_lit)
        return

    def spot_of(stone: Stone) -> Spot:
        return spots.stone(seat, site, stone.value, stone.joker)

    theft = view.pending if view.phase == "defend" else None
    if isinstance(theft, act.Thief):
        lit = {spots.stone(theft.seat, theft.site, theft.value, theft.joker)}
    for stone, place in draw_pyramid(canvas, room, shown, solid, lambda each: spot_of(each) in lit):
        if not stone.ghost:
            canvas.mark(spot_of(stone), place)


def _caption(view: PharaoView, standing: Pyramid | None, proposed: Pyramid | None) -> str:
    if standing is None:
        return _("worth {points}", points=proposed.points) if proposed else _("no pyramid")
    if standing.flaw():
        return _("keep {points}", points=proposed.points) if proposed else _("broken")
    if proposed:
        return f"{standing.points} → {proposed.points}"
    scorable = legality.worth(view, standing)
    return _("worth {points}", points=standing.points) if scorable else _("too low")
