"""The config, and tournaments between bots. Only the commands and the stored files are public."""
