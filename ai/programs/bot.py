"""The adapter that lets an external program play as a bot."""

import json
from collections.abc import Mapping
from random import Random
from typing import Any

from cardhall.ai.programs.channel import Channel, protocol_error
from cardhall.ai.programs.command import Command
from cardhall.ai.programs.decision import ProgramDecision
from cardhall.ai.protocol.bot import Bot
from cardhall.engine import Action, View


class ProgramBot(Bot):
    """A bot that passes each decision on to an external program.

    The program is started for the first decision, and runs for as long as this instance exists.
    """

    def __init__(self, command: Command, values: Mapping[str, object]) -> None:
        self._command, self._values = command, values
        self._channel: Channel | None = None

    def choose(self, view: View, rng: Random) -> Any:
        """Returns the program's actions as text, which the caller checks like any bot's answer."""
        return self._ask(view, rng)["action"]

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        values = self._ask(view, rng).get("values", {})
        if not isinstance(values, dict) or not {*map(type, values.values())} <= {int, float}:
            raise protocol_error("values that are not numbers by action", json.dumps(values))
        world = view.sample(rng)
        return {world.parse(notation): value for notation, value in values.items()}

    def close(self) -> None:
        """Ends the program, which otherwise happens when this instance is garbage-collected."""
        if self._channel:
            self._channel.close()
            self._channel = None

    def _ask(self, view: View, rng: Random) -> dict[str, Any]:
        channel = self._channel = self._channel or Channel(self._command)
        decision = ProgramDecision(view, rng)
        try:
            channel.send(decision.question(self._values))
            while "request" in (message := channel.receive()):
                channel.send(decision.reply(message))
            if not isinstance(message.get("action"), str | list):
                raise protocol_error("neither an action's text nor a request", json.dumps(message))
        # Stop the program, since a late answer would be taken for the answer to the next question.
        except BaseException:
            self.close()
            raise
        return message
