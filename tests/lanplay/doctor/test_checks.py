import socket
import sys

import pytest

from lanplay.cli import main
from lanplay.doctor import computer, fixes, network


@pytest.mark.parametrize(
    ("system", "words"),
    [
        ("win32", "Public"),
        ("darwin", "Local Network"),
        ("linux", "ufw allow 27752,27753,27754/tcp"),
    ],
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


async def test_phones_need_their_page_and_like_their_port(monkeypatch):
    async def found():
        (finding,) = await network.check_phones("127.0.0.1")
        return finding.status, finding.facts["built"], finding.facts.get("free")

    monkeypatch.setattr(network, "page_files", dict)
    assert await found() == ("warning", False, None)
    monkeypatch.setattr(network, "page_files", lambda: {"/": ("text/html", b"")})
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(network, "PHONE_PORT", other.getsockname()[1])
        assert await found() == ("warning", True, False)
    assert await found() == ("ok", True, True)
    assert any("mobile data" in fix for fix in network.beyond_reach().fixes)
