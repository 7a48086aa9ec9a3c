"""What a player comes back for, with no screen."""
