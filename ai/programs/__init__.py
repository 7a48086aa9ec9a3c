"""Runs a bot that is a program in any language. docs/programs.md describes the protocol."""
