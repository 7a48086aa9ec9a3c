"""The screens that set up a tournament between bots, follow it, and show its results."""
