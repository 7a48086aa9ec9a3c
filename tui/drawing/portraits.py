"""Gives every player an animal as a portrait, and that animal's colour."""

import zlib
from collections.abc import Mapping, Sequence
from functools import lru_cache

from textual.geometry import Region

from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import BLACK, bold, mix
from cardhall.tui.drawing.sprites import art, largest, sprites
from cardhall.tui.drawing.themes import Palette
from cardhall.tui.text.names import NO_NAME, PlayerNames

_USUAL_ANIMALS = {
    "grandmaster": "tortoise",
    NO_NAME: "cat",
    "easy": "rabbit",
    "medium": "frog",
    "hard": "fox",
    "master": "owl",
}
"""The animal of each level of bot, and of a person who has given no name."""
_SPARE_ANIMALS = ("bear", "penguin", "raccoon")
"""The animals from which any other player gets one, by a hash of the player's name."""
ANIMALS = len(_USUAL_ANIMALS) + len(_SPARE_ANIMALS)
"""The number of animals, which is the most players that can each have a portrait of their own."""
_rival_animals: dict[str, str] = {}


def dress_rivals(animals: Mapping[str, str]) -> None:
    """Sets the animal of each rival by name. Rivals get their animals before other players do."""
    _rival_animals.clear()
    _rival_animals.update(animals)
    animals_for.cache_clear()


def animals_of(names: PlayerNames) -> Sequence[str]:
    """Returns the animal of each seat at a table.

    The person at the screen is the cat. At a hosted table they get an animal by their name instead,
    so that all screens show the same portraits.
    """
    cat_seat = None if names.hosted else names.you
    players = (NO_NAME if seat == cat_seat else name for seat, name in enumerate(names.stored))
    return animals_for(tuple(players))


@lru_cache(maxsize=64)
def animals_for(players: tuple[str, ...]) -> Sequence[str]:
    """Returns a different animal for each of the named players.

    A name gets the same animal at every table, unless another player there has taken it.
    """

    def priority(seat: int) -> tuple[bool, bool, str]:
        # False sorts first, so the rivals choose first, and then those with a usual animal.
        name = players[seat]
        return name not in _rival_animals, name not in _USUAL_ANIMALS, name

    seats = range(len(players))
    free = [*_SPARE_ANIMALS, *reversed(_USUAL_ANIMALS.values())]
    chosen = {}
    for seat in sorted(seats, key=priority):
        wanted = _preferred_animal(players[seat])
        if wanted in free:
            free.remove(wanted)
            chosen[seat] = wanted
    return [chosen[seat] if seat in chosen else free.pop(0) for seat in seats]


def colour_of(animal: str, palette: Palette) -> str:
    """Returns the colour for the name of an animal's player. It is darker in the light theme."""
    colour: str = art("portraits")[animal]["colour"]
    return colour if palette.is_dark else mix(colour, BLACK, 0.58)


def draw_portrait(canvas: Canvas, room: Region, animal: str, *, middle: bool = False) -> Region:
    """Draws an animal in the largest size that fits `room`, and returns the region that it takes.

    The portrait is at the top left of `room`, or with `middle` at the top centre.
    """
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


def _preferred_animal(name: str) -> str:
    by_hash = _SPARE_ANIMALS[zlib.crc32(name.encode(errors="replace")) % len(_SPARE_ANIMALS)]
    return _rival_animals.get(name) or _USUAL_ANIMALS.get(name) or by_hash
