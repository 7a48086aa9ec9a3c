"""Defines what a bot is: the class that it extends, its parameters, and the loop that asks it."""
