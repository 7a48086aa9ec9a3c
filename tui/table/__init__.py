"""What a game gives the table's screen, and the footer under every table."""
