"""The strategy `program`: a bot in any language. docs/programs.md has its protocol."""
