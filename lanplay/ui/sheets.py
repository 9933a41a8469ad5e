"""What can be read beside the table: the help, the log and the standings."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from lanplay.i18n import _
from lanplay.ui.canvas import Span, Text, shorten, width_of, wrap
from lanplay.ui.cards import inline
from lanplay.ui.catalog import words_for
from lanplay.ui.theme import Ink
from lanplay.ui.widgets.pager import Pager, Sheet
from lanplay.ui.words import Example, HelpPage, KeyHelp, game_title, log_text, signed
from protocol.messages import Chat, Result
from protocol.seen import Happened, LogEntry, Seen

_LOG_INKS: dict[type, Ink] = {Happened: "plain", Chat: "strong", Result: "accent"}


def help_pager(game: str) -> Pager:
    return Pager(game_title(game), help_sheets(game), "?")


def help_sheets(game: str) -> list[Sheet]:
    room_keys = (
        KeyHelp("?", _("These pages")),
        KeyHelp("u", _("The menu: everything you can do in the room")),
        KeyHelp("/", _("Chat. Enter sends, and Esc goes back to the cards")),
        KeyHelp("e", _("A quick reaction")),
        KeyHelp("l", _("The log: everything that has happened")),
        KeyHelp("=", _("The leaderboard, the chart and today's missions")),
        KeyHelp("z", _("Sit out, let a bot play for you, or come back")),
        KeyHelp(",", _("Change the settings, if you are the host")),
        KeyHelp("#", _("How each shuffle is checked, in a room with friends")),
        KeyHelp("Enter", _("Between rounds, ask for the next deal")),
        KeyHelp("Ctrl-L", _("Redraw the screen")),
        KeyHelp("Ctrl-C", _("Leave the room. It asks first")),
        _("Every button and card can be clicked."),
        _(
            "When the turn clock runs out, your time bank starts. When that is empty too, the"
            " safest move is played for you. The bank fills up again over five deals."
        ),
    )
    pages = (*words_for(game).help(), HelpPage(_("Room"), room_keys))
    return [Sheet(page.title, partial(_help_lines, page)) for page in pages]


def _help_lines(page: HelpPage, width: int) -> list[Text]:
    leads = [_lead(item) for item in page.body]
    indent = max(map(width_of, leads), default=0) + 2
    lines: list[Text] = []
    after_paragraph = False
    for item, lead in zip(page.body, leads, strict=True):
        if lines and lines[-1] and (after_paragraph or isinstance(item, str)):
            lines.append("")
        after_paragraph = isinstance(item, str)
        if isinstance(item, str):
            lines += wrap(item, width)
            continue
        for part in wrap(
            item.caption if isinstance(item, Example) else item.meaning, width - indent
        ):
            lines.append([*lead, (" " * (indent - width_of(lead)) + part, "plain")])
            lead = []
    return lines


def _lead(item: str | Example | KeyHelp) -> list[Span]:
    if isinstance(item, Example):
        return inline(item.cards)
    return [(item.keys, "accent")] if isinstance(item, KeyHelp) else []


def log_backwards(log: Sequence[LogEntry], width: int) -> Iterator[Text]:
    """The log's lines, last first, so that a short window words only what it shows."""
    for entry in reversed(log):
        ink: Ink = _LOG_INKS.get(type(entry), "dim")
        for line in reversed(wrap(log_text(entry) or "", width)):
            yield [(line, ink)]


def log_pager(seen: Callable[[], Seen]) -> Pager:
    game, log = seen().room.settings.game, seen().log

    def sheet(title: str, entries: Callable[[], Sequence[LogEntry]]) -> Sheet:
        return Sheet(title, lambda width: list(log_backwards(entries(), width))[::-1])

    sheets = [sheet(_("Everything"), lambda: seen().log)]
    ends = [0, *(after for after, entry in enumerate(log, 1) if isinstance(entry, Result))]
    if (recap := words_for(game).rounds.recap) and len(ends) > 1:
        sheets.insert(0, sheet(_(recap), lambda: log[ends[-2] : ends[-1]]))
    return Pager(_("Log"), sheets, "l", from_end=True)


def ranking(seen: Seen) -> list[tuple[int, int]]:
    """Places and seats, best first. The knocked-out come last, and equal scores share a place."""
    standings = seen.room.standings
    places = standings.places or [0] * len(standings.scores)
    merits = [(place, -score) for place, score in zip(places, standings.scores, strict=False)]
    return sorted(
        (merit[0] or 1 + sum(other < merit for other in merits), seat)
        for seat, merit in enumerate(merits[: len(seen.room.seats)])
    )


def standings_lines(seen: Seen, width: int) -> list[Text]:
    standings = seen.room.standings
    lines: list[Text] = []
    for place, seat in ranking(seen):
        score, player = standings.scores[seat], seen.room.seats[seat]
        figure = _("out") if standings.knocked_out(seat) and place > 1 else signed(score)
        figure = f" {figure:>7}"
        room = width - 5 - len(figure)
        name, mine = shorten(player.name, room - 1), player.id == seen.me
        lines.append(
            [
                (f"{'▸' if mine else ' '} {place}  ", "accent" if mine else "dim"),
                (name + " " * (room - width_of(name)), "strong" if mine else "plain"),
                (figure, "good" if score > 0 else "bad" if score < 0 else "plain"),
            ]
        )
    return lines
