"""`lanplay play`: practise against bots."""

from argparse import Namespace

from lanplay.cli.options import settings_from
from lanplay.cli.seat import sit_down
from lanplay.session.plans import PractisePlan, ResumePlan, practice_plan


def run(args: Namespace) -> int:
    if args.resume:
        return sit_down(args, ResumePlan(args.game, practice=True))
    settings = settings_from(args, practice_plan(args.game).settings)
    return sit_down(args, PractisePlan(settings))
