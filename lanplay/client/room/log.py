"""All that has happened and been said, worded once as it arrives."""

from collections.abc import Iterator
from itertools import islice, takewhile

from msgspec import Struct

from lanplay.client.models import LogLine
from lanplay.client.moment import InRoom
from lanplay.client.panels import Panel
from lanplay.client.text import NOTHING, Line, say
from lanplay.client.words import log_line, title_text, words_for
from lanplay.i18n import _, language
from protocol.messages import Chat, Notice, Result
from protocol.seen import LogEntry

CHAT_FADE_SECONDS = 30
_NEWS_LINES = 8
_MOST_LINES = 500


class Log(Struct):
    entries: tuple[LogEntry, ...] = ()  # the latest, as far back as a client keeps them
    lines: tuple[LogLine, ...] = ()
    language: str = ""
    fresh: tuple[LogEntry, ...] = ()  # those that came with this update
    chat_fades_at: float = 0.0


def update(m: InRoom) -> None:
    log, entries = m.state(Log), m.seen.log
    if entries is log.entries and log.language == language():
        log.fresh = ()
        return
    told = set(map(id, log.entries))  # by identity: two passes are equal
    log.fresh = tuple(entry for entry in entries if id(entry) not in told)
    last = log.lines[-1].id if log.lines else 0
    if log.language != language():
        older = _worded(m, entries[: len(entries) - len(log.fresh)])
        log.lines = _numbered(older, last - len(older))
    log.lines = (log.lines + _numbered(_worded(m, log.fresh), last))[-_MOST_LINES:]
    log.entries, log.language = entries, language()
    if any(isinstance(entry, Chat) for entry in log.fresh):
        log.chat_fades_at = m.now + CHAT_FADE_SECONDS


def _numbered(lines: list[LogLine], after: int) -> tuple[LogLine, ...]:
    return tuple(LogLine(n, x.kind, x.line, x.speaker) for n, x in enumerate(lines, after + 1))


def _worded(m: InRoom, entries: tuple[LogEntry, ...]) -> list[LogLine]:
    return [line for entry in entries for line in _lines(m, entry) if line.line]


def _lines(m: InRoom, entry: LogEntry) -> Iterator[LogLine]:
    line = log_line(m.seen.game.name, entry) or NOTHING
    match entry:
        case Chat():
            yield LogLine(0, "chat", line, entry.name)
        case Notice("paused" | "resumed") if m.memory.teachers_pause:
            pass
        case Notice():
            yield LogLine(0, "notice", line)
        case Result():
            yield LogLine(0, "result", line)
            for player, code in zip(entry.players, entry.titles, strict=False):
                if title := title_text(entry.game, code):
                    text = _("Title for {name}: {title}.")
                    yield LogLine(0, "result", say(text, name=player.name, title=title))
        case _:
            yield LogLine(0, "event", line)


def news(m: InRoom) -> tuple[Line, ...]:
    """Back to the end of the last round. Scores are left out, since the table shows them."""
    told = [each for each in reversed(m.state(Log).lines[-60:]) if each.kind != "chat"]
    start = next((n for n, each in enumerate(told) if each.kind != "result"), 0)
    recent = takewhile(lambda each: each.kind != "result", told[start:])
    return tuple(each.line for each in islice(recent, _NEWS_LINES))


def latest_chat(m: InRoom) -> Line:
    log = m.state(Log)
    m.wake(log.chat_fades_at)
    said = (each for each in reversed(log.lines) if each.kind == "chat")
    return next(map(_quoted, said), NOTHING) if m.now < log.chat_fades_at else NOTHING


def _quoted(logged: LogLine) -> Line:
    if logged.kind != "chat":
        return logged.line
    return say("{name}: {text}", "strong", name=logged.speaker, text=logged.line)


def log_panel(m: InRoom) -> Panel:
    lines, recap = m.state(Log).lines, words_for(m.seen.game.name).rounds.recap
    ends = [0, *(after for after, each in enumerate(lines, 1) if each.kind == "result")]
    titles = {"last": _(recap)} if recap and len(ends) > 1 else {}
    tab, tabs = m.tabs(titles | {"all": _("Everything")})
    blocks = tuple(map(_quoted, lines[ends[-2] : ends[-1]] if tab == "last" else lines))
    blocks = blocks or (say(_("Nothing has happened yet."), "dim"),)
    return Panel("log", _("Log"), blocks, tabs=tabs if titles else (), from_end=True)
