"""The messages that Babel finds in the source, and a made-up language that has them all."""

import io
import math
import re
import string
import tomllib
from collections import defaultdict
from functools import cache
from gettext import GNUTranslations
from itertools import chain

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.mofile import write_mo

from tests.support.paths import ROOT

KEYWORDS = DEFAULT_KEYWORDS | {"NP_": ((1, "c"), 2)}
KEYWORDS |= {"plural": (1, 2), "Message": None, "BadInput": None, "unknown": None}
_MARKED = str.maketrans(
    string.ascii_letters, "áƀçđéƒğĥíĵķĺɱñóƥɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓƤɊŔŠŢÚṼŴẊÝŽ"
)


def source_files():
    """All but the command line, which stays English."""
    packages = (ROOT / name for name in ("engine", "ai", "tournaments", "tui"))
    files = (file for package in packages for file in sorted(package.rglob("*.py")))
    return [file for file in files if ROOT / "tui" / "cli" not in file.parents]


@cache
def messages():
    """The files of each message and context. What config.toml says of its bots counts too."""
    found = defaultdict(dict)
    for file in source_files():
        for _, message, _, context in extract_from_file("python", file, KEYWORDS):
            found[message, context][file.relative_to(ROOT).as_posix()] = None
    shipped = tomllib.loads((ROOT / "config.toml").read_text(encoding="utf-8"))
    texts = [bot["description"] for bot in shipped["bots"].values() if "description" in bot]
    for rival in shipped["rivals"].values():
        texts += [rival["style"], *chain(*rival["remarks"].values())]
    for text in texts:
        found[text, None]["config.toml"] = None
    return {message: list(files) for message, files in found.items()}


def marked(message):
    """With an accent on every letter, and 30% longer."""
    parts = re.split(r"(\{[^{}]*\})", message)
    # A translation writes its own articles.
    parts[1::2] = [re.sub(r":[aA]\}", "}", each) for each in parts[1::2]]
    parts[::2] = [each.translate(_MARKED) for each in parts[::2]]
    return "".join(parts) + "ŧ" * math.ceil(0.3 * len("".join(parts[::2])))


@cache
def made_up_language():
    catalog, compiled = Catalog(locale="en", charset="utf-8"), io.BytesIO()
    for message, context in messages():
        text = marked(message) if isinstance(message, str) else tuple(map(marked, message))
        catalog.add(message, text, context=context)
    write_mo(compiled, catalog)
    return GNUTranslations(io.BytesIO(compiled.getvalue()))


def unmarked_words(text):
    """Those that came through no message. A single letter is a row, a key or a joker."""
    words = re.findall(r"[^\W\d_]+", text)
    return {word for word in words if len(word.strip("J")) > 1 and word.isascii()}
