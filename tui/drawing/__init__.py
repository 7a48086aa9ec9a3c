"""Draws cards, portraits, charts and tables on a grid of terminal cells.

There are two styles. The pixel style splits each cell into two square pixels, one above the other.
The line style uses only letters and box-drawing characters.
"""
