"""Writes rows of cells as CSV or as a Markdown table."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import TextIO

Rows = Iterable[Sequence[object]]
"""The rows of a table, of which the first is the header."""


def write_csv(rows: Rows, file: TextIO, *, decimal_comma: bool) -> None:
    """Writes rows as CSV. With `decimal_comma`, semicolons separate the columns."""
    writer = csv.writer(file, delimiter=";" if decimal_comma else ",")
    writer.writerows([_csv_cell(cell, decimal_comma) for cell in row] for row in rows)


def write_markdown(rows: Rows, file: TextIO) -> None:
    for number, row in enumerate(rows):
        file.write(f"| {' | '.join(map(escaped, row))} |\n")
        if number == 0:
            file.write(f"|{'---|' * len(row)}\n")


def _csv_cell(cell: object, decimal_comma: bool) -> object:
    """Formats a cell, and puts a quote before text that a spreadsheet would run as a formula."""
    if isinstance(cell, float) and decimal_comma:
        return str(cell).replace(".", ",")
    formula = isinstance(cell, str) and cell.lstrip(" ").startswith(tuple("=+-@\t\r"))
    return f"'{cell}" if formula else cell


def escaped(cell: object) -> str:
    """Writes a value as Markdown that shows it as plain text, on one line."""
    if not isinstance(cell, str):
        return str(cell)
    # An underscore between two letters or digits starts no emphasis, and a colon before a space
    # starts no link or emoji.
    markup = r"[\\`*\[\]<>|~&$@]|:(?! )|(?<![^\W_])_|_(?![^\W_])"
    return re.sub(markup, r"\\\g<0>", " ".join(cell.splitlines()))
