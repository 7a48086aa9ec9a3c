"""Plug-in bots, most of them faulty. The tests name this file in a config."""

import os
import random
import re
import sys
import time

from cardhall.ai import Bot, param
from cardhall.ai.bots.simple import Greedy, RandomBot

print("loading the plug-ins")


class First(Bot):
    """Takes the first legal action, noisily."""

    seconds: float = param(0.0, low=0.0)

    def choose(self, view, rng):
        print("thinking")
        os.write(1, b"still thinking\n")
        time.sleep(self.seconds)
        return view.legal_actions()[0]


class Dicey(Bot):
    """Rolls its own dice."""

    def choose(self, view, rng):
        return random.choice(view.legal_actions()[:5])


class Sloppy(Bot):
    """Plays well as often as it cares to."""

    care: float = param(0.2, low=0.0, high=1.0)

    def choose(self, view, rng):
        return (Greedy() if rng.random() < self.care else RandomBot()).choose(view, rng)


class Vain(Greedy):
    """Its only parameter does nothing."""

    hat: float = param(1.0, low=0.0, high=10.0)


class Faulty(Bot):
    """Goes wrong on its third decision."""

    how: str = param("raise")
    decisions = 0

    def choose(self, view, rng):
        self.decisions += 1
        if self.decisions < 3:
            return view.legal_actions()[-1]
        if self.how == "illegal":
            return "play 7y Z"
        if self.how == "exit":
            sys.exit(3)
        if self.how == "die":
            os._exit(3)
        if self.how == "hang":
            time.sleep(600)
        if self.how == "seize":  # holds the interpreter's lock, so no thread can step in
            re.fullmatch("(a+)+b", "a" * 80)
        raise ZeroDivisionError("oops")
