"""Runs a bot that is a program in any language. docs/bots/programs.md describes the protocol."""
