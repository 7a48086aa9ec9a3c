"""The screens of a game: setting it up, playing it, and its lesson."""
