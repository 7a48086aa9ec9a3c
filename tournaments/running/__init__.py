"""Getting games played, on this machine or on a cluster."""
