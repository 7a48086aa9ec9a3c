"""The player's profile: rating and accuracy, opponents, trophies, and the costliest ideas."""
