"""The codec, the parsers and the record readers raise only their own errors."""

from collections import Counter

import pytest

from engine.catalog import GAMES
from engine.game import BadRecord, MalformedAction
from lanplay.store.records import game_of, read_rounds, write_rounds
from protocol import messages as m
from protocol.codec import BadFrame, decode, encode, take_frame
from tests.fuzz.mutate import mutate, mutate_bytes, mutate_text, seeded, seeds
from tests.support.past import match
from tests.support.paths import CASES
from tests.support.room import Party

each_game = pytest.mark.parametrize("name", GAMES)


def records_of(name):
    cases = [record for path in sorted(CASES.iterdir()) for record in read_rounds(path).values()]
    kept = [played.record for played in match(name, 3)]
    return [record for record in cases if record.get("variant") == GAMES[name].variant] + kept * 4


def judge(record):
    try:
        game = game_of(record)
    except BadRecord:
        return "refused"
    try:
        for seat in game.replay(record).eyes[:2]:
            assert game.replay(record, seat).frames
    except BadRecord:
        pass
    try:
        return type(game.verify(record)).__name__
    except BadRecord:
        return "refused"


@each_game
def test_the_codec(name):
    party = Party(name)
    party.host.say(m.Deal())
    party.play_rounds(1)
    messages = [*party.host.reports, m.Hello("Budi", known=party.room.state), m.Act(1, "pass")]
    frames, ends = [encode(message) for message in messages], Counter()
    for seed in seeds(4000):
        with seeded(seed) as rng:
            body = mutate_bytes(rng.choice(frames)[4:], rng)
            buffer = bytearray(len(body).to_bytes(4) + body)
            try:
                decode(take_frame(buffer), m.Request | m.Report)
                ends["read"] += 1
            except BadFrame:
                ends["refused"] += 1
    assert ends.keys() == {"read", "refused"}


@each_game
def test_the_action_parser(name):
    game, read = GAMES[name], 0
    for seed in seeds(4000):
        with seeded(seed) as rng:
            text = rng.choice(["pass", "5d 5c", "10H, A♦", "call", "raise to 2,500", "bet 50"])
            for _ in range(rng.randint(1, 3)):
                text = mutate_text(text, rng)
            try:
                action = game.parse(text)
            except MalformedAction as malformed:
                encode(m.Refused(malformed.refusal))
            else:
                read += 1
                assert game.parse(game.spell(action)) == action
    assert read


@each_game
def test_the_record_reader(name):
    records, verdicts = records_of(name), set()
    for seed in seeds(700):
        with seeded(seed) as rng:
            record = rng.choice(records)
            for _ in range(rng.choice([1, 1, 2, 3])):
                changed = mutate(record, rng)
                record = changed if isinstance(changed, dict) else record
            verdicts.add(judge(record))
    assert verdicts == {"refused", "Finished", "Unfinished", "Illegal"}


@each_game
def test_the_file_reader(name, tmp_path):
    path, verdicts = tmp_path / "rounds", set()
    write_rounds(path, records_of(name)[-1:], lone=False)
    sound = path.read_bytes()
    for seed in seeds(200):
        with seeded(seed) as rng:
            path.write_bytes(mutate_bytes(sound, rng))
            try:
                rounds = read_rounds(path)
            except BadRecord:
                verdicts.add("unreadable")
            else:
                verdicts.update(map(judge, rounds.values()))
    assert verdicts >= {"unreadable", "refused"}
