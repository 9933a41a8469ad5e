"""Measure lanplay beside its peers and floors, all in one run, on loopback only.

python scripts/benchmark [GROUP...] [--hands pluribus.phhs]

It needs `pip install -e ".[dev,peers]"`, and Linux or macOS for its pseudo-terminals.
"""

import argparse
import os
import platform
import sys
import tempfile
from importlib import import_module
from pathlib import Path

GROUPS = (
    "engines",
    "bots",
    "verifying",
    "launches",
    "network",
    "screen",
    "host",
    "phones",
    "storage",
)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", metavar="GROUP", help=", ".join(GROUPS))
    parser.add_argument("--hands", type=Path, help="a PHH file for `verify`; else one is played")
    args = parser.parse_args()
    if unknown := set(args.groups).difference(GROUPS):
        parser.error(f"no such group: {', '.join(unknown)}")
    print(f"Python {platform.python_version()}, {platform.system()}, {os.cpu_count()} cores\n")
    print("| What | lanplay | Beside | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    for group in args.groups or GROUPS:
        with tempfile.TemporaryDirectory() as folder:
            os.environ.update(LANPLAY_HOME=folder, LANPLAY_INTERFACE="127.0.0.1", LANGUAGE="en")
            for row in import_module(group).measure(Path(folder), args):
                print(row, flush=True)
                missed |= row.missed
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
