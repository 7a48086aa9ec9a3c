"""The screens of a hosted table, for the host and for guests."""
