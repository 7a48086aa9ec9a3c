"""Examples from the manual, as a reader would copy them."""

import re

from tests.support.paths import ROOT


def install_the_manuals_bot(home):
    """Writes the example bot and its config, which calls it `mine`."""
    page = (ROOT / "docs" / "bots" / "README.md").read_text(encoding="utf-8")
    for language, name in (("python", "my.py"), ("toml", "config.toml")):
        (home / name).write_text(re.search(rf"```{language}\n(.*?)```", page, re.S)[1])
