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
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a pipe on Windows lacks most of Unicode
    args = build_parser().parse_args(argv)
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
        if not all(map(_is_broken_pipe, errors.exceptions)):
            raise
        # The reader has gone, as `head` does. Python's last flush must not complain of it.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    return status


def _is_broken_pipe(error: Exception) -> bool:
    if isinstance(error, ExceptionGroup):
        return all(map(_is_broken_pipe, error.exceptions))
    invalid = isinstance(error, OSError) and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or (invalid and sys.platform == "win32")
