"""The page as it is served. scripts/build_page.py builds it, when lanplay is installed."""

import json
from pathlib import Path

from lanplay.i18n import LANGUAGES, speaking
from lanplay.ui.web.words import page_words

BUILT = Path(__file__).with_name("built")
_KINDS = {"page.js": "text/javascript", "page.css": "text/css"}


def page_files() -> dict[str, tuple[str, bytes]]:
    """Each file's media type and bytes, by path. None at all if the page was not built."""
    if not (BUILT / "index.html").exists():
        return {}
    words = {}
    for code in LANGUAGES:
        with speaking(code):
            words[code] = page_words()
    inline = json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")
    html = (BUILT / "index.html").read_text("utf-8").replace('"WORDS"', inline).encode()
    files = {f"/{name}": (kind, (BUILT / name).read_bytes()) for name, kind in _KINDS.items()}
    return files | dict.fromkeys(("/", "/display"), ("text/html", html))
