"""The ledger, and the boards that go by people."""

import csv
from random import Random

import pytest

from lanplay.client.history.shelf import ArchiveShelf
from lanplay.client.scenes import ReplayScene
from lanplay.client.text import signed
from lanplay.session.errands import _write
from lanplay.store.spreadsheet import as_text
from protocol import messages as m
from protocol.progress import MOST_POINTS, Progress
from tests.support.archive import ANA, BOT, BUDI, archive_of, played
from tests.support.room import Party
from tests.support.viewer import Seated, Sitter

GONE = m.Player("gone", '=1+"é"')
BOOK = (
    m.Account(ANA, 300, 2800, 0),
    m.Account(BUDI, -2600, 2400, 0),
    m.Account(BOT, 400, 2900, 0),
    m.Account(GONE, 1900, 4400, 0),
)


def test_a_leaver_stays_in_the_ledger_and_the_standings():
    party = Party("holdem", seats=3, pace=1.0)
    friend = party.join("friend")
    for _round in range(2):
        party.host.say(m.Deal())
        friend.say(m.Deal())
        party.play_rounds(1)
    name, won = (
        friend.seen.names[friend.seen.seat],
        friend.seen.results[-1].totals[friend.seen.seat],
    )
    friend.say(m.Leave())
    host = Seated(party.host)
    for panel in ("ledger", "standings"):
        host.use(panel)
        (row,) = (row for row in host.model.panel.blocks[1].rows if row.tag == "(left)")
        assert (row.name, row.figures[-1]) == (name, signed(won))
        assert "export" not in [button.id for button in host.model.panel.buttons]  # a guest's
    assert row.figures[0] == "2"


def test_a_past_match_opens_at_its_end_and_exports(tmp_path):
    archive = archive_of(
        ANA, played(1, game="holdem"), played(2, record=None, game="holdem", ledger=BOOK)
    )
    reader = Sitter(ReplayScene(ArchiveShelf(archive)))
    reader.use("ledger")
    best = reader.model.panel.blocks[1].rows[0]
    assert (best.name, best.tag, best.figures) == (
        GONE.name,
        "(left)",
        ("2,500", "4,400", "+1,900"),
    )
    reader.use("export")
    reader.use("ok", str(path := tmp_path / "night.csv"))
    assert [_write(reader.sent[-1]).outcome for _twice in range(2)] == ["saved", "exists"]
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    rows = csv.DictReader(path.read_text("utf-8-sig").splitlines())
    assert [(row["name"], row["left"], row["bought"], row["net"]) for row in rows] == [
        ("'" + GONE.name, "yes", "2500", "1900"),
        ("Rio", "no", "2500", "400"),
        ("Ana", "no", "2500", "300"),
        ("Budi", "no", "5000", "-2600"),
    ]


@pytest.mark.parametrize("name", ["=A1", "+1", "-1", "@x", "＝A1", "007", "May 5", "TRUE"])
def test_a_name_stays_text(name):
    assert (as_text(name), as_text("Zoë"), as_text("a;=A1")) == (f"'{name}", "Zoë", "'a;'=A1")


def test_a_long_match_is_counted_whole_in_bounded_memory():
    progress, rng, totals = Progress(), Random(1), [0]
    for number in range(1, 1_502):
        totals.append(totals[-1] + (gain := rng.randint(-9, 9)))
        result = played(number, scores=(gain, -gain, None), totals=(totals[-1], -totals[-1], 0))
        progress = progress.after(result.result)
        assert len(progress.totals) <= MOST_POINTS + 1
    assert [each["ana"] for each in progress.totals] == [*totals[::8], totals[-1]]
    assert progress.feats["ana"].titles == {"Dewa Judi": 1_501}
    assert [(each.rounds, each.wins) for each in progress.feats.values()] == [
        (1_501, 1_501),
        (1_501, 0),
        (0, 0),
    ]
