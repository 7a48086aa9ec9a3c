"""Loading a bot, and running it in a process of its own."""
