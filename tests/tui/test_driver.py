"""The app in a real terminal, which may send anything or go away."""

import os
import pty
import select
import signal
import subprocess
import sys
import termios

import psutil
import pytest

from tests.support.paths import CARDHALL
from tests.support.runs import wait_until


class Terminal:
    def __init__(self, command):
        self.outer, self.inner = pty.openpty()
        termios.tcsetwinsize(self.inner, (24, 80))
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.inner)
        self.app = subprocess.Popen(command, start_new_session=True, **streams)
        self.seen = b""

    def shows(self, text):
        while select.select([self.outer], [], [], 0)[0]:
            self.seen += os.read(self.outer, 65536)
        return text in self.seen

    def is_stopped(self):
        return self.shows(b"") and psutil.Process(self.app.pid).status() == psutil.STATUS_STOPPED

    def has_ended(self):
        return self.shows(b"") and self.app.poll() is not None


@pytest.fixture
def terminal(request):
    terminal = Terminal(getattr(request, "param", [CARDHALL]))
    try:
        wait_until(lambda: terminal.shows(b"Shed your pile"))
        yield terminal
    finally:
        terminal.app.kill()
        terminal.app.wait()
        os.close(terminal.inner)


def test_stray_bytes_are_passed_over_and_sigterm_gives_the_terminal_back(terminal):
    os.write(terminal.outer, b"\x1b[Mq\x8c*\xfc")
    os.write(terminal.outer, b"s")
    wait_until(lambda: terminal.shows(b"Your name"))
    terminal.app.terminate()
    wait_until(terminal.has_ended)
    assert (terminal.app.returncode, terminal.shows(b"\x1b[?1049l")) == (143, True)
    assert termios.tcgetattr(terminal.inner)[3] & termios.ECHO


def test_an_app_that_was_stopped_draws_again_and_gives_the_terminal_back(terminal):
    terminal.app.send_signal(signal.SIGSTOP)
    wait_until(terminal.is_stopped)
    terminal.seen = b""
    terminal.app.send_signal(signal.SIGCONT)
    wait_until(lambda: terminal.shows(b"\x1b[?1049h") and terminal.shows(b"Shed your pile"))
    terminal.app.terminate()
    wait_until(terminal.has_ended)
    assert termios.tcgetattr(terminal.inner)[3] & termios.ECHO


def test_without_its_terminal_the_app_ends(terminal):
    os.close(terminal.outer)
    assert terminal.app.wait(30) == 129


CRASHING_INPUT = """
from cardhall.tui import cli
from cardhall.tui.terminal import driver
driver.TerminalDriver._read = lambda self: 1 / 0
cli.main([])
"""


@pytest.mark.parametrize("terminal", [[sys.executable, "-c", CRASHING_INPUT]], indirect=True)
def test_a_crash_never_exits_with_0(terminal):
    os.write(terminal.outer, b"s")
    wait_until(terminal.has_ended)
    assert terminal.app.returncode == 1
