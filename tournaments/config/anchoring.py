"""Makes the paths in a config absolute, so that they mean the same from any folder."""

import os
import unicodedata
from pathlib import Path

from cardhall.ai.hosting.naming import split_strategy


def anchored_strategy(strategy: str, folder: Path) -> str:
    place = split_strategy(strategy)[0]
    return f"{beside(place, folder)}{strategy[len(place) :]}" if place.endswith(".py") else strategy


def anchored_weights(file: str, folder: Path) -> str:
    """If no such file lies beside the config, the path stays relative to the working directory."""
    path = beside(file, folder)
    return str(path) if file and os.path.isfile(path) else file  # noqa: PTH113 (Path's can raise)


def beside(file: str, folder: Path) -> Path:
    path = folder / os.path.expanduser(file.replace("\0", ""))  # noqa: PTH111 (Path's can raise)
    # An accent has two encodings, and an editor need not use the same one as the file system.
    forms = (Path(unicodedata.normalize(form, str(path))) for form in ("NFC", "NFD"))
    return Path(os.path.realpath(next(filter(os.path.exists, [path, *forms]), path)))
