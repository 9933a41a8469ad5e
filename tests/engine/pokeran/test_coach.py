from random import Random

import pytest

from engine.pokeran import moves
from engine.pokeran.bots import BOTS, endgame, search
from engine.pokeran.game import Pokeran
from engine.pokeran.view import Options
from lanplay.client.pokeran.words import WORDS
from tests.support.pokeran_rounds import deal, play, to_act

GAME = Pokeran()
OTHERS = "3s 4s 6s 8s Ts Js Qs As"
STRAIGHT = deal("3c 4d 5s 6h 7c Kc Kd 2s", OTHERS)
BOMB = deal("3s 4s 6s 8s Ts Js As 2s", "9d 9c 9h 9s 3d 4c 6h 8d")
LAST_CARD = play(
    deal("3s 4s 5s 6s 7s 9d Qd", "3d 6c 8d 8c Td Kh 2s"),
    *("3s 4s 5s 6s 7s", "pass", "9d", "2s", "pass"),
)
SURE_WIN = play(
    deal("3s 4s 5s 6s 7s 9d Qd", "3d 6d 6c 8d 8c 8h 2s"),
    *("3s 4s 5s 6s 7s", "pass", "9d", "2s", "pass"),
)


@pytest.mark.parametrize(
    ("state", "move", "reason", "details"),
    [
        (deal("5d 5c", "3d 9c"), "5d 5c", "goes_out", {}),
        (play(deal("Ad 5c", "3d 9c"), "Ad"), "pass", "only_move", {}),
        (play(BOMB, "2s"), "9d 9c 9h 9s", "chain", {"seat": 0, "points": 21}),
        (LAST_CARD, "8d 8c", "blocks", {"seat": 0}),
        (deal("4d 4c 2s", "9c Jd Kh"), "2s", "clears_the_way", {}),
        (STRAIGHT, "3c 4d 5s 6h 7c", "sheds_many", {}),
        (
            play(deal(OTHERS, "3c 4d 5s 6h 7c 9d Kd 2s"), "3s"),
            "9d",
            "keeps_whole",
            {"kept": "3c 4d 5s 6h 7c"},
        ),
    ],
)
def test_a_hint_gives_its_reason(state, move, reason, details):
    advice = BOTS.advise(to_act(state))
    assert (GAME.spell(advice.action), advice.reason, advice.details) == (move, reason, details)


@pytest.mark.parametrize(("decks", "seats"), [(1, 4), (2, 5)])
def test_every_hint_of_a_round_is_legal_repeats_and_is_worded(monkeypatch, decks, seats):
    monkeypatch.setattr(search, "_EFFORT", 2000)
    monkeypatch.setattr(endgame, "_POSITIONS", 300)
    monkeypatch.setattr(endgame, "_MOST_GUESSES", 4)
    options = Options(decks=decks)
    deck = tuple(Random(1).sample(GAME.pack(options), 52 * decks))
    state, _ = GAME.start(options, GAME.opening_standings(options, seats), deck)
    while (seat := GAME.turn(state)) is not None:
        view = to_act(state)
        advice = BOTS.advise(view)
        assert advice == BOTS.advise(view)
        assert str(WORDS.reason(advice, view, "ABCDE")).startswith(
            "Play" if advice.action else "Pass"
        )
        assert (advice.reason == "only_move") <= (len(moves.legal(view)) == 1)
        state, _ = GAME.apply(state, seat, advice.action)


@pytest.mark.parametrize(
    ("state", "blunder"),
    [(play(BOMB, "2s"), "pass"), (SURE_WIN, "3d"), (STRAIGHT, "5s")],
)
def test_a_blunder_is_marked_with_the_hint(state, blunder):
    view = to_act(state)
    advice = BOTS.advise(view)
    mark = BOTS.review(view, GAME.parse(blunder))
    assert (mark.action, mark.reason) == (advice.action, advice.reason) and mark.cost > 0.5
    assert BOTS.review(view, advice.action) is None


def test_a_matter_of_taste_is_not_marked():
    view = to_act(deal("3d 4c 9h 9s Jd Qc Kh 2s", OTHERS.replace("3s", "5d")))
    assert [BOTS.review(view, GAME.parse(lead)) for lead in ("3d", "4c")] == [None, None]
