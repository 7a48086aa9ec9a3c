"""A game in progress, and games on disk. Nothing here knows a screen."""
