"""Bots as advisers and yardsticks: hints, reviews, explanations and speed."""
