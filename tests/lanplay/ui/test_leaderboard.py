import sqlite3

import pytest

from lanplay.store.boards import curves
from lanplay.ui.terminal.kit.canvas import Canvas
from lanplay.ui.leaderboard import Leaderboard
from lanplay.ui.missions import mission_line
from lanplay.ui.sheets import log_backwards
from lanplay.ui.terminal.kit.theme import Look
from lanplay.ui.terminal.kit.dialogs import Choice
from protocol.messages import Chat, Deal, Player
from tests.support.archive import ANA, BOT, archive_of, played
from tests.support.room import Party
from tests.support.scenes import room_scene


def paint(dialog, **look):
    canvas = Canvas(80, 24, Look(**look))
    dialog.draw(canvas)
    return canvas


def text(dialog, **look):
    return "\n".join(paint(dialog, **look).lines())


def click(dialog, label):
    canvas = paint(dialog)
    y, line = next((y, line) for y, line in enumerate(canvas.lines()) if label in line)
    target = canvas.target_at(line.index(label), y)
    dialog.key(target) if isinstance(target, str) else target()


@pytest.mark.parametrize("game", ["pokeran", "holdem"])
def test_a_real_match_without_an_archive(game):
    party = Party(game, auto_deal=True)
    party.host.say(Deal())
    party.play_rounds(3)
    dialog = Leaderboard(None, lambda: party.host.seen)
    assert "After 3" in text(dialog)
    assert "Today" not in text(dialog)
    dialog.key("tab")
    assert "A Ana" in text(dialog)


def test_the_end_of_a_match_offers_its_choices():
    seen, asked = room_scene("over", scores=(9, 0, -4, -5)).seen, []
    dialog = Leaderboard(None, lambda: seen, Choice("enter", "Rematch", lambda: asked.append(1)))
    assert "You win the match!" in text(dialog)
    click(dialog, "Rematch")
    assert asked and dialog.closed


def test_every_page_is_reached_by_mouse():
    alone = played(2, players=(ANA, BOT), scores=(77, -77), game="holdem")
    dialog = Leaderboard(archive_of(ANA, played(), alone), None)
    assert "This match" not in text(dialog)
    assert "Dewa Judi" in text(dialog)
    click(dialog, "Hold'em")
    assert "No rounds here yet" in text(dialog)
    click(dialog, "Practice")
    click(dialog, "All time")
    assert "+77" in text(dialog)
    click(dialog, "Missions")
    assert "20 points earned" in text(dialog)


def test_a_line_of_the_chart_can_be_followed_in_ascii():
    dialog = Leaderboard(archive_of(ANA, *map(played, range(1, 6))), None)

    def traced():
        lines = text(dialog, ascii=True, colour=False).splitlines()
        return [
            name
            for line in lines
            for name in ("Ana", "Rio", "Budi")
            if f"= {name[0]} {name}" in line
        ]

    dialog.key("3")
    assert traced() == ["Ana"]
    dialog.key("down")
    assert traced() == ["Rio"]
    click(dialog, "Budi")
    assert traced() == ["Budi"]


def test_curves_end_on_the_board_when_early_rounds_are_missing():
    archive = archive_of(ANA, played(1), played(2), played(3))
    board = archive.board("pokeran", today=True, practice=False)
    assert curves(board, archive.results_today("pokeran", practice=False)[1:])[0] == [5, 10, 15]


def test_a_crowd_with_wide_names_and_huge_scores_stays_in_the_frame():
    crowd = tuple(Player(str(n), "小麦" * 10) for n in range(30))
    scores = tuple((n - 15) * 10**11 for n in range(30))
    dialog = Leaderboard(archive_of(ANA, played(players=crowd, scores=scores)), None)
    for key in ("end", "tab", "tab", "down", "tab"):
        dialog.key(key)
        assert {row[1] + row[78] for row in paint(dialog).chars[2:22]} == {"││"}


def test_repainting_reads_nothing_until_another_window_writes(monkeypatch):
    archive = archive_of(ANA, played())
    dialog = Leaderboard(archive, None)
    before = text(dialog), mission_line(archive)
    with monkeypatch.context() as patch:
        patch.delattr(sqlite3, "connect")
        assert (text(dialog), mission_line(archive)) == before
    archive_of(ANA, played(2), played(3))
    assert "+15" in text(dialog)
    assert mission_line(archive).startswith("70 points")


def test_the_log_shows_chat():
    (line,) = log_backwards([Chat("ana", "Ana", "I <3 u")], 40)
    assert line[0][0] == "Ana: I <3 u"
