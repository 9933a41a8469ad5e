import pytest
from msgspec.structs import replace

from tests.support.pokeran_rounds import deal, play
from tests.support.pokeran_scenes import BOMBER, scene, seeing
from tests.support.viewer import Sitter

MOVES = ("3s", "Ks", "2s", "8d 8c 8h 8s", "pass")


def after(moves):
    return play(deal(BOMBER, "3s 5s 6s 7s 9s 2s", leader=1), *MOVES[:moves])


def test_a_bomb_its_chain_and_the_plays_before_it():
    felt = Sitter(scene(after(4))).page.table.felt
    assert (felt.bomb, str(felt.chain)) == (True, "CHAIN: Budi stands to lose 4")
    assert [each.name for each in felt.earlier] == ["Budi", "Ayu", "Budi"]


@pytest.mark.parametrize("moves", range(len(MOVES) + 1))
@pytest.mark.parametrize("known", [0, 1])
def test_a_replay_shows_only_the_cards_that_are_known(moves, known):
    whole = replace(scene(after(moves), seat=1), replaying=True)
    view = replace(whole.seen.view, hand=whole.seen.view.hand[:known])
    sitter = Sitter(seeing(whole, view=view))
    assert tuple(held.card for held in sitter.page.table.felt.hand) == view.hand
    assert sitter.page.table.seats[1].part.backs == view.counts[1]
    for panel in ("hand", "table", "moves", "unseen"):
        sitter.use(panel)
        assert sitter.model.panel.blocks
