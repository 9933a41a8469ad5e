"""The README and the manual, followed to the letter."""

import doctest
import os
import re
import runpy
import shlex
import subprocess
import sys
from importlib import import_module

import pytest

from lanplay.cli import main
from lanplay.cli.parser import build_parser
from tests.support.paths import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
README = PAGES[0]
SOURCES = [
    path for top in ("engine", "protocol", "lanplay") for path in ROOT.glob(f"{top}/**/*.py")
]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def blocks(page, language):
    found = re.findall(r"^```(\w*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)
    return [text for kind, text in found if re.fullmatch(language, kind)]


def commands(page):
    """A command ends at a comment, or at the gap before its explanation."""
    lines = [
        re.split(r"\s{2,}", line)[0] for text in blocks(page, "sh|") for line in text.split("\n")
    ]
    return [shlex.split(line, comments=True) for line in lines if re.match("[a-z]", line)]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@each_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_every_page_is_linked():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    assert [page.name for page in PAGES[1:] if f"{page.name}" not in text] == []


def test_the_manuals_commands_are_understood():
    lines = [words[1:] for page in PAGES for words in commands(page) if words[0] == "lanplay"]
    assert len(lines) > 10
    for words in lines:
        build_parser().parse_args(["pokeran" if word == "GAME" else word for word in words])


@pytest.mark.parametrize("example", blocks(ROOT / "docs/python.md", "python"), ids=len)
def test_python_examples_run(example):
    assert "\nassert " in example
    exec(example, {})


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_the_manuals_bot_plays(game, tmp_path):
    (bot := tmp_path / "bot.py").write_text(*blocks(ROOT / "docs/bots.md", "python"))
    assert main(["arena", game, str(bot), "easy", "--deals", "5", "--jobs", "1"]) == 0


@pytest.mark.parametrize(
    "source", [path for path in SOURCES if b">>> " in path.read_bytes()], ids=lambda path: path.stem
)
def test_examples_in_docstrings(source):
    module = import_module(".".join(source.relative_to(ROOT).with_suffix("").parts))
    failed, attempted = doctest.testmod(module)
    assert attempted and not failed


@pytest.fixture(scope="module")
def readme():
    """Its three commands. `python` is this one, and the script is found from any folder."""
    if not runpy.run_path(str(ROOT / "scripts/run.py"))["is_current"]("test"):
        pytest.skip("scripts/run.py would first need the internet")
    actual = {"python": sys.executable, "scripts/run.py": str(ROOT / "scripts/run.py")}
    lines = [[actual.get(word, word) for word in words] for words in commands(README)]
    return dict(zip(("play", "test", "arena"), lines, strict=True))


@pytest.fixture
def terminal():
    pytest.importorskip("termios")
    from tests.support.terminal import Terminal

    return lambda command, env=os.environ: Terminal(command, {**env, "TERM": "xterm-256color"})


def test_the_readme_gets_a_newcomer_to_their_cards(readme, terminal):
    with terminal(readme["play"]) as window:
        window.until("What should friends call you")
        window.type("\x15Sari\r")
        window.until("Practise")
        window.type("\r")
        assert window.until("You . 13 cards")


def test_the_readme_finds_the_tests(readme):
    listed = subprocess.run([*readme["test"], "--collect-only", __file__], capture_output=True)
    assert listed.returncode == 0
    assert b"test_the_readme_finds_the_tests" in listed.stdout


def test_the_readme_seats_a_phone(readme, terminal, built_page):
    from tests.support.phone import Phone

    with terminal([*readme["play"], "host", "pokeran", "--name", "Ana", "--port", "0"]) as host:
        link = host.until(r"http://127\.0\.0\.1:\d+/#\d{6}")[0]
        with Phone(link, "Sari"):
            assert host.until(r"2  Sari")


def test_the_readmes_bot_meets_the_others(readme, tmp_path):
    (tmp_path / "mine.py").write_text(*blocks(README, "python"))
    ran = subprocess.run(readme["arena"], cwd=tmp_path, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    assert "mine.py" in ran.stdout
    assert "normal" in ran.stdout
