"""Rows as CSV and as Markdown."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

Rows = Iterable[Sequence[object]]
"""The first is the header."""


def write_csv(rows: Rows, file: TextIO, *, decimal_comma: bool) -> None:
    """Where the comma is the decimal sign, spreadsheets expect a semicolon between columns."""
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerows([_csv_cell(cell, decimal_comma) for cell in row] for row in rows)


def write_markdown(rows: Rows, file: TextIO) -> None:
    for number, row in enumerate(rows):
        file.write(f"| {' | '.join(map(_escaped, row))} |\n")
        if number == 0:
            file.write(f"|{'---|' * len(row)}\n")


def _csv_cell(cell: object, decimal_comma: bool) -> object:
    if isinstance(cell, float) and decimal_comma:
        return str(cell).replace(".", ",")
    formula = isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r"))
    return f"'{cell}" if formula else cell


def _escaped(cell: object) -> str:
    if not isinstance(cell, str):
        return str(cell)
    # An underscore between two letters or digits starts no emphasis.
    markup = r"[\\`*\[\]<>|~&$:@]|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(markup, r"\\\g<0>", " ".join(cell.splitlines()))
