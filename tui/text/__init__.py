"""Translates messages, and builds the sentences that tell players about a game."""
