"""ASCII replacements for umlauts, and for the lines and symbols that the app and reports draw."""

from functools import cache

_LOOK_ALIKES = {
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
"""For each ASCII character, the symbols that it replaces."""
_SIGNS = {sign: plain for plain, signs in _LOOK_ALIKES.items() for sign in signs}
_SPELLINGS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "ß": "ss"}
)


@cache
def plain_sign(char: str) -> str:
    """Returns an ASCII look-alike for a line or a symbol.

    Other characters are returned unchanged, because they may be part of somebody's name.
    """
    if char in _SIGNS:
        return _SIGNS[char]
    is_line_or_shape = "\u2500" <= char <= "\u25ff"  # Most of those that are left are corners.
    return "+" if is_line_or_shape else char


def spelt_out(text: str) -> str:
    """Replaces German umlauts and ß with two letters each, such as ä with ae.

    That makes the text longer, so it must be done before the text is laid out.
    """
    return text.translate(_SPELLINGS)
