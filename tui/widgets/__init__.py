"""Widgets that several screens share. They post messages, and the screens decide."""
