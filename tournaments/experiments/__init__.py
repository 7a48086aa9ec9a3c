"""Sweeps of a bot's parameters, and studies of a game's rules."""
