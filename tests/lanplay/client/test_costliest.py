"""A player's costliest decisions, and what a replay's mark says that a move cost."""

from functools import partial

import pytest

from engine.bots import Advice
from engine.catalog import GAMES
from lanplay.client.holdem.hindsight import HINDSIGHT
from lanplay.client.offers import Use
from lanplay.client.room import decisions
from lanplay.client.scenes import RoomScene
from lanplay.client.units import counting_to
from lanplay.ui.plain.teller import Teller
from protocol import messages as m
from tests.support.room import Party
from tests.support.screen import Screen
from tests.support.viewer import Seated


@pytest.fixture
def reviewed(monkeypatch):
    """The views that the coach is asked about. Each move costs it more than the one before."""
    views = []

    def review(game, view, action):
        views.extend([view] * (view not in views))
        return Advice(game.fallback(view) or action, cost=10.0 + views.index(view))

    for game in GAMES.values():
        monkeypatch.setattr(type(game.bots), "review", staticmethod(partial(review, game)))
    return views


def play(party, ana, choose=None):
    """One round. Returns the views in which Ana moved."""
    target, views = party.room.state.settled + 1, []
    party.host.say(m.Deal())
    while party.room.state.settled < target:
        party.play_until(lambda: party.host.seen.my_turn or party.room.state.settled >= target)
        ana.look()
        if (seen := party.host.seen).my_turn:
            views.append(seen.view)
            legal = seen.game.spell_legal(seen.view)
            calm = choose or next((each for each in ("check", "call") if each in legal), legal[0])
            ana.use("move", calm, sure=True)
    ana.look()
    return views


def table(game="holdem", **settings):
    party = Party(game, **{"seats": 2, "auto_deal": False} | settings)
    return party, Seated(party.host)


def told(ana):
    return [str(block) for block in ana.model.panel.blocks]


@pytest.mark.parametrize("game", GAMES)
def test_the_three_costliest_are_listed_and_open_in_the_replay(game, reviewed):
    party, ana = table(game, rounds=2)
    views = play(party, ana) + play(party, ana)
    assert not reviewed  # until someone asks
    ana.use("standings")
    assert "costliest" in [button.id for button in ana.model.panel.buttons]
    ana.use("costliest")
    assert {(view.hand, view.table) for view in reviewed} >= {(v.hand, v.table) for v in views}
    assert all(view.seat == 0 and not any(getattr(view, "shown", ())) for view in reviewed)
    listed, most = told(ana), 9 + len(reviewed)
    assert [each.split()[-2] for each in listed[::2]] == [str(most - n) for n in range(3)]
    ana.use("replay", "2")
    remark = str(ana.page.remark)
    assert f"cost about {most - 1} " in remark and listed[3].endswith(remark.partition(". ")[2])
    assert ana.model.panel is None
    ana.use("list")
    assert told(ana) == listed


def test_folding_when_a_check_is_free_is_a_mistake(hasty_solver):
    party, ana = table()
    play(party, ana)
    while not any(view.price == view.bets[0] for view in play(party, ana, "fold")):
        pass
    ana.use("costliest")
    assert any("You fold. Coach: " in line for line in told(ana))


def test_with_no_clear_mistake_it_says_so(monkeypatch):
    monkeypatch.setattr(type(GAMES["holdem"].bots), "review", lambda *_move: None)
    party, ana = table()
    views = play(party, ana)
    ana.use("costliest")
    assert told(ana) == ["The coach found no clear mistake."]
    assert str(ana.model.panel.note) == f"The coach looked at {len(views)} decisions."


def test_the_largest_pots_are_kept_and_come_first(monkeypatch, reviewed):
    monkeypatch.setattr(decisions, "MOST_WAITING", 4)
    party, ana = table()
    pots = [view.pot for _round in range(4) for view in play(party, ana)]
    ana.use("costliest")
    assert [view.pot for view in reviewed] == sorted(pots, reverse=True)[:4]


def test_the_coach_stops_when_the_list_is_closed(reviewed):
    party, ana = table()
    views = play(party, ana)
    ana.viewer.use(Use("costliest"), ana.now)
    assert ana.model.panel.pending and f"0 of {len(views)}" in str(ana.model.panel.note)
    ana.viewer.use(Use("close"), ana.now)
    ana.look()
    assert len(reviewed) == 1


def test_without_aids_it_waits_for_the_end_and_outlasts_a_rematch(reviewed):
    party, ana = table(aids=False, rounds=2)
    play(party, ana)
    ana.use("costliest")
    assert "until the match is over" in ana.note and not reviewed
    play(party, ana)
    ana.use("costliest")
    listed = told(ana)
    party.host.say(m.Deal())
    ana.look()
    assert len(listed) == 6 and told(ana) == listed
    play(party, ana)
    assert "until the match is over" in told(ana)[0]


def test_moves_that_were_made_for_a_player_are_not_held_against_them():
    party, ana = table()
    party.host.say(m.Deal())
    party.play_rounds(1)
    ana.look()
    assert ana.model.offer("replay") and not ana.model.offer("costliest")


def test_a_cost_is_rounded_and_in_the_records_own_unit():
    assert str(HINDSIGHT.cost(1988.4)) == "cost about 2,000 chips"
    with counting_to(2):
        assert str(HINDSIGHT.cost(343.7)) == "cost about 3.40 chips"


def test_a_listener_hears_the_list_once_it_is_done_and_not_each_step(reviewed):
    party, ana = table()
    play(party, ana)
    teller, heard = Teller(ana.viewer, lambda: ana.now, passing=False), []
    show = ana.viewer.show
    ana.viewer.show = lambda *scene: (show(*scene), heard.extend(teller.prompts()))
    ana.use("costliest")
    assert len(reviewed) > 3 and sum("has looked at" in line for line in heard) == 1
    assert sum("cost about" in line for line in heard[-8:]) == 3


def test_at_a_small_terminal_all_three_are_in_sight_and_a_key_away(reviewed):
    party = Party("holdem", seats=2, rounds=1)
    party.host.say(m.Deal())
    with Screen(RoomScene(party.host.seen), send=party.host.say) as screen:
        while party.host.seen.room.phase != "over":
            party.play_until(lambda: party.host.seen.my_turn or party.room.state.settled)
            screen.show(RoomScene(party.host.seen))
            screen.wait(1)
            screen.press("k" if "[k Check]" in screen.text else "c")
        screen.show(RoomScene(party.host.seen))
        screen.wait(1)
        screen.press("m")
        assert screen.text.count("Coach:") == 3 and "scroll" not in screen.text
        screen.press("3")
        screen.find("Mark ")
