"""`lanplay join`: sit down in someone else's room."""

from argparse import Namespace

from lanplay.cli.seat import sit_down
from lanplay.session.plans import JoinPlan


def run(args: Namespace) -> int:
    choosing = not (args.where or args.json or args.code or args.watch)
    plan = JoinPlan(args.where, args.code, args.watch, browsing=choosing)
    return sit_down(args, plan)
