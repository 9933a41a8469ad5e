"""Who is ahead in the match."""

from lanplay.client.panels import Grid, GridRow
from lanplay.client.text import score_tone, signed
from lanplay.i18n import _
from protocol.roster import is_vacant
from protocol.seen import Seen


def ranking(seen: Seen) -> list[tuple[int, int]]:
    """Places and seats, best first. The knocked-out come last, and equal scores share a place."""
    standings = seen.room.standings
    places = standings.places or [0] * len(standings.scores)
    merits = [(place, -score) for place, score in zip(places, standings.scores, strict=False)]
    return sorted(
        (merit[0] or 1 + sum(other < merit for other in merits), seat)
        for seat, merit in enumerate(merits[: len(seen.room.seats)])
        if not is_vacant(seen.room.seats[seat])
    )


def standings_grid(seen: Seen) -> Grid:
    standings, rows = seen.room.standings, []
    for place, seat in ranking(seen):
        score = standings.scores[seat]
        figure = _("out") if standings.knocked_out(seat) and place > 1 else signed(score)
        name, mine = seen.names[seat], seat == seen.seat
        rows.append(GridRow(str(place), name, (figure,), score_tone(score), mine))
    return Grid(GridRow("", _("Player"), (_("Score"),)), tuple(rows))
