import sys

import pytest

from lanplay.cli import main
from lanplay.doctor import computer, fixes


@pytest.mark.parametrize(
    ("system", "words"),
    [("win32", "Public"), ("darwin", "Local Network"), ("linux", "ufw allow 27752,27753/tcp")],
)
def test_each_system_gets_its_own_fix(system, words):
    told = {each: " ".join(fixes.firewall(each)) for each in ("win32", "darwin", "linux")}
    assert [each for each in told if words in told[each]] == [system]


def test_the_folder_is_tried_without_being_made(data_folder):
    assert computer.check_folder().status == "ok"
    assert not data_folder.exists()
    data_folder.write_text("a file in the way")
    assert computer.check_folder().status == "failed"


def test_a_small_terminal_is_a_warning(monkeypatch):
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "60")
    finding = computer.check_terminal()
    assert finding.status == "warning"
    assert any("80 by 24" in fix for fix in finding.fixes)


def test_a_wrong_interface_stops_every_check(capsys):
    assert main(["doctor", "--interface", "wifi"]) == 2
    assert capsys.readouterr().out == ""
