"""What a referee keeps from game to game for its bots: copies of their files, and templates."""

import compileall
import sys
import tempfile
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from cardhall.ai.entries.files import Files, mirrored
from cardhall.ai.workers import child
from cardhall.ai.workers.sandbox import installed, launching
from cardhall.ai.workers.sandbox.confinement import Confinement
from cardhall.ai.workers.sandbox.guards import Guard, available_guards
from cardhall.ai.workers.sandbox.launching import Launched, Template

_templates: dict[tuple[tuple[str, ...], Confinement], Template] = {}
_copies: dict[tuple[str, ...], Path] = {}


def copy_of(folder: str, files: Sequence[Files]) -> Path:
    """Writes out the files of a bot that is in `folder`, once, and returns the root of the copy."""
    if (key := (folder, *(each.key for each in files))) not in _copies:
        root = Path(tempfile.mkdtemp(prefix="bot", dir=child.temporary_folder()))
        mirrored(folder, root).mkdir(parents=True, exist_ok=True)
        for each in files:
            each.write_under(root)
        compileall.compile_dir(root, quiet=2)  # so that no game has to compile the code again
        _copies[key] = root
    return _copies[key]


def new_scratch_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(
        prefix="scratch", dir=child.temporary_folder(), ignore_cleanup_errors=True
    )


def launch(
    libraries: Sequence[str], interpreter: str | None
) -> tuple[Launched, Confinement | None]:
    """Starts a process for a bot that imports these modules, and returns it with its limits.

    Bots share a template only if they use the same packages. Raises TemplateFailed if importing
    the libraries ends the template or takes too long.
    """
    if not launching.CAN_FORK:
        return launching.launch_interpreter(), None
    packages = _installed_packages(tuple(libraries))
    confinement = _confinement(packages, interpreter)
    template = _templates.get((packages, confinement))
    if not (template and template.is_running):
        template = Template(confinement, str(child.temporary_folder()), child.LOAD_SECONDS)
        _templates[packages, confinement] = template
    template.preload(libraries)
    return template.launch(), confinement


def guards_in_force() -> tuple[Guard, ...]:
    """Lists the guards of the processes that `launch` starts."""
    return available_guards() if launching.CAN_FORK else (Guard.PROCESS, Guard.MEMORY)


@cache
def _installed_packages(modules: tuple[str, ...]) -> tuple[str, ...]:
    """Lists the packages of these modules, apart from Python's own and Cardhall."""
    packages = {name.partition(".")[0] for name in modules} - {"cardhall", *sys.stdlib_module_names}
    return tuple(sorted(name for name in packages if name.isidentifier() and find_spec(name)))


@cache
def _confinement(packages: tuple[str, ...], interpreter: str | None) -> Confinement:
    readable = installed.readable(packages, interpreter)
    return Confinement(available_guards(), readable, installed.listable())
