"""The full-screen app and the command line. Nothing here decides a rule."""
