"""Writing past rounds to a file in their game's own format, and ledgers as CSV."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

from engine.catalog import GAMES
from lanplay.client.ledger import Ledger
from lanplay.errors import Failure
from lanplay.i18n import _, ngettext, number
from lanplay.store.records import new_file, write_rounds
from lanplay.store.spreadsheet import as_csv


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
    with _writing(path):
        count = write_rounds(path, chain(first, records), lone=lone, overwrite=overwrite)
    sentence = ngettext("Saved {count} round to {file}", "Saved {count} rounds to {file}", count)
    return sentence.format(count=number(count), file=path.absolute())


def export_ledgers(path: Path, ledgers: Iterable[Ledger], overwrite: bool = False) -> str:
    """Returns and raises as `export` does."""
    if not (rows := [row for ledger in ledgers for row in ledger.rows()]):
        raise Failure(_("There is no ledger to export. Only your own history keeps them."))
    with _writing(path), new_file(path, overwrite=overwrite) as file:
        file.write(as_csv(rows))
    return _("Saved the ledger to {file}").format(file=path.absolute())


def is_csv(path: Path) -> bool:
    return path.suffix.lower() == ".csv"


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        if path.is_dir():
            raise Failure(_("{file} is a folder. Add a name for the file.").format(file=path))
        yield
    except FileExistsError:
        raise
    except OSError as error:
        sentence = _("Cannot write {file}: {cause}.")
        raise Failure(sentence.format(file=path, cause=error.strerror)) from None
