"""People in a knock-out among bots."""
