"""Where lanplay keeps its files."""

import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO


def data_folder() -> Path:
    """The folder may not exist yet: whoever writes there makes it."""
    if home := os.environ.get("LANPLAY_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lanplay", appauthor=False)


def draft_in(folder: Path) -> Path:
    """A name that nobody has. On Windows, `tempfile` may retry a forbidden folder for hours."""
    return folder / f".lanplay-{os.urandom(8).hex()}"


def create_once(path: Path, text: str) -> None:
    """A private file. It appears whole and replaces nothing, so of two windows the first wins."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = draft_in(path.parent)
    draft.touch(mode=0o600, exist_ok=False)
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            force_to_disk(file)
        try:
            os.link(draft, path)
        except OSError:
            if not path.exists():  # a memory stick or a shared drive has no hard links
                draft.rename(path)
    finally:
        _discard(draft)


def force_to_disk(file: BinaryIO) -> None:
    file.flush()
    os.fsync(file)
    if sys.platform == "darwin":  # where that leaves it in the drive's own cache
        import fcntl

        with suppress(OSError):  # a network drive cannot do it
            fcntl.fcntl(file, fcntl.F_FULLFSYNC)


def put_in_place(draft: Path, path: Path) -> None:
    """While a virus scanner has either file open, Windows lets it be written but not renamed."""
    try:
        draft.replace(path)
    except PermissionError:
        shutil.copyfile(draft, path)
        _discard(draft)


def _discard(draft: Path) -> None:
    with suppress(FileNotFoundError, PermissionError):
        draft.unlink()


def log_file() -> Path:
    """Where lanplay's own faults are written down."""
    return data_folder() / "faults.log"
