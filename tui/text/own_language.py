"""Finds the language of this computer's user, in the way that is usual on each system."""

import ctypes
import locale
import os
import sys
from contextlib import suppress
from pathlib import Path

from cardhall.tui.text.catalogues import first_known, system_language

_CHOSEN_ON_PURPOSE = ("LANGUAGE", "LC_ALL", "LC_MESSAGES")
"""The variables that overrule the system's settings. A terminal often sets `LANG` by itself."""


def own_language() -> str:
    if any(map(os.environ.get, _CHOSEN_ON_PURPOSE)) or not (preferred := _in_the_settings()):
        return system_language(os.environ)
    return first_known(preferred)


def _in_the_settings() -> list[str]:
    """Returns the languages that the settings of Windows or macOS name, the preferred one first."""
    if sys.platform == "win32":
        number = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        return [locale.windows_locale.get(number, "")]
    if sys.platform == "darwin":
        import plistlib  # noqa: PLC0415 (the other systems start sooner without it)

        settings = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        with suppress(OSError, ValueError):
            return list(plistlib.loads(settings.read_bytes()).get("AppleLanguages", []))
    return []
