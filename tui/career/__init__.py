"""What brings a player back: rivals, a rating, cups and puzzles. It needs no screen."""
