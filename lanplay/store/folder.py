"""Where lanplay keeps its files."""

import os
from pathlib import Path


def data_folder() -> Path:
    """The folder may not exist yet: whoever writes there makes it."""
    if home := os.environ.get("LANPLAY_HOME"):
        return Path(home).expanduser()
    import platformdirs

    return platformdirs.user_data_path("lanplay", appauthor=False)
