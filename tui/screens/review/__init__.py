"""The screens that go over a game: the replay, the review and a bot's reasons."""
