"""The questions on the way to an export."""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from lanplay.errors import Failure
from lanplay.i18n import _
from lanplay.ui.replay.entry import Entry
from lanplay.ui.replay.export import export, suggested_path
from lanplay.ui.widgets.dialogs import Choice, Prompt, Question
from lanplay.ui.widgets.field import Field
from lanplay.ui.widgets.page import Dialog

_PATH_CHARS = 250


def message(title: str, text: str, then: Callable[[], None] | None = None) -> Dialog:
    return Question(title, text, Choice("enter", _("OK"), then))


class Saving:
    def __init__(
        self,
        show: Callable[[Dialog], None],
        game: str,
        entries: Callable[[], Iterable[Entry]],
        many: bool,
    ) -> None:
        self._show, self._game, self._entries = show, game, entries
        self._field = Field(str(suggested_path(game, many)), _PATH_CHARS)

    def ask(self) -> None:
        text = _("Where should the file go? It has only the cards that you could know.")
        self._show(Prompt(_("Export"), text, self._field, self._save))

    def _save(self, typed: str, overwrite: bool = False) -> None:
        path = Path(os.path.expanduser(typed.strip("\"'")))  # quotes come with a copied path
        try:
            self._show(message(_("Export"), export(path, self._game, self._entries(), overwrite)))
        except FileExistsError:
            text = _("{file} already exists.").format(file=path.absolute())
            rename = Choice("enter", _("Another name"), self.ask)
            replace = Choice("r", _("Replace it"), lambda: self._save(typed, overwrite=True))
            self._show(Question(_("Export"), text, rename, replace, Choice("escape", _("Cancel"))))
        except Failure as failure:
            self._show(message(_("Export"), str(failure), self.ask))
