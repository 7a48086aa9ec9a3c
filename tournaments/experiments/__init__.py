"""Runs sweeps over a bot's parameters, and studies of a game's rule options."""
