"""Uses bots to help and to measure: hints, reviews, puzzles, explanations and speed."""
