"""`lanplay host`: open a room and sit down."""

from argparse import Namespace

from msgspec.structs import replace

from lanplay.cli.options import settings_from
from lanplay.cli.seat import sit_down
from lanplay.errors import BadUsage
from lanplay.i18n import _
from lanplay.session.plans import HostPlan, ResumePlan, host_plan
from protocol.codes import normal_code
from protocol.text import CODE_CHARS, TITLE_CHARS, clean


def run(args: Namespace) -> int:
    if args.resume:
        return sit_down(args, ResumePlan(args.game, practice=False))
    usual = host_plan(args.game)
    settings = settings_from(args, usual.settings)
    # A program has no Start button, so its table deals when it is full.
    start_at = args.start_at or (settings.seats if args.json else 0)
    if start_at > settings.seats:
        sentence = _("--start-at {people} can never be met with {seats} seats.")
        raise BadUsage(sentence.format(people=start_at, seats=settings.seats))
    settings = replace(
        settings,
        title=clean(args.room or "", TITLE_CHARS),
        start_at=start_at,
        guests=args.guests,
        phones=not args.json if args.phones is None else args.phones,
        auto_deal=settings.auto_deal or start_at > 0,
    )
    code = None if args.open else usual.code if args.code is None else _checked_code(args.code)
    return sit_down(args, HostPlan(settings, code, args.port))


def _checked_code(text: str) -> str:
    code = clean(text, CODE_CHARS + 1)
    if not normal_code(code) or len(code) > CODE_CHARS:
        sentence = _("A code has 1 to {most} letters or digits. For no code, use --open.")
        raise BadUsage(sentence.format(most=CODE_CHARS))
    return code
