"""The screens of the rivals, the rating and the daily deal."""
