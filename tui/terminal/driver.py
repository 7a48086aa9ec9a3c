"""The driver that connects the app to a real terminal on Linux and macOS.

Textual's own driver ends the app on a byte that is not UTF-8, loops at full speed when the terminal
is gone, leaves the terminal unusable after SIGTERM, and can no longer quit after SIGSTOP.
"""

import codecs
import os
import re
import select
import signal
from contextlib import suppress
from functools import partial
from itertools import chain

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

from cardhall.tournaments.storage import background

_OLD_MOUSE_REPORT = re.compile(rb"\x1b\[M...", re.DOTALL)
"""A mouse report in the old X10 format, whose last three bytes would otherwise count as keys."""


class TerminalDriver(LinuxDriver):
    """Textual's driver, changed to ignore bad input and to end cleanly on a signal or a hang-up."""

    def start_application_mode(self) -> None:
        for number in (signal.SIGTERM, signal.SIGINT):
            end = partial(self._app.exit, return_code=128 + number)
            self._loop.add_signal_handler(number, end)
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def resume_application_mode(self) -> None:
        """Takes the terminal again. Textual's handler for SIGCONT calls this."""
        if self._must_signal_resume:  # SIGTSTP has made the driver give the terminal back
            super().resume_application_mode()
        else:
            self._loop.call_soon_threadsafe(self._restart)

    def _restart(self) -> None:
        """Stops the threads that SIGSTOP has left running, and sets the terminal up anew."""
        if self._app.is_running:
            self.suspend_application_mode()
            self.start_application_mode()

    def run_input_thread(self) -> None:
        parser, decode = XTermParser(), codecs.getincrementaldecoder("utf-8")("ignore").decode
        while not self.exit_event.is_set():
            readable, _, _ = select.select([self.fileno], [], [], 0.1)
            text = decode(_OLD_MOUSE_REPORT.sub(b"", self._read())) if readable else ""
            for message in chain(parser.feed(text) if text else (), parser.tick()):
                self.process_message(message)

    def _read(self) -> bytes:
        """Reads what the terminal has sent, or ends the process if the terminal is gone."""
        with suppress(OSError):
            if data := os.read(self.fileno, 4096):
                return data
        # There is no terminal left to restore, and writing to it would hang. The bots' worker
        # processes end by themselves when this process does.
        background.wait()
        os._exit(128 + signal.SIGHUP)
