"""A leaderboard as lines of text, for the screen and for `lanplay stats`."""

import hashlib
from collections import Counter
from collections.abc import Sequence

from lanplay.i18n import _
from lanplay.store.boards import Tally, places
from lanplay.ui.terminal.kit.canvas import Span, Text, shorten, width_of
from lanplay.client.catalog import words_for
from lanplay.ui.terminal.kit.theme import Ink
from lanplay.client.words import signed, title_text
from protocol.messages import Player

NARROWEST_NAME = 14


def company_text(practice: bool) -> str:
    return _("practice with bots") if practice else _("with friends")


def labels(players: Sequence[Player], me: str, width: int) -> list[str]:
    """Names cut to fit. Any that would look alike get a tag that is the same on every computer."""

    def label(player: Player, tag: str = "") -> str:
        mark = _("(bot)") if player.bot else _("(you)") if tag and player.id == me else ""
        after = "".join(f" {part}" for part in (tag, mark) if part)
        return shorten(player.name, width - width_of(after)) + after

    times = Counter(label(player).casefold() for player in players)
    return [
        label(player, _tag(player) if times[label(player).casefold()] > 1 else "")
        for player in players
    ]


def _tag(player: Player) -> str:
    return "#" + hashlib.sha256(player.id.encode()).hexdigest()[:4]


def board_lines(
    game: str, board: list[Tally], me: str, width: int, ranks: Sequence[str] = ()
) -> list[Text]:
    """A heading, then a line a player. `ranks` replaces the places that the scores give."""
    columns = [
        [_("Rounds"), *(f"{tally.rounds:,}" for tally in board)],
        [_("Wins"), *(f"{tally.wins:,}" for tally in board)],
        *(
            [title_text(game, title), *(f"{tally.titles.get(title, 0):,}" for tally in board)]
            for title in words_for(game).titles
        ),
        [_("Score"), *(signed(tally.score) for tally in board)],
    ]
    ranks = ranks or [str(place) for place in places(board)]
    lead = max(map(width_of, ranks), default=1)
    columns = [_right_aligned(column) for column in columns]
    while (room := width - lead - 4 - sum(width_of(each[0]) for each in columns)) < NARROWEST_NAME:
        if len(columns) == 1:
            break
        del columns[-2]
    names = [_("Player"), *labels([tally.player for tally in board], me, room)]

    def line(row: int, mark: str, rank: str, inks: tuple[Ink, Ink, Ink]) -> list[Span]:
        return [
            (f"{mark} {rank:>{lead}}  ", "dim" if mark == " " else "accent"),
            (names[row] + " " * (room - width_of(names[row])), inks[0]),
            ("".join(column[row] for column in columns[:-1]), inks[1]),
            (columns[-1][row], inks[2]),
        ]

    lines: list[Text] = [line(0, " ", "", ("dim", "dim", "dim"))]
    for row, (tally, rank) in enumerate(zip(board, ranks, strict=True), 1):
        mine = tally.player.id == me
        score: Ink = "good" if tally.score > 0 else "bad" if tally.score < 0 else "plain"
        inks: tuple[Ink, Ink, Ink] = "strong" if mine else "plain", "plain", score
        lines.append(line(row, "▸" if mine else " ", rank, inks))
    return lines


def _right_aligned(column: list[str]) -> list[str]:
    width = max(map(width_of, column)) + 3
    return [" " * (width - width_of(cell)) + cell for cell in column]
