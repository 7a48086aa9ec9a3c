"""A real terminal, with a server of its own."""

import os
import subprocess
import time


class Tmux:
    def __init__(self, socket):
        self._command = ["tmux", "-u", "-S", socket, "-f", os.devnull]

    def __call__(self, *words):
        return subprocess.run([*self._command, *words], capture_output=True, text=True).stdout

    def find(self, text):
        lines = enumerate(self("capture-pane", "-p").splitlines())
        return next(((line.index(text), y) for y, line in lines if text in line), None)

    def wait_for(self, text, *, there=True):
        deadline = time.monotonic() + 30
        while bool(place := self.find(text)) != there:
            if time.monotonic() > deadline:
                raise TimeoutError(self("capture-pane", "-p"))
            time.sleep(0.002)
        return place

    def click(self, place, answer, *, there=True):
        """Seconds from the click until `answer` has come or gone."""
        report = f"\x1b[<0;{place[0] + 1};{place[1] + 1}"
        time.sleep(0.6)  # or two would make a double click
        began = time.perf_counter()
        self("send-keys", "-l", f"{report}M{report}m")
        self.wait_for(answer, there=there)
        return time.perf_counter() - began
