"""Starts an external program, and exchanges lines of JSON with it."""

import json
import os
import signal
import subprocess
import weakref
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from cardhall.ai.programs.command import Command

MAX_LINE_BYTES = 1_000_000
SECONDS_TO_END = 0.5
_LONGEST_QUOTE = 80


class ProgramFailed(Exception):
    """The error for a bot that failed in another process. It adds no traceback of this process."""

    def __init__(self, kind: str, reason: str) -> None:
        """Takes the kind of failure, as in `Fault.kind`, and a sentence that explains it."""
        super().__init__(reason)
        self.kind = kind


class Channel:
    """The connection to a running program, through its standard input and output.

    The program is ended when the channel is closed or garbage-collected. No method has a deadline,
    since the caller enforces the bot's time limit.
    """

    def __init__(self, command: Command) -> None:
        # Windows would look for "./program" in this process's folder, and not in the program's.
        program, *arguments = command.words
        if os.path.dirname(program):  # noqa: PTH120 (a Path would drop the "./")
            program = str(Path(command.folder, program))
        try:
            self._process = subprocess.Popen(
                [program, *arguments],
                cwd=command.folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                start_new_session=True,  # so that its whole process group can be killed
            )
        except OSError as error:
            culprit = command.words[0] if error.filename in (None, program) else error.filename
            reason = f"{culprit}: {error.strerror}"
            raise ProgramFailed(
                "exit", f"The program cannot be started in {command.folder}. {reason}."
            ) from None
        assert self._process.stdin
        assert self._process.stdout
        self._input, self._output = self._process.stdin, self._process.stdout
        self.close = weakref.finalize(self, _end, self._process)

    def send(self, message: Mapping[str, object], *, last: bool = False) -> None:
        """Writes a message as one line. If it is the `last`, the program's input is closed too."""
        with suppress(OSError):  # `receive` will say what became of the program
            self._input.write(json.dumps(message).encode() + b"\n")
            self._input.close() if last else self._input.flush()

    def receive(self) -> dict[str, Any]:
        """Reads the next line that is not blank as a JSON object, or raises ProgramFailed."""
        while (line := self._output.readline(MAX_LINE_BYTES + 1)).isspace():
            _check_length(line)
        if not line:
            raise ProgramFailed("exit", self._how_it_ended())
        _check_length(line)
        with suppress(ValueError, RecursionError):
            if isinstance(message := json.loads(line), dict):
                return message
        raise protocol_error("a line that is no JSON object", line.decode(errors="replace").strip())

    def _how_it_ended(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            status = self._process.wait(SECONDS_TO_END)
            return f"The program ended with status {status} before it answered."
        return "The program closed its output before it answered."


def protocol_error(what: str, text: str) -> ProgramFailed:
    """Makes the error for a program that wrote something invalid, and quotes that `text`."""
    quote = text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."
    return ProgramFailed("illegal", f"The program wrote {what}: {quote!r}")


def _check_length(line: bytes) -> None:
    if len(line) > MAX_LINE_BYTES:
        what = f"a line of more than {MAX_LINE_BYTES:,} bytes"
        raise protocol_error(what, line.decode(errors="replace"))


def _end(process: "subprocess.Popen[bytes]") -> None:
    """Closes a program's pipes, gives it a moment to finish by itself, and then kills it."""
    for stream in filter(None, (process.stdin, process.stdout)):
        # Close the raw stream, since flushing to a program that does not read would block for ever.
        stream.raw.close()  # type: ignore[attr-defined]
    with suppress(subprocess.TimeoutExpired):
        process.wait(SECONDS_TO_END)
    if os.name == "posix":
        with suppress(OSError):  # in a confined process, the program has no group of its own
            os.killpg(process.pid, signal.SIGKILL)
    process.kill()
    process.wait()
