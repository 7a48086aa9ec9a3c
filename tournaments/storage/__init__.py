"""Knows where Cardhall's files are, and reads and writes them safely."""
