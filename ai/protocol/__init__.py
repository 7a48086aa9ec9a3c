"""What a bot is: the class that it extends, and its parameters."""
