"""The config, and tournaments between bots. Nothing here is public but its commands and files."""
