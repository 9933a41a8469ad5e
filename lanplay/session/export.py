"""Writing past rounds to a file in their game's own format."""

from collections.abc import Iterable
from itertools import chain, islice
from pathlib import Path
from typing import Any

from engine.catalog import GAMES
from lanplay.errors import Failure
from lanplay.i18n import _, ngettext, number
from lanplay.store.records import write_rounds


def export(
    path: Path, game: str, rounds: Iterable[dict[str, Any] | None], overwrite: bool = False
) -> str:
    """Returns a sentence on what was saved where. Raises FileExistsError or Failure."""
    records = filter(None, rounds)
    first = list(islice(records, 2))
    if not first:
        raise Failure(_("There are no recorded rounds to export."))
    one, many = GAMES[game].suffixes
    suffix = path.suffix.lower()
    if len(first) > 1 and suffix == one != many:
        sentence = _("A {one} file holds only one round. For several, end the name with {many}.")
        raise Failure(sentence.format(one=one, many=many))
    lone = len(first) == 1 and not suffix == many != one
    try:
        if path.is_dir():
            raise Failure(_("{file} is a folder. Add a name for the file.").format(file=path))
        count = write_rounds(path, chain(first, records), lone=lone, overwrite=overwrite)
    except FileExistsError:
        raise
    except OSError as error:
        sentence = _("Cannot write {file}: {cause}.")
        raise Failure(sentence.format(file=path, cause=error.strerror)) from None
    sentence = ngettext("Saved {count} round to {file}", "Saved {count} rounds to {file}", count)
    return sentence.format(count=number(count), file=path.absolute())
