"""CSV that a spreadsheet opens as it was meant."""

import csv
import io
from collections.abc import Mapping, Sequence


def as_csv(rows: Sequence[Mapping[str, object]]) -> bytes:
    """Without the byte-order mark, Excel would not take it for UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(rows[0])
    writer.writerows(map(_cell, row.values()) for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value


def as_text(name: str) -> str:
    """An apostrophe stops a name being read as a formula, a number, a date or a truth value."""
    plain = name[:1].isalpha() and not any(char.isdigit() or char in "=;" for char in name)
    # Where semicolons part the cells, a spreadsheet may start a new one within the quotes.
    return (
        name if plain and name.lower() not in ("true", "false") else "'" + name.replace(";", ";'")
    )
