"""A player's progress: the rivals, the rating, cups, the daily deal and puzzles.

Nothing here needs a screen.
"""
