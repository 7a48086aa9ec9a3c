"""The referee's end of a bot's own process: it sends requests, and checks the answers."""

import json
import os
import pickle
import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

from cardhall.ai.entries.entry import Entry
from cardhall.ai.entries.files import Files, mirrored
from cardhall.ai.programs.channel import MAX_LINE_BYTES, SECONDS_TO_END, ProgramFailed
from cardhall.ai.programs.command import Command
from cardhall.ai.workers import child
from cardhall.ai.workers.failure import REFUSED, BotFailed, StoppedForTime, last_line
from cardhall.ai.workers.printing import Tail
from cardhall.ai.workers.sandbox import workspace
from cardhall.ai.workers.sandbox.guards import Guard
from cardhall.ai.workers.sandbox.launching import TemplateFailed
from cardhall.ai.workers.sandbox.messages import PlugInCode, Request, Settle
from cardhall.ai.workers.sandbox.process_group import ProcessGroup
from cardhall.ai.workers.sandbox.watchdog import Watchdog
from cardhall.engine import BadInput

_REFUSAL = re.compile(
    "PermissionError|Permission denied|not permitted|EACCES|EPERM|gaierror|"
    "FileNotFoundError|No such file|ENOENT|Cannot find module|ModuleNotFoundError"
)
_KINDS = ("exception", "exit", "illegal", "timeout")


class BotProcess:
    """The process of one bot for one game, which is paused unless it has been asked something.

    All that it sends is untrusted. Its methods raise ProgramFailed if the bot fails, and
    StoppedForTime if the deadline of the worker's current `timed` call passes.
    """

    def __init__(
        self,
        entry: Entry,
        code: PlugInCode | Command,
        libraries: Sequence[str] = (),
        given: Sequence[Files] = (),
    ) -> None:
        """Starts the process. `given` has the files that the user has added to the entry."""
        self._entry = entry
        self._root = workspace.copy_of(entry.folder, [entry.files, *given])
        self._is_program = isinstance(code, Command)
        self._launched, confinement = workspace.launch(libraries, entry.interpreter)
        is_closed = bool(confinement and Guard.NETWORK in confinement.guards)
        self._group = ProcessGroup(self._launched.pid, is_closed=is_closed)
        self._scratch = workspace.new_scratch_folder()
        self._printed = Tail(self._launched.printed)
        # One pickler writes all messages. It sends an object that it has sent before as a mere
        # reference, so a view costs little more than its new events.
        self._pickler = pickle.Pickler(self._launched.requests)
        self._watchdog, self._has_ended = Watchdog(self._group), False

        folder = str(self.path_of(entry.folder))
        code = self._relocated(code)
        self._send(Settle(confinement, str(self._root), folder, self._scratch.name, code))
        if not self._launched.answers.readline():  # none of the bot's code has run yet
            self.close()
            raise OSError(last_line(self.printed))

    @classmethod
    def started(
        cls,
        seat: int,
        entry: Entry,
        code: PlugInCode | Command,
        libraries: Sequence[str] = (),
        given: Sequence[Files] = (),
    ) -> Self:
        """Starts the process of the bot in `seat`, which forfeits if its libraries fail.

        Any other failure is the machine's, and raises BadInput.
        """
        child.allow(3 * child.LOAD_SECONDS)  # the template enforces a limit for each of its steps
        try:
            return cls(entry, code, libraries, given)
        except TemplateFailed:
            reason = "Importing its libraries ended the process, or took too long."
            raise BotFailed(seat, "exit", reason) from None
        except OSError as error:
            raise BadInput(
                "No process can be started for the bots: {why}.", why=str(error)
            ) from error

    @property
    def printed(self) -> str:
        """Returns the last part of what the bot has printed. It is complete after `close`."""
        return self._with_real_paths(self._printed.text())

    def path_of(self, path: str) -> Path:
        """Returns where the bot finds one of its files, given the real path."""
        return mirrored(path, self._root)

    def ask(self, request: Request) -> dict[str, Any]:
        with self._watchdog.letting_run():
            self._send(request)
            line = self._launched.answers.readline(MAX_LINE_BYTES)
        answer = _parse(line)
        if self._watchdog.breach or answer is None or "failed" in answer:
            raise self._failure(line, answer or {})
        return answer

    def text(self, given: object) -> str:
        """Makes a text from the bot safe to store, and puts the real paths of its files into it."""
        return self._with_real_paths(str(given).encode(errors="replace").decode())

    def plain(self, answer: dict[str, Any]) -> dict[str, Any]:
        """Applies `text` to every text in an answer."""
        cleaned: dict[str, Any] = json.loads(self.text(json.dumps(answer, ensure_ascii=False)))
        return cleaned

    def close(self) -> int | None:
        """Ends the process and all that it has started, and returns its exit status if known."""
        if self._has_ended:
            return None
        self._has_ended = True
        self._watchdog.stop()
        with suppress(OSError):
            self._launched.requests.close()
        if self._is_program:  # its input has ended, and it gets a moment to finish by itself
            self._group.resume()
            self._printed.wait(SECONDS_TO_END)
        self._group.kill()
        status = self._launched.wait()
        self._printed.wait(SECONDS_TO_END)
        self._launched.answers.close()
        with suppress(RecursionError):  # the folders in it are nested too deeply to remove
            self._scratch.cleanup()
        return status

    def _relocated(self, code: PlugInCode | Command) -> PlugInCode | Command:
        """Returns the code with the paths that its files have in the bot's process."""
        own = self._entry.files.by_path
        if isinstance(code, PlugInCode):
            return replace(code, place=str(self.path_of(code.place))) if code.place in own else code

        def relocated(word: str) -> str:
            path = os.path.normpath(Path(code.folder, word))
            if path in own:
                return str(self.path_of(path)) if Path(word).is_absolute() else word
            return path if path == self._entry.interpreter else word

        return Command(tuple(map(relocated, code.words)), str(self.path_of(code.folder)))

    def _send(self, message: Request | Settle) -> None:
        with suppress(OSError):  # the missing answer will show that the process has ended
            self._pickler.dump(message)
            self._launched.requests.flush()

    def _failure(self, line: bytes, answer: dict[str, Any]) -> Exception:
        """Ends the process after an answer that is no success, and makes the error for it."""
        status = self.close()
        trace = self.text(answer.get("trace", ""))
        if isinstance(self._watchdog.breach, StoppedForTime):
            return StoppedForTime(trace)
        if self._watchdog.breach:
            return self._watchdog.breach
        if not line:
            return ProgramFailed("exit", f"Its process ended with status {status}.")
        if answer.get("failed") not in _KINDS:
            return ProgramFailed("illegal", "Its process sent something that is no answer.")
        evidence = trace + self.printed if self._is_program else last_line(trace)
        if _REFUSAL.search(evidence):
            trace = f"{trace.rstrip()}\n{REFUSED}"
        return ProgramFailed(answer["failed"], trace)

    def _with_real_paths(self, text: str) -> str:
        return text.replace(f"{self._root}{os.sep}", Path(self._entry.folder).anchor)


def _parse(line: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(answer := json.loads(line), dict):
            return answer
    return None
