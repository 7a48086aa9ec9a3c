"""Entering a cup, following it, and the shelf of past ones."""
