"""`lanplay`: the home screen."""

from argparse import Namespace

from lanplay.cli.seat import identity_from, sit_down


def run(args: Namespace) -> int:
    return sit_down(args, identity_from(args), None)
