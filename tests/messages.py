"""Brings every language's `.po` up to date with the source: `make messages`.

`python -m tests.messages fr` begins a new one.
"""

import sys

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from cardhall.tui.text.catalogues import FOLDER
from tests.support.language import messages


def update(path):
    """A message that has gone is dropped, and a new one is left empty."""
    old = Catalog(locale=path.stem)
    if path.exists():
        with path.open("rb") as file:
            old = read_po(file)
    new = Catalog(path.stem, header_comment=old.header_comment, charset="utf-8", fuzzy=False)
    for (message, context), files in messages().items():
        known = old.get(message, context)
        text, notes = (
            (known.string, known.user_comments) if known and known.id == message else (None, ())
        )
        entry = new.add(message, text, [(each, None) for each in files], context=context)
        entry.user_comments, entry.flags = list(notes), set()
    kept = ("Language", "Plural-Forms", "MIME-Version", "Content-Type", "Content-Transfer-Encoding")
    header = "".join(f'"{key}: {value}\\n"\n' for key, value in new.mime_headers if key in kept)
    with path.open("wb") as file:
        file.write(f'{new.header_comment}\nmsgid ""\nmsgstr ""\n{header}\n'.encode())
        write_po(file, new, width=None, omit_header=True)


if __name__ == "__main__":
    for each in {*FOLDER.glob("*.po"), *(FOLDER / f"{code}.po" for code in sys.argv[1:])}:
        update(each)
