"""The network that values the end of a turn, and its training by self-play."""
