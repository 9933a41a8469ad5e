"""`lanplay play`: practise against bots."""

from argparse import Namespace

from lanplay.cli.options import settings_from
from lanplay.cli.seat import sit_down
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.session.plans import PractisePlan, ResumePlan, practice_plan


def run(args: Namespace) -> int:
    if args.resume:
        return sit_down(args, ResumePlan(args.game, practice=True))
    settings = settings_from(args, practice_plan(args.game).settings)
    if settings.bots == "none":
        raise BadUsage(_("Practice needs bots. For a table of people only, host a room."))
    return sit_down(args, PractisePlan(settings))
