"""Bots. The names exported here are public; see docs/bots.md."""

from cardhall.ai.bot import Bot
from cardhall.ai.parameters import param

__all__ = ["Bot", "param"]
