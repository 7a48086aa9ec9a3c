"""The screens that look things up: saves, the history and the rules."""
