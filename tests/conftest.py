import os

import pytest
from hypothesis import settings

from lanplay.i18n import start_language
from tests.support.paths import ROOT

# Set before any network code is imported, so that no test can reach a real network interface.
os.environ["LANPLAY_INTERFACE"] = "127.0.0.1"
os.environ["LANGUAGE"] = "en"
os.environ.pop("NO_COLOR", None)
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as in the process where bots think

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    folder = tmp_path / "lanplay-home"
    monkeypatch.setenv("LANPLAY_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    start_language("en")


@pytest.fixture
def built_page():
    if not (ROOT / "lanplay/ui/web/built/index.html").exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the page is not built")


@pytest.fixture
def hasty_solver(monkeypatch):
    """For tests of what is legal, and not of what is good."""
    from engine.holdem.bots.player import SKILLS

    for level in SKILLS:
        monkeypatch.setitem(SKILLS, level, SKILLS["normal"]._replace(work=1))
