"""Cups, in which people play a knock-out tournament among bots."""
