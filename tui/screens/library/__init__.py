"""The screens for looking things up: saved games, the history and the rules."""
