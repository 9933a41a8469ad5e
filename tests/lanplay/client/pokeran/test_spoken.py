import re

from tests.support.pokeran_rounds import deal, play
from tests.support.pokeran_scenes import facing_a_flush, scene, shuffled
from tests.support.viewer import Sitter


def told(sitter, panel):
    sitter.use(panel)
    return list(map(str, sitter.model.panel.blocks))


def test_as_many_moves_are_listed_as_the_turn_promises():
    sitter = Sitter(scene(play(deal("3h 3s 9d", "6d 6c 6s"), "3h 3s"), seat=1))
    assert "beat it in 3 ways" in str(sitter.model.page.table.situation[-1])
    listed = re.findall("Type (.+?) for", " ".join(told(sitter, "moves")))
    assert listed == ["6d 6c", "6d 6s", "6c 6s"]


def test_a_shortened_list_of_leads_says_so():
    state = shuffled(4, decks=2)
    assert "only the weakest" in told(Sitter(scene(state, state.public.turn)), "moves")[0]


def test_the_hand_is_told_in_the_players_order():
    sitter = Sitter(scene(deal("3s 4d", "5d 6d")))
    sitter.use("sort")
    assert told(sitter, "hand") == ["Your hand, 2 cards: 4♦ 3♠."]


def test_the_table_and_the_unseen_cards():
    assert told(Sitter(scene(facing_a_flush())), "table")[:3] == [
        "On the table, from Budi: 3♥ 4♥ 8♥ 10♥ Q♥ (flush).",
        "Ayu holds 13 cards.",
        "Budi holds 8 cards.",
    ]
    assert told(Sitter(scene(facing_a_flush())), "unseen")[:2] == [
        "Not yet seen, highest first: 34 cards.",
        "Twos: hearts, clubs, diamonds.",
    ]
