"""Searching a bot's parameters."""
