"""Bots. The names exported here are public; see docs/bots/README.md."""

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.protocol.parameters import param

__all__ = ["Bot", "param"]
