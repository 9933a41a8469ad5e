import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.paths import ROOT


def python(*arguments, **options):
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **options)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    built = python("-m", "hatchling", "build", "-t", "wheel", "-d", folder, cwd=ROOT)
    assert built.returncode == 0, built.stderr
    return next(folder.glob("*.whl"))


def test_the_wheel_holds_every_file(wheel):
    sources = {
        path.relative_to(ROOT).as_posix()
        for package in ("engine", "protocol", "lanplay")
        for path in (ROOT / package).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == sources


def test_the_version_is_the_wheels(wheel):
    assert python("-m", "lanplay", "--version").stdout.split() == wheel.name.split("-")[:2]


def test_the_installed_command_deals_outside_the_checkout(wheel, tmp_path):
    site = tmp_path / "site"
    pip = python("-m", "pip", "install", "--no-index", "--no-deps", "--target", site, wheel)
    assert pip.returncode == 0, pip.stderr
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = python("-c", "import lanplay; print(lanplay.__file__)", **outside)
    assert Path(where.stdout.strip()).is_relative_to(site)

    command = [
        shutil.which("lanplay", path=site / "bin"),
        "play",
        "pokeran",
        "--json",
        "--pace",
        "0",
    ]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, **pipes, **outside) as game:
        dealt = any(b'"hand"' in line for line in game.stdout)
        game.kill()
    assert dealt


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "scripts").mkdir()
    shutil.copy(ROOT / "scripts/run.py", tmp_path / "scripts")
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    return tmp_path


def test_an_old_python_is_told_what_is_needed(checkout):
    pretend = "import sys, runpy; sys.version_info = (3, 9); "
    ran = python("-c", pretend + "runpy.run_path('scripts/run.py', {}, '__main__')", cwd=checkout)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "needs Python 3.11 or newer" in ran.stderr
    assert not (checkout / ".venv").exists()


def test_an_interrupted_set_up_starts_over_and_says_when_it_is_offline(checkout):
    debris = checkout / ".venv/lib/half-written"
    debris.mkdir(parents=True)
    (checkout / ".venv/lanplay-unfinished").touch()
    offline = os.environ | {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(checkout)}
    ran = python(checkout / "scripts/run.py", "rooms", env=offline)
    assert (ran.returncode, ran.stdout) == (1, "")
    assert "Check your internet connection" in ran.stderr
    assert not debris.exists()
