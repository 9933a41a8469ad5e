import sqlite3

import pytest

from lanplay.client.scenes import HomeScene
from lanplay.store.boards import curves
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Chat, Deal, Player
from tests.support.archive import ANA, BOT, archive_of, played
from tests.support.room import Party
from tests.support.scenes import SeatScreen, room_scene
from tests.support.screen import Screen


def leaderboard(archive, **look):
    screen = Screen(HomeScene("Ana", archive=archive), look=Look(**look))
    screen.press("=")
    return screen


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_a_real_match_without_an_archive(game):
    party = Party(game, auto_deal=True)
    party.host.say(Deal())
    party.play_rounds(3)
    with SeatScreen(party.host) as screen:
        screen.press("=")
        screen.find("After 3")
        assert "Today" not in screen.text
        screen.press("tab")
        screen.find("A Ana")


def test_the_end_of_a_match_offers_its_choices():
    with Screen(room_scene("over", scores=(9, 0, -4, -5))) as screen:
        screen.find("You win the match!")
        screen.click("Rematch")
        assert screen.sent == [Deal()]


def test_every_page_is_reached_by_mouse():
    alone = played(2, players=(ANA, BOT), scores=(77, -77), game="holdem")
    with leaderboard(archive_of(ANA, played(), alone)) as screen:
        assert "This match" not in screen.text
        screen.find("Dewa Judi")
        screen.click("Hold'em")
        screen.find("No rounds here yet")
        screen.click("Practice")
        screen.click("All time")
        screen.find("+77")
        screen.click("Missions")
        screen.find("20 points earned")


def test_a_line_of_the_chart_can_be_followed_in_ascii():
    archive = archive_of(ANA, *map(played, range(1, 6)))
    with leaderboard(archive, ascii=True, colour=False) as screen:

        def traced():
            return [name for name in ("Ana", "Rio", "Budi") if f"= {name[0]} {name}" in screen.text]

        screen.press("3")
        assert traced() == ["Ana"]
        screen.press("down")
        assert traced() == ["Budi"]
        screen.click("Rio")
        assert traced() == ["Rio"]


def test_curves_end_on_the_board_when_early_rounds_are_missing():
    archive = archive_of(ANA, played(1), played(2), played(3))
    board = archive.board("pokeran", today=True, practice=False)
    assert curves(board, archive.results_today("pokeran", practice=False)[1:])[0] == [5, 10, 15]


def test_a_crowd_with_wide_names_and_huge_scores_stays_in_the_frame():
    crowd = tuple(Player(str(n), "小麦" * 10) for n in range(30))
    scores = tuple((n - 15) * 10**11 for n in range(30))
    with leaderboard(archive_of(ANA, played(players=crowd, scores=scores))) as screen:
        for key in ("end", "tab", "tab", "down", "tab"):
            screen.press(key)
            rows = [screen.pyte.buffer[y] for y in range(2, 22)]
            assert {row[1].data + row[78].data for row in rows} == {"││"}


def test_repainting_reads_nothing_until_another_window_writes(monkeypatch):
    with leaderboard(archive_of(ANA, played())) as screen:
        before = screen.text
        with monkeypatch.context() as patch:
            patch.delattr(sqlite3, "connect")
            screen.wait(1)
            assert screen.text == before
        archive_of(ANA, played(2), played(3))
        screen.wait(1)
        screen.find("+15")
        screen.press("escape")
        screen.find("70 points")


def test_the_log_shows_chat():
    with Screen(room_scene(seen={"log": (Chat("ana", "Ana", "I <3 u"),)})) as screen:
        screen.press("l")
        assert "│  Ana: I <3 u" in screen.text
