"""What the Terminal of macOS does differently from other terminals."""

import os
import subprocess
from contextlib import suppress


def is_apples_terminal() -> bool:
    """Tells whether the app runs in that Terminal, which leaves gaps between its lines."""
    return os.environ.get("TERM_PROGRAM") == "Apple_Terminal"


def copy(text: str) -> None:
    """Copies a text by the system's own program, since that Terminal ignores the escape code."""
    with suppress(OSError, subprocess.SubprocessError):
        environment = os.environ | {"LC_CTYPE": "UTF-8"}
        subprocess.run(["pbcopy"], input=text.encode(), env=environment, timeout=2, check=False)
