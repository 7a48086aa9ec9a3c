"""A tournament's results as Rich tables, the same in the terminal and in the app."""
