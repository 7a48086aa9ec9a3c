"""What the games add up to, and the folder that keeps them."""
