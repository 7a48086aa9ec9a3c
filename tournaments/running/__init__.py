"""Plays a tournament's games, on this machine or on a cluster."""
