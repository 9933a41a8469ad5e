"""What can be read beside the table: the help, the log and the leaderboard."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from lanplay.i18n import _, ngettext
from lanplay.ui.canvas import Canvas, Span, Text, shorten, width_of, wrap
from lanplay.ui.cards import inline
from lanplay.ui.catalog import words_for
from lanplay.ui.theme import Ink
from lanplay.ui.widgets.dialogs import MARGIN, WIDTH, Choice, Choosing, draw_panel
from lanplay.ui.widgets.pager import Pager, Sheet
from lanplay.ui.words import Example, HelpPage, KeyHelp, game_title, log_text, signed
from protocol.messages import Result
from protocol.seen import Happened, LogEntry, Seen


def help_pager(game: str) -> Pager:
    room_keys = (
        KeyHelp("?", _("These pages")),
        KeyHelp("l", _("The log: everything that has happened")),
        KeyHelp("=", _("The leaderboard")),
        KeyHelp("z", _("Sit out, let a bot play for you, or come back")),
        KeyHelp(",", _("Change the settings, if you are the host")),
        KeyHelp("Enter", _("Between rounds, ask for the next deal")),
        KeyHelp("Ctrl-L", _("Redraw the screen")),
        KeyHelp("Ctrl-C", _("Leave the room. It asks first")),
        _("Every button and card can be clicked."),
    )
    pages = (*words_for(game).help(), HelpPage(_("Room"), room_keys))
    sheets = [Sheet(page.title, partial(_help_lines, page)) for page in pages]
    return Pager(game_title(game), sheets, "?")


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


def log_backwards(game: str, log: Sequence[LogEntry], width: int) -> Iterator[Text]:
    """The log's lines, last first, so that a short window words only what it shows."""
    for entry in reversed(log):
        ink: Ink = "plain" if isinstance(entry, Happened) else "dim"
        for line in reversed(wrap(log_text(game, entry) or "", width)):
            yield [(line, "accent" if isinstance(entry, Result) else ink)]


def log_pager(seen: Callable[[], Seen]) -> Pager:
    game, log = seen().room.settings.game, seen().log

    def sheet(title: str, entries: Callable[[], Sequence[LogEntry]]) -> Sheet:
        return Sheet(title, lambda width: list(log_backwards(game, entries(), width))[::-1])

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


def standings_lines(seen: Seen, width: int, *, detailed: bool = False) -> list[Text]:
    standings = seen.room.standings
    lines: list[Text] = []
    for place, seat in ranking(seen):
        score, player = standings.scores[seat], seen.room.seats[seat]
        wins = _wins_text(seen, player.id) if detailed else ""
        figure = _("out") if standings.knocked_out(seat) and place > 1 else signed(score)
        figure = f" {figure:>{10 if detailed else 7}}"
        room = width - 5 - len(figure) - width_of(wins)
        name, mine = shorten(player.name, room - 1), player.id == seen.me
        lines.append(
            [
                (f"{'▸' if mine else ' '} {place}  ", "accent" if mine else "dim"),
                (name + " " * (room - width_of(name)), "strong" if mine else "plain"),
                (wins, "dim"),
                (figure, "good" if score > 0 else "bad" if score < 0 else "plain"),
            ]
        )
    return lines


def _wins_text(seen: Seen, player: str) -> str:
    wins = sum(
        result.players[seat].id == player for result in seen.results for seat in result.winners
    )
    return ngettext("{count} win", "{count} wins", wins).format(count=wins) if wins else ""


class Leaderboard(Choosing):
    def __init__(self, seen: Callable[[], Seen], *choices: Choice) -> None:
        super().__init__(*choices)
        self._seen = seen

    def key(self, key: str) -> None:
        super().key("escape" if key == "=" else key)

    def draw(self, canvas: Canvas) -> None:
        seen = self._seen()
        lines = standings_lines(seen, WIDTH - 2 * MARGIN, detailed=True)
        title = _("Final standings") if seen.room.phase == "over" else _("Leaderboard")
        inside = draw_panel(canvas, title, WIDTH, len(lines) + 4)
        canvas.put(inside.x, inside.y, shorten(_summary(seen), inside.width), "accent")
        for y, line in enumerate(lines, inside.y + 2):
            canvas.put(inside.x, y, line)
        self.draw_choices(canvas, inside)


def _summary(seen: Seen) -> str:
    if seen.room.phase != "over":
        rounds = words_for(seen.room.settings.game).rounds.count(seen.room.settled)
        return _("After {rounds}").format(rounds=rounds)
    (first, best), (second, _runner_up), *_others = ranking(seen)
    if first == second:
        return _("The match is a tie.")
    if best == seen.seat:
        return _("You win the match!")
    return _("{name} wins the match!").format(name=seen.names[best])
