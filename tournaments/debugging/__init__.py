"""Runs one decision of a stored game again, in this process, for debugging a bot."""
