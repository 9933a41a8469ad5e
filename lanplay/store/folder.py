"""Where lanplay keeps its files."""

import os
from contextlib import suppress
from pathlib import Path


def data_folder() -> Path:
    """The folder may not exist yet: whoever writes there makes it."""
    if home := os.environ.get("LANPLAY_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lanplay", appauthor=False)


def create_once(path: Path, text: str) -> None:
    """A private file. It appears whole and replaces nothing, so of two windows the first wins."""
    import tempfile

    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    descriptor, draft = tempfile.mkstemp(dir=path.parent)
    try:
        with open(descriptor, "w", encoding="utf-8", newline="") as file:
            file.write(text)
            file.flush()
            os.fsync(descriptor)
        with suppress(FileExistsError):
            os.link(draft, path)
    finally:
        os.unlink(draft)
