"""Stores a tournament's games in a folder, and works out standings and ratings from them."""
