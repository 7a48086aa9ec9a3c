"""The screens for puzzles, and for second tries at one's own mistakes."""
