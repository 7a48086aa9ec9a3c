"""The screens that look back on a game: the replay, the review, and a bot's reasons."""
