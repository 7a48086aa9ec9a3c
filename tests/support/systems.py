"""Helps tests to run on every system, and marks those that cannot."""

import os
import sys

import pytest

ON_WINDOWS = sys.platform == "win32"
needs_posix = pytest.mark.skipif(ON_WINDOWS, reason="needs signals, links or a POSIX shell")
needs_windows = pytest.mark.skipif(not ON_WINDOWS, reason="tests what only Windows does")


def native(text):
    """Returns a text with the separator that this system has in its paths."""
    return text.replace("/", os.sep)
