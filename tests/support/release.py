"""The released lanplay, taken from git history and run on this environment's dependencies."""

import os
import subprocess
import zipfile
from io import BytesIO

import pytest

from tests.support.paths import ROOT
from tests.support.seat import Seat

COMMIT = "fe22144cd9da65ffcfa5cc629840f8a0b48cecb8"  # 0.1.0
PACKAGES = ("engine", "protocol", "lanplay")


class Release:
    def __init__(self, folder):
        self.folder = folder

    def environment(self, **more):
        """For any Python process. The safe path keeps this checkout off `sys.path`'s front."""
        return os.environ | {"PYTHONPATH": str(self.folder), "PYTHONSAFEPATH": "1"} | more

    def seat(self, *arguments, prefix=()):
        """With a data folder of its own, since it need not read what later versions write."""
        home = f"{os.environ['LANPLAY_HOME']}-released"
        return Seat(*arguments, prefix=prefix, env=self.environment(LANPLAY_HOME=home))


@pytest.fixture(scope="session")
def release(tmp_path_factory):
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    command = ["git", "archive", "--format=zip", COMMIT, *PACKAGES]
    try:
        archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    except (FileNotFoundError, subprocess.CalledProcessError):
        give_up(f"playing against 0.1.0 needs git, and a clone whose history has {COMMIT[:7]}")
    folder = tmp_path_factory.mktemp("release")
    with zipfile.ZipFile(BytesIO(archive)) as files:
        files.extractall(folder)
    return Release(folder)
