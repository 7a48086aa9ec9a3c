"""The player's games on disk: unfinished ones, the history, and the last setup."""
