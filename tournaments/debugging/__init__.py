"""Running one decision of a tournament again, in this process."""
