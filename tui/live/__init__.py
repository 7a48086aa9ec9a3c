"""A game in progress. Nothing here knows a screen."""
