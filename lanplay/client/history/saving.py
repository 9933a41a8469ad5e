"""The questions on the way to an export. The session writes the file, while play goes on."""

from collections.abc import Callable, Iterable
from datetime import datetime
from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec import Struct
from msgspec.structs import replace

from engine.catalog import GAMES
from engine.game import BadRecord
from lanplay.client.ledger import Ledger
from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Entry as Field
from lanplay.client.panels import Panel
from lanplay.client.scenes import Export, ReplayScene
from lanplay.client.text import literal
from lanplay.client.words import game_title
from lanplay.i18n import _

if TYPE_CHECKING:  # a room loads this file, and should not wait for those
    from lanplay.client.history.entry import Entry
    from lanplay.client.history.shelf import Shelf

_PATH_CHARS = 250


class Saving(Struct):
    export: Export | None = None
    awaited: bool = False


def allowed(m: Moment[Any]) -> bool:
    """A guest's file would land on the host's computer."""
    return bool(m.scene.archive) or isinstance(m.scene, ReplayScene)


def ledger(m: Moment[Any], book: Ledger) -> None:
    when = datetime.fromtimestamp(book.ended_at) if book.ended_at else datetime.now()
    path = f"~/{book.game}-{when:%Y%m%d-%H%M}.csv"
    m.local[Saving] = Saving(Export(path, book.game, None, ledgers=lambda: [book]))
    m.open("export")


def one(m: Moment[Any], shelf: "Shelf", entries: "list[Entry]") -> None:
    for entry in entries:
        try:
            entry.replay()
        except BadRecord as error:
            m.tell(str(error), "bad")
        else:
            _ask(
                m,
                shelf,
                entry.game or "",
                entry.label or str(entry.number),
                lambda: entries,
                many=False,
            )


def every(m: Moment[Any], shelf: "Shelf", listed: str | None) -> None:
    """Each game has a format of its own, so a file holds one game."""
    games = [game for game in GAMES if listed in (None, game) and shelf.count(game)]
    if len(games) == 1:
        latest = shelf.page(games[0], 0, 1)[0]
        _ask(m, shelf, games[0], latest.label, partial(shelf.as_played, games[0]), many=True)
    elif games:
        m.open("export_which")


def _ask(
    m: Moment[Any],
    shelf: "Shelf",
    game: str,
    label: str,
    entries: "Callable[[], Iterable[Entry]]",
    *,
    many: bool,
) -> None:
    stamp = "-".join("".join(filter(str.isalnum, word)) for word in label.split()) or "all"
    path = f"~/{game}-{stamp}{GAMES[game].suffixes[many]}"
    export = Export(path, game, lambda: (each.record for each in entries()))
    m.local[Saving] = Saving(replace(export, ledgers=lambda: shelf.ledgers(entries())))
    m.open("export")


def _save(m: Moment[Any], export: Export) -> None:
    m.local[Saving] = Saving(export, awaited=True)
    m.send(export)
    m.open("exported")


def update(m: Moment[Any]) -> None:
    """If its panel was closed meanwhile, the outcome is a note."""
    state = m.state(Saving)
    if state.awaited and (done := _outcome(m)):
        state.awaited = False
        if m.focus.panel != "exported":
            m.tell(done.sentence)


def _outcome(m: Moment[Any]) -> Any:
    answer = m.scene.answers.get("export")
    return answer.value if answer and answer.key is m.state(Saving).export else None


def panel(m: Moment[Any], shelf: "Shelf | None" = None) -> Panel | None:
    export, title = m.state(Saving).export, _("Export")
    if shelf and m.focus.panel == "export_which":
        games = (Offer("export_all", game_title(g), partial(every, m, shelf), arg=g) for g in GAMES)
        text = _("A file holds the rounds of one game. Which game?")
        return Panel("export_which", title, (literal(text),), buttons=tuple(games))
    if export is None or m.focus.panel not in ("export", "exported"):
        return None
    if m.focus.panel == "export":
        text = _("Where should the file go? It has only the cards that you could know.")
        if export.records is None:
            text = _("Where should the file go? Any spreadsheet can open it.")
        field = Field(export.path, _PATH_CHARS)
        return m.prompt(title, text, field, lambda path: _save(m, replace(export, path=path)))
    done, buttons = _outcome(m), []
    if done and done.outcome != "saved":
        buttons.append(Offer("rename", _("Another name"), m.opens("export")))
    if done and done.outcome == "exists":
        again = replace(export, overwrite=True)
        buttons.append(Offer("replace", _("Replace it"), lambda _value: _save(m, again)))
    text = done.sentence if done else _("Saving…")
    return Panel("exported", title, (literal(text),), buttons=tuple(buttons))
