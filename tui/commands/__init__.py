"""The commands. Each imports what it needs when it runs, since workers import them too."""
