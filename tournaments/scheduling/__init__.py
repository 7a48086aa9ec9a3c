"""Decides who plays whom, and on which deals."""
