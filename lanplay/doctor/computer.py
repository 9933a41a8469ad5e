"""The checks that need no network."""

import os
import shutil
import sys

from lanplay.doctor.finding import Finding
from lanplay.i18n import _
from lanplay.store.folder import data_folder, draft_in, log_file

SMALLEST_COLUMNS, SMALLEST_ROWS = 80, 24


def check_folder() -> Finding:
    """A folder that is not there yet is left unmade: the place where it would go is tried."""
    folder = data_folder().absolute()
    facts: dict[str, object] = {"folder": str(folder), "log": str(log_file().absolute())}
    try:
        nearest = next((path for path in (folder, *folder.parents) if path.exists()), folder)
        draft = draft_in(nearest)
        try:
            draft.write_bytes(bytes(4096))
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        summary = _("Nothing can be saved in {folder}: {reason}.")
        fix = _("Free some space, make the folder writable, or set LANPLAY_HOME to another.")
        summary = summary.format(folder=folder, reason=error.strerror)
        return Finding("folder", "failed", summary, (fix,), facts)
    summary = _("Profiles and history can be saved in {folder}.").format(folder=folder)
    summary += " " + _("If a screen hits a fault, the details go to {log}.").format_map(facts)
    return Finding("folder", "ok", summary, facts=facts)


def check_terminal() -> Finding:
    if not sys.stdout.isatty():
        return Finding("terminal", "untested", _("The output is not going to a terminal."))
    columns, rows = shutil.get_terminal_size()
    facts: dict[str, object] = {"columns": columns, "rows": rows, "encoding": sys.stdout.encoding}
    summary = _("The terminal has {columns} columns and {rows} rows.").format_map(facts)
    fixes = []
    if os.environ.get("TERM") == "dumb":
        fixes.append(_("It cannot draw the table: use another terminal, or lanplay --plain."))
    if columns < SMALLEST_COLUMNS or rows < SMALLEST_ROWS:
        fix = _("Make the window at least {columns} by {rows}, or use lanplay --plain.")
        fixes.append(fix.format(columns=SMALLEST_COLUMNS, rows=SMALLEST_ROWS))
    if not sys.stdout.encoding.lower().startswith("utf"):
        fixes.append(_("Set it to UTF-8 to see suits as symbols rather than letters."))
    return Finding("terminal", "warning" if fixes else "ok", summary, tuple(fixes), facts)
