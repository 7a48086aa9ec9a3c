"""An animal and a colour for every seat."""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BLACK, bold, mix
from cardhall.tui.drawing.sprites import art, largest, sprites
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.text.names import NO_NAME, PlayerNames

_OWN = {
    "grandmaster": "tortoise",
    NO_NAME: "cat",
    "easy": "rabbit",
    "medium": "frog",
    "hard": "fox",
    "master": "owl",
}
_OTHERS = ("bear", "penguin", "raccoon")
ANIMALS = len(_OWN) + len(_OTHERS)
_rivals: dict[str, str] = {}


def dress_rivals(animals: Mapping[str, str]) -> None:
    """From now on, the players of these names have the first claim to these animals."""
    _rivals.clear()
    _rivals.update(animals)
    animals_for.cache_clear()


def animals_of(names: PlayerNames) -> Sequence[str]:
    alone = None if names.hosted else names.you
    players = (NO_NAME if seat == alone else name for seat, name in enumerate(names.stored))
    return animals_for(tuple(players))


@lru_cache(maxsize=64)
def animals_for(players: tuple[str, ...]) -> Sequence[str]:
    """No two alike. A player gets the same one at every table, unless it is taken."""
    free, chosen = [*_OTHERS, *reversed(_OWN.values())], {}
    claims = [(name not in _rivals, name not in _OWN, name) for name in players]
    for seat in sorted(range(len(players)), key=claims.__getitem__):
        name = players[seat]
        by_lot = _OTHERS[zlib.crc32(name.encode(errors="replace")) % len(_OTHERS)]
        wanted = _rivals.get(name) or _OWN.get(name) or by_lot
        if wanted in free:
            chosen[seat] = free.pop(free.index(wanted))
    return [chosen.get(seat) or free.pop(0) for seat in range(len(players))]


def colour_of(animal: str, palette: Palette) -> str:
    """For text on the theme's grounds."""
    colour: str = art("portraits")[animal]["colour"]
    return colour if palette.is_dark else mix(colour, BLACK, 0.58)


def draw_portrait(canvas: Canvas, room: Region, animal: str, *, middle: bool = False) -> Region:
    """As large as fits, at the top of `room`: on the left, or in the middle."""
    sizes = sprites(f"portraits/{animal}")
    sprite = largest(sizes, room.width, 2 * room.height) or sizes[-1]
    x = room.x + (room.width - sprite.width) // 2 if middle else room.x
    place = Region(x, room.y, sprite.width, sprite.height // 2)
    if canvas.appearance.lines:
        face, ink = art("portraits")[animal]["face"], bold(colour_of(animal, canvas.palette))
        canvas.centre(place, place.y + (place.height - 1) // 2, face, ink)
    else:
        sprite.draw(canvas, place.x, 2 * place.y)
    return place


def draw_coach(canvas: Canvas, room: Region) -> Region:
    return draw_portrait(canvas, room, "owl")
