"""Compiles the hot modules with mypyc. If that cannot be done, the package is pure Python."""

import json
import os
import runpy
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

GAMES = ("primo", "pharao")
CORE = ("action", "card", "clues", "dealer", "recall", "rng", "seats", "state")
RULES = ("actions", "legality", "memory", "sampling", "state")
SEARCH = (
    "encoder",
    "evaluator",
    "learned",
    "odds",
    "playout",
    "quick_player",
    "rollouts",
    "sampler",
    "search_tree",
    "turn_search",
)
TACTICS = ("candidates", "encoder", "features", "greedy", "key", "wide_encoder")
COMPILED = [
    *(f"engine/core/{name}.py" for name in CORE),
    *(f"engine/games/{game}/{name}.py" for game in GAMES for name in RULES),
    "engine/games/primo/cards.py",
    "engine/games/primo/fitting.py",
    "ai/games/primo/student.py",
    *(f"engine/games/pharao/{name}.py" for name in ("board", "building", "cards", "pyramid")),
    *(f"ai/search/{name}.py" for name in SEARCH),
    *(f"ai/games/{game}/{name}.py" for game in GAMES for name in TACTICS),
    "ai/games/pharao/builds.py",
]
# These files are checksummed. The binary also contains constants and types from the engine's
# uncompiled modules, so a change to any of those makes it stale too.
SOURCES = sorted({*COMPILED, *(path.as_posix() for path in Path("engine").rglob("*.py"))})
STAGE = Path("build", "source")
binaries = runpy.run_path("engine/binaries.py")


def extensions() -> list[Extension]:
    """Returns the extension modules that mypyc makes, or none for a pure Python build."""
    if os.environ.get("CARDHALL_PURE") or sys.implementation.name != "cpython":
        return []
    try:
        return _translate_to_c()
    except (Exception, SystemExit) as error:  # mypyc exits if it refuses the source
        print(f"Cardhall stays pure Python, since mypyc failed: {error!r}", file=sys.stderr)
        return []


def _translate_to_c() -> list[Extension]:
    from mypyc.build import mypycify  # noqa: PLC0415 (a pure build does without it)

    # mypyc names a module after its path, so the folders must stand under `cardhall`.
    shutil.rmtree(STAGE, ignore_errors=True)
    for package in ("engine", "ai"):
        built = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
        shutil.copytree(package, STAGE / "cardhall" / package, ignore=built)
    os.environ["MYPYPATH"] = str(STAGE)
    flags = ["--config-file=", "--explicit-package-bases", "--follow-imports=silent"]
    paths = [str(STAGE / "cardhall" / source) for source in COMPILED]
    found = mypycify(
        [*flags, "--cache-dir=build/cache", *paths],
        group_name="cardhall.engine.compiled",
        opt_level="2",
        debug_level="0",
        multi_file=True,  # so that the C compiler can run on every core
    )
    for extension in found:  # mypyc puts the shared headers where its own C files do not look
        extension.include_dirs = [*extension.include_dirs, "build/cardhall/engine"]
    for extension in found if os.name == "posix" else ():
        # A fused multiply-add rounds differently from Python, which could change a bot's choice.
        exact = "-ffp-contract=off"
        # Hiding the symbols lets the C compiler inline functions and call them directly.
        extension.extra_compile_args = [*extension.extra_compile_args, exact, "-fvisibility=hidden"]
    return found


class BuildOrStayPure(build_ext):
    """A build step that falls back on pure Python if the C compiler fails.

    It writes the stamp file only after a complete build. Without a stamp, engine/binaries.py
    ignores every binary.
    """

    def build_extensions(self) -> None:
        """Compiles each C file in a thread of its own. setuptools would take one after another."""
        compile_in_turn = self.compiler.compile

        def compile_at_once(sources: list[str], **options: Any) -> list[str]:
            compile_in_turn([], **options)  # some compilers set themselves up at their first call
            largest_first = sorted(sources, key=os.path.getsize, reverse=True)
            found = pool.map(lambda source: compile_in_turn([source], **options), largest_first)
            return [file for files in found for file in files]

        self.compiler.compile = compile_at_once
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            super().build_extensions()

    def run(self) -> None:
        folder = Path("engine") if self.inplace else Path(self.build_lib, "cardhall", "engine")
        stamp = folder / binaries["STAMP"]
        stamp.unlink(missing_ok=True)
        try:
            super().run()
        except Exception:  # whatever has failed, pure Python works
            print("Cardhall stays pure Python: no C compiler could build it.", file=sys.stderr)
            self.extensions = []
        if self.extensions:
            stamp.write_text(json.dumps(binaries["stamp"](STAGE / "cardhall", SOURCES)))


setup(ext_modules=extensions(), cmdclass={"build_ext": BuildOrStayPure})
