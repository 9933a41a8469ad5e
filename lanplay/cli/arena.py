"""`lanplay arena`: measure bots against each other."""

import json
import os
from argparse import Namespace

from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.arena.contest import Showing, hold
from lanplay.arena.duplicate import Contest
from lanplay.arena.players import player_named
from lanplay.cli.options import with_options
from lanplay.cli.progress import Progress
from lanplay.errors import BadUsage
from lanplay.i18n import _
from protocol.settings import default_settings


def run(args: Namespace) -> int:
    game = GAMES[args.game]
    names = args.bots if len(args.bots) > 1 else [*args.bots, "normal"]
    seats = args.seats or (len(names) if len(args.bots) > 1 else game.default_seats)
    if seats < len(names):
        sentence = _("{bots} bots do not fit in {seats} seats.")
        raise BadUsage(sentence.format(bots=len(names), seats=seats))
    settings = with_options(replace(default_settings(game.name), seats=seats), args)
    for name in dict.fromkeys(names):
        player_named(name, game)
    contest = Contest(settings, (*names, *names[-1:] * (seats - len(names))), args.seed)
    progress = Progress(args.deals)
    try:
        showings = hold(contest, args.deals, args.jobs or os.cpu_count() or 1, progress.show)
    finally:
        progress.clear()
    if args.json:
        for showing in showings:
            common = {"unit": game.bots.unit, "deals": args.deals, "rounds": args.deals * seats}
            print(json.dumps(showing._asdict() | common))
    else:
        sentence = _("{deals:,} deals, each played from all {seats} seats. Results in {unit}.")
        print(sentence.format(deals=args.deals, seats=seats, unit=game.bots.unit))
        _print_table(sorted(showings, key=lambda showing: -showing.mean))
    return 0


def _print_table(showings: list[Showing]) -> None:
    rows = [(_("Bot"), _("Seats"), _("Result"), _("95% interval"), _("ms a move"))]
    rows += [
        (bot, str(seats), f"{mean:+.2f}", f"{low:+.2f} .. {high:+.2f}", f"{ms:.1f}")
        for bot, seats, mean, low, high, ms in showings
    ]
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for name, *figures in rows:
        print(name.ljust(first), *map(str.rjust, figures, widths), sep="   ")
