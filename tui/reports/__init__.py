"""Turns results into pictures and sentences, which the command line and the app both show."""
