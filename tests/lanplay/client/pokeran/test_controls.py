from random import Random

import pytest
from msgspec.structs import replace

from engine.bots import Advice
from engine.cards import parse_cards, spell_cards
from lanplay.client.offers import Use
from lanplay.client.scenes import Answer
from lanplay.client.viewer import Viewer
from protocol.messages import Act, Settings
from tests.support.pokeran_rounds import deal, play
from tests.support.pokeran_scenes import (
    BUDIS,
    GAME,
    MINE,
    facing_a_flush,
    scene,
    seeing,
    shuffled,
    three_handed,
)
from tests.support.viewer import Sitter


def felt(sitter):
    return sitter.model.page.table.felt


def shown(sitter):
    hand, picks = felt(sitter).hand, felt(sitter).picks
    return " ".join(spell_cards([held.card]) + "*" * (held.id in picks) for held in hand)


def moves(sitter):
    return [effect.action for effect in sitter.sent if isinstance(effect, Act)]


def test_fingers_select_and_arrange_exactly_however_often_they_say_it():
    sitter = Sitter(scene(deal("3d 7h 7h Ks", "4d 5d", decks=2)))
    _three, _seven, twin, king = (held.id for held in felt(sitter).hand)
    for _ in range(2):
        sitter.use("select", f"{twin} {king} {king}")
        sitter.use("arrange_card", f"{king} 0")
        assert shown(sitter) == "Ks* 3d 7h 7h*"


@pytest.mark.parametrize("offer", ["select", "arrange_card", "pick", "swap_suit"])
@pytest.mark.parametrize("value", ["", "x", "999 0", "12 -1", "12 99", "12 ²", "{x"])
def test_nonsense_moves_no_card(offer, value):
    sitter = Sitter(scene(deal("3c 5d", "4d 6d")))
    sitter.use(offer, value)
    assert shown(sitter).replace("*", "") == "3c 5d"


def test_sorting_tidies_first_and_then_switches():
    sitter = Sitter(scene(deal("3s 4d 5c", "4h 6d")))
    sitter.use("arrange_card", f"{felt(sitter).hand[0].id} 2")
    for value, order in ("", "3s 4d 5c"), ("", "4d 5c 3s"), ("suit", "4d 5c 3s"), ("", "3s 4d 5c"):
        sitter.use("sort", value)
        assert shown(sitter) == order


@pytest.mark.parametrize(
    ("typed", "note"),
    [
        ("main 9d 9c 9s Jd jack of hearts", ""),
        ("9d 9h", "The hand does not hold 9♥."),
        ("9d 9c", "PAIR of nines. It takes five cards or a bomb to beat this flush."),
        ("nines", "“nines” is not a card."),
    ],
)
def test_a_typed_play_is_judged_as_it_was_typed(typed, note):
    sitter = Sitter(scene(facing_a_flush()))
    sitter.use("pick", "k")
    sitter.use("move", typed)
    assert str(sitter.model.note) == note
    assert moves(sitter) == ([] if note else ["9d 9c 9s Jd Jh"])


@pytest.mark.parametrize(
    ("sat", "typed", "note"),
    [
        (scene(three_handed()), "Ks", "It is not your turn."),
        (scene(deal(MINE, BUDIS)), "pass", "The leader must play and cannot pass."),
        (scene(deal(MINE, BUDIS), paused=True), "3c", "The game is paused."),
    ],
)
def test_a_move_that_cannot_be_made_now_says_why(sat, typed, note):
    sitter = Sitter(sat)
    sitter.use("move", typed)
    assert (str(sitter.model.note), sitter.sent) == (note, [])


def test_a_hint_is_the_same_each_time_and_legal():
    state = deal(MINE, BUDIS)
    sitter = Sitter(scene(state))
    sitter.use("hint")
    first = shown(sitter)
    sitter.use("clear")
    sitter.use("hint")
    assert shown(sitter) == first
    assert str(sitter.model.note).startswith("Hint: ")
    sitter.use("play")
    (move,) = moves(sitter)
    assert move in GAME.spell_legal(GAME.view(state, 0))


@pytest.mark.parametrize(
    ("offers", "played"), [([], False), (["play"], True), (["play", "undo"], False)]
)
def test_play_waits_for_the_hint_and_touching_the_cards_calls_it_off(offers, played):
    sent, sat = [], scene(deal(MINE, BUDIS))
    viewer = Viewer(sat, sent.append, 0, 0)
    for offer in ("hint", *offers):
        viewer.use(Use(offer, "", viewer.model.turn), 0)
    errand = sent.pop()
    answer = Answer(errand.key, Advice(parse_cards("Kc")))
    viewer.show(replace(sat, answers={errand.topic: answer}), 1)
    assert sent == [Act(0, "Kc")] * played


def test_without_aids_no_face_can_count_the_cards():
    sitter = Sitter(scene(facing_a_flush(), settings=Settings("pokeran", aids=False)))
    sitter.use("unseen")
    assert "switched off" in str(sitter.model.note)
    assert felt(sitter).unseen is sitter.model.panel is None


def test_a_replay_offers_only_a_look():
    sitter = Sitter(replace(scene(facing_a_flush()), replaying=True))
    offered = {offer.id for offer in sitter.model.offers}
    assert offered & {"unseen", "play", "pass", "select"} == {"unseen"}


@pytest.mark.parametrize(("seats", "decks"), [(2, 1), (3, 2), (4, 1), (8, 2)])
def test_whatever_is_used_whenever_only_legal_moves_go_out(seats, decks):
    rng, state = Random(seats), shuffled(seats, decks=decks, open_with_lowest=True)
    sitters = {seat: Sitter(seeing(scene(state, seat), view=None)) for seat in (0, 1, None)}
    mine = "play pass clear sort next_play previous_play bomb pick swap_suit undo unseen close"
    uses = [*mine.split(), "hand", "table", "moves", "move"]
    made = 0
    while True:
        for seat, sitter in sitters.items():
            for _ in range(2):
                offer = rng.choice(uses)
                sitter.use(offer, rng.choice(["5", "3d", "pass"]) * (offer in ("pick", "move")))
                assert set(moves(sitter)) <= set(GAME.spell_legal(GAME.view(state, seat)))
                made += len(moves(sitter))
                sitter.sent.clear()
                sitter.show(scene(state, seat))
        if state.public.turn is None:
            break
        view = GAME.view(state, state.public.turn)
        state = play(state, GAME.spell(GAME.random_action(view, rng)))
        for seat, sitter in sitters.items():
            sitter.show(scene(state, seat))
    assert made
