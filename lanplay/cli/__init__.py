"""The `lanplay` command. Each subcommand is a module with a `run`, imported only when used."""

import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from lanplay.cli.parser import build_parser
from lanplay.errors import Failure, first_failure
from lanplay.i18n import use_language

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    gc.set_threshold(50_000)  # at the usual 700, a tenth of the start goes on looking for garbage
    use_language(None)
    # Left alone, a pipe on Windows has a code page that lacks most of Unicode.
    encoding = "utf-8" if sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ else None
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=encoding, errors="replace")
    sys.stdin = sys.stdin or open(os.devnull)  # noqa: SIM115  # a service may start with none
    try:
        args = build_parser().parse_args(argv)
    except SystemExit as stop:  # argparse has printed the help, or what is wrong
        return int(stop.code or 0)
    args.json = args.json or bool(args.bot)
    try:
        status: int = import_module(f"lanplay.cli.{args.command or 'home'}").run(args)
        sys.stdout.flush()
    except* Failure as failures:
        failure = first_failure(failures)
        print(failure, file=sys.stderr)
        status = getattr(failure, "exit_status", 1)
    except* KeyboardInterrupt:
        status = 1
    except* OSError as errors:
        full, others = errors.split(_is_disk_full)
        if others and others.split(_is_broken_pipe)[1]:
            raise
        if full:
            print(os.strerror(errno.ENOSPC), file=sys.stderr)
        # Output has nowhere to go, as after `head`. Python's last flush must not complain of it.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    return status


def _is_disk_full(error: Exception) -> bool:
    return isinstance(error, OSError) and error.errno == errno.ENOSPC


def _is_broken_pipe(error: Exception) -> bool:
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")
