"""Runs a bot that is not trusted in a process of its own, which gets only the bot's view.

The referee is the worker process, which holds the game's state. On Linux it starts a `template`
process, which imports the libraries once and forks a new process for each seat of each game. That
process runs `inside`, and the referee talks to it through `guarded_bot`.
"""
