"""A program in a bot's place."""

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
    """Its process starts when it is first asked, and lasts as long as this instance."""

    def __init__(self, command: Command, values: Mapping[str, object]) -> None:
        self._command, self._values = command, values
        self._channel: Channel | None = None

    def choose(self, view: View, rng: Random) -> Any:
        """The action's text, which the caller checks as it does any bot's."""
        return self._ask(view, rng)["action"]

    def analyse(self, view: View, rng: Random) -> dict[Action, float]:
        values = self._ask(view, rng).get("values", {})
        if not isinstance(values, dict) or not {*map(type, values.values())} <= {int, float}:
            raise protocol_error("values that are not numbers by action", json.dumps(values))
        world = view.sample(rng)
        return {world.parse(notation): value for notation, value in values.items()}

    def _ask(self, view: View, rng: Random) -> dict[str, Any]:
        channel = self._channel = self._channel or Channel(self._command)
        decision = ProgramDecision(view, rng)
        try:
            channel.send(decision.question(self._values))
            while "request" in (message := channel.receive()):
                channel.send(decision.reply(message))
            if not isinstance(message.get("action"), str):
                raise protocol_error("neither an action's text nor a request", json.dumps(message))
        except BaseException:  # its next line might answer this question, and not the next
            channel.close()
            self._channel = None
            raise
        return message
