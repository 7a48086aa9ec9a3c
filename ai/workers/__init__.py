"""Loads bots, and runs them in supervised worker processes."""
