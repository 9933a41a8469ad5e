"""`lanplay doctor`: find out why friends cannot connect."""

import json
from argparse import Namespace
from collections.abc import Awaitable, Callable

import trio

from lanplay.doctor import computer, network
from lanplay.doctor.finding import Finding
from lanplay.errors import Failure
from lanplay.i18n import N_, _
from lanplay.net.addresses import check_interface

_STATUSES = {
    "ok": N_("OK"),
    "warning": N_("Warning"),
    "failed": N_("Problem"),
    "untested": N_("Not tested"),
}


def run(args: Namespace) -> int:
    interface = check_interface(args.interface) if args.interface else None
    failures: list[Finding] = []

    def report(*findings: Finding) -> None:
        failures.extend(finding for finding in findings if finding.status == "failed")
        for finding in findings:
            print(_as_json(finding) if args.json else _as_text(finding), flush=True)

    report(network.check_addresses(interface), *network.check_vpn(interface))
    report(computer.check_folder(), computer.check_terminal())
    report(*trio.run(_check_network, interface), network.beyond_reach())
    if failures:
        raise Failure(failures[0].summary)
    return 0


async def _check_network(interface: str | None) -> list[Finding]:
    """All at once, because each is mostly waiting."""
    checks = network.check_discovery, network.check_port, network.check_phones, network.check_rooms
    found = {}

    async def make(check: Callable[[str | None], Awaitable[list[Finding]]]) -> None:
        found[check] = await check(interface)

    async with trio.open_nursery() as nursery:
        for check in checks:
            nursery.start_soon(make, check)
    return [finding for check in checks for finding in found[check]]


def _as_json(finding: Finding) -> str:
    keys = "check", "status", "summary", "fixes"
    return json.dumps({key: getattr(finding, key) for key in keys} | finding.facts)


def _as_text(finding: Finding) -> str:
    heading = f"{_(_STATUSES[finding.status])}: {finding.summary}"
    return "\n".join([heading, *(f"  - {fix}" for fix in finding.fixes)])
