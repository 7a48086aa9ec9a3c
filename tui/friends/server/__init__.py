"""Lets guests in, from a browser or by ssh. Only screens go out, and only input comes in."""
