"""`lanplay play`: practise against bots."""

from argparse import Namespace

from lanplay.app.plans import PractisePlan, practice_plan
from lanplay.cli.seat import settings_from, sit_down


def run(args: Namespace) -> int:
    settings = settings_from(args, practice_plan(args.game).settings)
    return sit_down(args, PractisePlan(settings))
