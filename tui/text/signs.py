"""Plain stand-ins for the lines and dots that the app and the reports draw, and for umlauts."""

from functools import cache

_PLAIN = {
    "-": "─━╌–—╸╺▔▁",
    "=": "═",
    "|": "│┃║▏▎▊▕",
    ":": "╎░",
    "#": "╔╗╚╝█",
    "*": "●┏┓┗┛•★",
    "o": "○",
    ".": "·…",
    "x": "×",
    "%": "▚",
    "@": "↔",
    "v": "▾▼",
    "^": "▴▲",
    ">": "▸▶»→›",
    "<": "◂◀«←‹",
    "~": "≈±",
    "u": "µ",
    '"': "„“",
    " ": "▐▌▂▃▄▅▆▇▀▍▋▉",
}
_SIGNS = {sign: plain for plain, signs in _PLAIN.items() for sign in signs}
_SPELLINGS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
)


@cache
def plain_sign(char: str) -> str:
    # Letters stay, since they are somebody's name; any other line-drawing sign is a corner.
    return _SIGNS.get(char, "+" if "\u2500" <= char <= "\u25ff" else char)


def spelt_out(text: str) -> str:
    """This makes it longer, so unlike `plain_sign` it must come before the layout."""
    return text.translate(_SPELLINGS)
