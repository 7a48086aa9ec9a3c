"""Who plays whom, on which deals."""
