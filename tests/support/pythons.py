"""Finds the newest Python on this machine. `python -m tests.support.pythons` prints its path."""

import os
import subprocess
import sys
from pathlib import Path

OLDEST_MINOR_VERSION = 11


def newest_python():
    """Searches the PATH and pyenv. Returns None unless one is newer than the oldest supported."""
    folders = [*(Path.home() / ".pyenv").glob("versions/*/bin"), *os.get_exec_path()]
    found = (path for folder in folders for path in Path(folder).glob("python3.*"))
    versions = [(int(path.suffix[1:]), path) for path in found if path.suffix[1:].isdecimal()]
    for minor, path in sorted(versions, reverse=True):
        has_venv = not subprocess.run([path, "-m", "venv", "-h"], capture_output=True).returncode
        if minor > OLDEST_MINOR_VERSION and has_venv:
            return path
    return None


if __name__ == "__main__":
    print(newest_python() or sys.exit("This needs Python 3.12 or later, on the PATH or in pyenv."))
