"""The interface that a game implements to be shown, and the parts that all tables share."""
