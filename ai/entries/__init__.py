"""Finds and copies an entry: all the files that a user's bot consists of."""
