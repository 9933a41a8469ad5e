import os
import subprocess
import sys

import pytest

from lanplay.cli import main
from lanplay.client.catalog import FOLDERS
from lanplay.client.help import help_pages
from lanplay.client.text import Line


@pytest.mark.parametrize("game", FOLDERS)
@pytest.mark.parametrize("columns", [40, 80])
def test_every_page_of_the_help_is_printed_to_fit(game, columns, capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    assert main(["rules", game]) == 0
    printed = capsys.readouterr().out
    assert max(map(len, printed.splitlines())) < columns
    assert "Ctrl-C" in printed
    for title, blocks in help_pages(game):
        assert title in printed.splitlines()
        for paragraph in (str(line) for line in blocks if isinstance(line, Line)):
            assert paragraph in " ".join(printed.split())


def test_a_pipe_without_suits_gets_letters_and_no_screen_is_loaded():
    script = (
        "import sys; from lanplay.cli import main; main(['rules', 'holdem']);"
        "sys.exit('prompt_toolkit' in sys.modules)"
    )
    environ = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environ)
    assert "As Ks Qs Js 10s" in printed.decode("ascii")
