"""What 0.1.0 wrote and sent still opens, whole. tests/fixtures/0.1.0/README.md lists the files."""

import json
import shutil
import time
from datetime import datetime

import msgpack
import pytest

from engine.catalog import GAMES
from lanplay.cli import main
from lanplay.store.archive import Archive, last_name
from lanplay.store.identity import Identity, load_identity
from protocol import handshake
from protocol.checks import checked_room
from protocol.codec import convert, decode, encode, take_frame
from protocol.messages import Report, Request
from tests.support.paths import FIXTURES
from tests.support.seat import Seat, play_together

KEPT = FIXTURES / "0.1.0"
RECORDS = {"pokeran": KEPT / "pokeran.toml", "holdem": KEPT / "holdem.phhs"}
WIRE = [line.split() for line in (KEPT / "wire.txt").read_text().splitlines()]


def objects(text):
    return [json.loads(line) for line in text.splitlines()]


def kept(name):
    return objects((KEPT / name).read_text())


def as_known(now, then):
    """Without the keys that have been added since, which a reader must ignore."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known(now[key], then[key]) for key in now if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known, now, then))
    return now


@pytest.fixture
def home(data_folder):
    shutil.copytree(KEPT / "home", data_folder, copy_function=shutil.copyfile)
    return data_folder


@pytest.fixture
def printed(capsys):
    def run(*arguments):
        assert main([*map(str, arguments), "--json"]) == 0
        output = capsys.readouterr()
        assert not output.err
        return objects(output.out)

    return run


def through(value, kind):
    """Read as today's type, and as it would be sent on."""
    return msgpack.unpackb(encode(convert(value, kind))[4:])


@pytest.mark.parametrize(
    ("sender", "game", "kind", "frame"), WIRE, ids=["-".join(line[:3]) for line in WIRE]
)
def test_a_message_is_read_and_sent_with_every_field(sender, game, kind, frame):
    body = take_frame(bytearray.fromhex(frame))
    then = msgpack.unpackb(body)
    kinds = {"client": Request, "room": Report}.get(sender) or getattr(handshake, kind.title())
    message = decode(body, kinds)
    if kind == "room":
        message = checked_room(message)
    now = msgpack.unpackb(take_frame(bytearray(encode(message))))
    if kind == "update":
        events = {each.__struct_config__.tag: each for each in GAMES[game].event_types}
        now["view"] = through(now["view"], GAMES[game].view_type)
        now["events"] = [through(event, events[event["type"]]) for event in now["events"]]
    assert as_known(now, then) == then


def test_a_key_is_the_same_player(home):
    (stats,) = kept("stats.json")
    ana = load_identity("ana")
    assert (ana.id, ana.warning) == (stats["id"], "")
    (file,) = (KEPT / "home/identities").glob("ana-*")
    secret = bytes.fromhex(json.loads(file.read_text())["secret"])
    assert ana.sign(b"hello") == Identity.from_secret("Ana", secret).sign(b"hello")


def test_preferences_and_the_usual_name_are_remembered(home):
    chosen = {
        "language": "id",
        "four_colours": False,
        "ascii": True,
        "colour": False,
        "light": True,
        "mouse": False,
        "bell": False,
        "sort": "suit",
        "auto_pass": True,
    }
    preferences = Archive(load_identity("Budi")).preferences()
    assert {name: getattr(preferences, name) for name in chosen} == chosen
    assert last_name() == "Budi"


def test_stats_give_the_same_leaderboards_and_missions(home, printed, monkeypatch):
    then = kept("stats.json")
    noon = datetime.fromisoformat(f"{then[0]['day']}T12:00").timestamp()
    monkeypatch.setattr(time, "time", lambda: noon)
    assert as_known(printed("stats", "--name", "Ana"), then) == then


def test_history_lists_the_same_rounds(home, printed):
    then, now = kept("history.jsonl"), printed("replay", "--name", "Ana")
    for round_ in then + now:
        round_["ended"] = datetime.fromisoformat(round_["ended"])
    assert as_known(now, then) == then


@pytest.mark.parametrize("game", RECORDS)
def test_an_export_replays_with_its_names_and_seat(game, printed):
    then = kept(f"{game}-replay.jsonl")
    assert as_known(printed("replay", RECORDS[game]), then) == then


@pytest.mark.parametrize(
    ("game", "last"), [("pokeran", [-4, 4, 2]), ("holdem", [2150, 3200, 2150])]
)
def test_an_export_verifies(game, last, printed):
    verdicts = printed("verify", RECORDS[game])
    assert [(each["status"], each["matches"]) for each in verdicts] == [("finished", True)] * 5
    assert verdicts[-1]["result"] == last


@pytest.mark.parametrize("game", RECORDS)
def test_an_interrupted_round_goes_on_from_the_same_turn(game, home):
    then = kept("tables.json")[0][game]
    for journal in home.glob("tables/*/*.table"):
        if game.encode() not in journal.read_bytes():
            journal.unlink()  # `join` goes back to the latest table of any game
    with Seat("host", game, "--resume", "--name", "Ana") as ana:
        assert as_known(ana.expect("view"), then["Ana"]) == then["Ana"]
        with Seat("join", "--name", "Budi") as budi:
            assert budi.expect("turn")["legal"] == then["turn"]["legal"]
            assert as_known(budi.last("view"), then["Budi"]) == then["Budi"]
            budi.answer()
            at_host, at_follower = play_together(ana, budi, until="result")
    assert at_host == at_follower
    assert at_host["round"] == 2
