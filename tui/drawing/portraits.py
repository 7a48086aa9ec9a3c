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
    "easy": "rabbit",
    "medium": "frog",
    "hard": "fox",
    "master": "owl",
}
"""The animal of each level of bot."""
_SPARE_ANIMALS = ("penguin", "ginger-cat", "polar-bear", "green-owl", "hare", "pink-frog")
"""The animals from which any other player gets one, by a hash of the player's name."""
_OTHER_ANIMALS = ("cat", "bear", "raccoon", "owl", "fox", "frog", "rabbit", "tortoise")
ANIMALS = len(_SPARE_ANIMALS) + len(_OTHER_ANIMALS)
"""The number of animals, which is the most players that can each have a portrait of their own."""
_rival_animals: dict[str, str] = {}
_owner_animals = {NO_NAME: "cat"}


def dress_rivals(animals: Mapping[str, str]) -> None:
    """Sets the animal of each rival by name. Rivals get their animals before other bots do."""
    _rival_animals.clear()
    _rival_animals.update(animals)
    animals_for.cache_clear()


def dress_owner(name: str, animal: str) -> None:
    """Sets the animal of the person who owns this computer, who gets it before anyone else."""
    _owner_animals.clear()
    _owner_animals.update({NO_NAME: animal, name: animal})
    animals_for.cache_clear()


def animals_of(names: PlayerNames) -> Sequence[str]:
    """Returns the animal of each seat at a table."""
    players = (NO_NAME if seat == names.owner else name for seat, name in enumerate(names.stored))
    return animals_for(tuple(players), tuple(names.portraits.items()))


@lru_cache(maxsize=64)
def animals_for(players: tuple[str, ...], given: tuple[tuple[str, str], ...] = ()) -> Sequence[str]:
    """Returns a different animal for each of the named players, whatever their order.

    A name gets the same animal at every table, unless another player there has taken it. Those
    who are `given` an animal choose first.
    """
    choices = [dict(given), _owner_animals, _rival_animals, _USUAL_ANIMALS]

    def wish(name: str) -> tuple[int, str, str]:
        by_hash = _SPARE_ANIMALS[zlib.crc32(name.encode(errors="replace")) % len(_SPARE_ANIMALS)]
        ranked = ((rank, name, known[name]) for rank, known in enumerate(choices) if name in known)
        return next(ranked, (len(choices), name, by_hash))

    in_order = sorted(range(len(players)), key=lambda seat: wish(players[seat]))
    free, chosen = [*_SPARE_ANIMALS, *_OTHER_ANIMALS], {}
    for seat in in_order:
        if (wanted := wish(players[seat])[-1]) in free:
            free.remove(wanted)
            chosen[seat] = wanted
    chosen |= {seat: free.pop(0) for seat in in_order if seat not in chosen}
    return [chosen[seat] for seat in range(len(players))]


def animals_by_arrival(host: str, guests: Sequence[str]) -> dict[str, str]:
    """Gives each person of a hosted table an animal, which no later guest can take from them."""
    animals = {host: _owner_animals[NO_NAME]}
    for guest in guests:
        animals[guest] = animals_for((*animals, guest), tuple(animals.items()))[-1]
    return animals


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
