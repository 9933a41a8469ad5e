"""Where the download starts. Its one program stands in for Python, in second processes too."""

import multiprocessing
import runpy
import sys
import traceback
from contextlib import suppress

from lanplay.cli import main
from lanplay.i18n import _


def start() -> int:
    multiprocessing.freeze_support()  # a worker of the arena goes no further
    match sys.argv[1:]:
        case ["-m", module, *arguments]:  # as `module_command` asks
            sys.argv[1:] = arguments
            runpy.run_module(module, run_name="__main__", alter_sys=True)
            return 0
        case [] if sys.stdin and sys.stdin.isatty():
            return _after_a_double_click()
    return main()


def _after_a_double_click() -> int:
    """The window closes with the program, and would take an error with it."""
    try:
        status = main()
    except Exception:
        traceback.print_exc()
        status = 1
    if status:
        with suppress(EOFError, KeyboardInterrupt, OSError):
            input(_("Press Enter to close."))
    return status


if __name__ == "__main__":
    sys.exit(start())
