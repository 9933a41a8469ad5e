"""The table's words and aids follow its own rules."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from engine.cards import parse_cards, spell_cards
from engine.game import Illegal
from engine.pokeran import rules
from engine.pokeran.moves import judge
from engine.pokeran.options import PRESETS
from lanplay.cli import main
from lanplay.client.pokeran.words import WORDS
from lanplay.client.words import log_line, refusal_text
from protocol.seen import Happened
from tests.support.pokeran_rounds import any_options, deal, play, to_act
from tests.support.pokeran_scenes import GAME, NAMES, scene
from tests.support.viewer import Sitter

MINE = "3d 3c 3h 3s 4d 5d Qc Kc Ac 2c"
THEIRS = "4s 6d 6c 6h 6s 7h 8h 9h Ts 2s"


def felt(state, seat=0):
    return Sitter(scene(state, seat)).page.table.felt


def log(state, move):
    state, events = rules.apply(state, state.public.turn, parse_cards(move))
    lines = (log_line("pokeran", Happened("pokeran", e, NAMES, None, state.public)) for e in events)
    return [str(line) for line in lines if line]


@pytest.mark.parametrize(
    ("options", "lead", "move", "reason"),
    [
        ({}, "4s", "3d 3c", "It takes a higher single or a bomb to beat this play."),
        ({"bombs": "none"}, "4s", "3d 3c", "It takes a higher single to beat this play."),
        ({"bombs": "none"}, "6d 7h 8h 9h Ts", "3d", "It takes five cards to beat this straight."),
        ({"bombs": "none"}, "4s", "3d 3c 3h 3s", "Four of a kind needs a fifth card."),
        ({"bombs": "none"}, "4s", "3d 3c 3h 4d", "Four cards make no play, except"),
        ({"bombs": "five"}, "6d 6c 6h 6s 4s", "2c", "Only a higher bomb beats a bomb."),
        ({"triples": False}, "4s", "3d 3c 3h", "At this table, three of a kind needs a pair"),
        ({"triples": False}, "4s", "3d 3c 4d", "Three cards make no play at this table."),
        ({}, "4s", "Ac 2c 3d 4d 5d", "A 2 cannot be in a straight."),
        ({"straights": "two_high"}, "4s", "Ac 2c 3d 4d 5d", "Straights run from 3-4-5-6-7 up to J"),
        ({"straights": "two_low"}, "4s", "Qc Kc Ac 2c 3d", "Straights run from A-2-3-4-5 up to 10"),
    ],
)
def test_a_refusal_offers_only_what_the_table_has(options, lead, move, reason):
    record = {"variant": "pokeran", "leader": 2, "hands": [MINE, THEIRS], **options}
    verdict = GAME.verify(record | {"actions": [f"p2 {lead}", f"p1 {move}"]})
    assert isinstance(verdict, Illegal)
    assert refusal_text("pokeran", verdict.refusal).startswith(reason)


@pytest.mark.parametrize("seed", range(12))
def test_every_example_in_the_help_can_be_led_and_is_what_it_is_called(seed):
    options = replace(any_options(Random(seed)), decks=2, open_with_lowest=False)
    examples = [line for _, page in WORDS.rules(options) for line in page if type(line) is tuple]
    for cards, caption in examples:
        combo = judge(to_act(deal(cards, cards, **options.spelled())), parse_cards(cards))
        called = caption.upper().startswith(combo.kind.name.replace("_", " "))
        assert combo.trumps if caption.startswith("Bomb") else called


def test_the_printed_rules_are_those_that_were_set(capsys):
    sets = [f"--set={key}={value}" for key, value in PRESETS["pusoy_dos"].items()]
    assert main(["rules", "pokeran", *sets]) == 0
    text = " ".join(capsys.readouterr().out.split())
    assert re.search("Keriting.*Sekop.*Hati.*Wajik", text)
    assert not re.findall(r"(?i)a bomb|chain|never a 2|sit out the rest|first place", text)


def test_sorting_and_picking_follow_the_order_of_suits():
    sitter = Sitter(scene(deal("3d 3c 3h 3s 4d 4c", "5d 5c 5h 5s 6d 6c", suits="cshd")))

    def held(only_picked=False):
        now = sitter.page.table.felt
        return spell_cards([h.card for h in now.hand if h.id in now.picks or not only_picked])

    assert (held(), sitter.page.table.felt.suit_order) == ("3c 3s 3h 3d 4c 4d", (1, 3, 2, 0))
    sitter.use("sort", "suit")
    assert held() == "3c 4c 3s 3h 3d 4d"
    sitter.use("pick", "3")
    sitter.use("swap_suit", "up")
    assert held(only_picked=True) == "3s"


def test_a_low_straight_is_laid_out_from_its_ace():
    state = deal(MINE, THEIRS, straights="two_low")
    assert log(state, "3d 4d 5d Ac 2c") == ["Ayu plays A♣ 2♣ 3♦ 4♦ 5♦ (straight)."]
    shown = felt(play(state, "3d 4d 5d Ac 2c"))
    assert spell_cards(shown.table) == "Ac 2c 3d 4d 5d"
    assert "STRAIGHT to 5♦" in str(shown.caption)


def test_five_cards_are_a_bomb_with_no_chain():
    state = play(deal(MINE, THEIRS, leader=1, bombs="five"), "2s")
    sitter = Sitter(scene(state))
    sitter.use("bomb")
    advice = "BOMB, FOUR OF A KIND, threes: beats the single. Leaves you 5 cards."
    assert str(sitter.page.table.felt.advice) == advice
    shown = felt(play(state, "3d 3c 3h 3s 4d"))
    assert shown.bomb and not shown.chain
    assert not Sitter(scene(deal(MINE, THEIRS, bombs="none"))).model.offer("bomb")


def test_a_queued_pass_is_taken_back_for_a_bomb_of_five():
    state = play(deal(MINE, THEIRS, "4c 4h 5c 5h 7c 7d 8c 8d 9c 2h", leader=1, bombs="five"), "4s")
    sitter = Sitter(scene(state))
    sitter.use("pass")
    sitter.show(scene(play(state, "2h")))
    assert "taken back" in sitter.note


def test_a_pass_that_does_not_lock():
    state = play(deal("3d 4d", "5d 6d", "7d 8d", pass_locks=False), "3d", "pass")
    assert str(felt(state, 1).advice) == "You passed. If someone plays, you are back in."
    assert not Sitter(scene(play(state, "7d"), 1)).page.table.seats[1].part.out


def test_cards_left_and_their_multipliers_stand_in_for_places():
    state = deal("3d 3c 2d 2c", "4d 5d 6d 7d", "4c 5c 6c 7c", scoring="cards")
    state = play(state, "3d", "4d", "pass", "2d", "pass", "3c", "pass", "pass")
    assert log(state, "2c")[1:] == [
        f"Ayu wins the round. Left in hand: Budi 3 cards ×2, {NAMES[2]} 4 cards ×3."
    ]
    shown = felt(play(state, "2c"), 2)
    rows = [(row.rank, *row.figures) for row in shown.result.rows]
    assert rows == [("0 cards", "+18"), ("3 cards ×2", "-6"), ("4 cards ×3", "-12")]
    assert "each card costs 3" in str(shown.advice)


def test_a_bomb_that_empties_the_hand_opens_no_chain_when_cards_count():
    state = deal("3d 3c 3h 3s", "4d 5d 6d 2s", leader=1, scoring="cards")
    sitter = Sitter(scene(play(state, "2s")))
    sitter.use("bomb")
    assert str(sitter.page.table.felt.advice).endswith("That takes you out!")
