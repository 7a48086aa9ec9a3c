"""The screens for work on bots: the bot lab and tournaments."""
