"""`lanplay`: the home screen."""

from argparse import Namespace

from lanplay.cli.seat import sit_down


def run(args: Namespace) -> int:
    return sit_down(args, None)
