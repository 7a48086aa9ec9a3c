"""The screens that lead to all others: the home screen, each game's page, and the bot arena."""
