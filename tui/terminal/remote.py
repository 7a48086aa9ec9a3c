"""Runs a second app in this process, on a terminal at the other end of a connection."""

import sys
from functools import partial
from typing import Any, Protocol

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

InputParser = XTermParser
"""Textual's parser, which turns the text that a terminal sends into key and mouse events."""

# These modes switch on the alternate screen, and reports of clicks, drags and pasted text.
_MODES = ("1049", "1000", "1002", "1006", "2004")
# Entering also hides the cursor, and switches line wrapping off.
_ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
_LEAVE = "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES)) + "\x1b[?25h\x1b[?7h"


class Display(Protocol):
    """The output side of a remote terminal."""

    size: Size

    def write(self, text: str) -> None: ...


class RemoteApp:
    """An app that draws on a remote terminal, and leaves this process's own terminal alone."""

    def __init__(self, app: App[None], display: Display) -> None:
        self._app, self._display = app, display
        app.driver_class = partial(_RemoteDriver, display)  # type: ignore[assignment]
        # An app would otherwise replace the standard streams, and print its traceback to them.
        app._capture_stdout = sys.stdout  # type: ignore[assignment]
        app._capture_stderr = sys.stderr  # type: ignore[assignment]
        app._print_error_renderables = lambda: None  # type: ignore[method-assign]

    @property
    def crash(self) -> Exception | None:
        """The exception that ended the app, if there was one."""
        return self._app._exception

    async def run(self) -> None:
        await self._app.run_async(size=self._display.size)

    def exit(self) -> None:
        self._app.exit()

    async def wait_until_mounted(self) -> None:
        await self._app._mounted_event.wait()

    def send_input(self, event: Message) -> None:
        """Gives the mounted app a key, mouse, paste or resize event."""
        assert self._app._driver
        self._app._driver.process_message(event)


class _RemoteDriver(Driver):
    def __init__(self, terminal: Display, app: App[None], **options: Any) -> None:
        super().__init__(app, **options)
        self._terminal = terminal

    def write(self, data: str) -> None:
        self._terminal.write(data)

    def start_application_mode(self) -> None:
        self.write(_ENTER)
        self.send_message(events.Resize(self._terminal.size, self._terminal.size))

    def disable_input(self) -> None:
        """Does nothing, since this driver reads no input. `RemoteApp.send_input` delivers it."""

    def stop_application_mode(self) -> None:
        self.write(_LEAVE)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Does nothing. Textual's default would open a browser on the host's computer."""
