"""The real application, driven by keys and the mouse, over hands played by the real rules."""

from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from engine.bots import Advice
from engine.holdem.view import Action
from lanplay.client.holdem.felt import wins
from lanplay.client.scenes import RoomScene
from lanplay.client.text import card_text, cards_text
from lanplay.ui.terminal.kit.theme import Look
from protocol.messages import Chat, Deal
from tests.support.holdem_hands import GAME, Hand, a_pot_each, acts, walk
from tests.support.room import Party
from tests.support.screen import Screen


@pytest.fixture
def sit():
    with ExitStack() as stack:

        def sit(hand, seat, *size, **how):
            screen = stack.enter_context(Screen(hand.scene(seat), *size, **how))
            screen.wait(1)
            return screen

        yield sit


def actions(screen):
    return acts(screen.sent)


def test_practice_opens_on_the_seats_and_waits():
    scene = Hand(4).scene(0)
    seen = replace(
        scene.seen, view=None, to_act=None, room=replace(scene.seen.room, phase="between")
    )
    with Screen(RoomScene(seen, practice=True)) as screen:
        assert screen.text.count("2,500") == 4
        screen.find("Dealer: Welcome")
        screen.click("Start a hand")
        assert screen.sent == [Deal()]


@pytest.mark.parametrize("seats", [2, 6, 9])
@pytest.mark.parametrize("size", [(80, 24), (160, 50)])
@pytest.mark.parametrize("watching", [False, True])
def test_every_stack_and_pot_is_on_show(sit, seats, size, watching):
    stacks = tuple(1_000_000 + 111_111 * seat for seat in range(seats))
    hand = Hand(seats, stacks)
    me = None if watching else hand.turn
    screen = sit(hand, me, *size)
    for stack in GAME.view(hand.state, None).stacks:
        screen.find(f"{stack:,}")
    for text in ("(D)", "SB", "BB", "POT 75", "to call", "blinds 25/50"):
        screen.find(text)
    while hand.turn is not None:
        hand.play("all-in")
    screen.show(hand.scene(me))
    view = GAME.view(hand.state, None)
    assert len(view.pots) == seats - 1
    shown, told = "", wins(hand.scene(me).seen)
    for _win in told:
        screen.press("tab")
        shown += screen.text
    assert all(str(win.sentence) in shown for win in told)
    assert 3 <= screen.text.count("╔") <= 7
    if size == (80, 24):
        for card in (card for seat in view.live if seat != me for card in view.shown[seat]):
            screen.find(card_text(card))
    screen.press("l")
    screen.find("Hand 1:")


@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ("r enter", 250),
        ("r 2,500 enter", 2500),
        ("r h enter", 338),
        ("r up up down enter", 300),
        ("r 2 k enter", 2000),
        ("2.5k enter", 2500),
        ("r r 2 r b enter", 2000),
        ("r 1juta enter", 1_000_000),
        ("r 2 k p enter", 525),
        ("r 9999 backspace enter", 999),
    ],
)
def test_raising_by_typing_fractions_and_steps(sit, keys, total):
    hand = Hand(6, (2_000_000,) * 6).play("raise 150")
    screen = sit(hand, hand.turn)
    screen.press(*keys.split())
    assert actions(screen) == [f"raise {total}"]


def test_raising_by_clicks(sit):
    hand = Hand(9, stack=10_000).play("raise 150")
    screen = sit(hand, hand.turn)
    screen.click("Raise…")
    screen.find("250 to 10,000")
    screen.press("200", "enter")
    screen.find("The least is 250.")
    for text in ("pot 525", "[+]", "OK"):
        screen.click(text)
    assert actions(screen) == ["raise 575"]


@pytest.mark.parametrize("key", "fkc")
def test_no_key_but_enter_plays_from_the_raise_box(sit, key):
    hand = Hand(2).play("call")
    screen = sit(hand, hand.turn)
    screen.press("r", key, "enter")
    screen.find("Type a whole number of chips.")
    assert actions(screen) == []
    screen.press("2", "k", "enter")
    assert actions(screen) == ["raise 2000"]


@pytest.mark.parametrize(
    ("pasted", "sent"), [("1,900\r\n", ["raise 1900"]), ("0" * 12 + "20000", []), ("fold", [])]
)
def test_a_paste_goes_into_the_box(sit, pasted, sent):
    hand = Hand(2)
    screen = sit(hand, hand.turn)
    screen.press("r")
    screen.paste(pasted)
    assert actions(screen) == []
    screen.press("enter")
    assert actions(screen) == sent


@pytest.mark.parametrize(
    ("burst", "sent"), [("r2k\r", ["raise 2000"]), ("hi, can we pause", []), ("2 cards?\r", [])]
)
def test_keys_that_come_together_play_only_if_they_spell_a_raise(sit, burst, sent):
    hand = Hand(2)
    screen = sit(hand, hand.turn)
    screen.type(burst)
    assert actions(screen) == sent


def test_a_raise_typed_too_soon_is_no_early_check(sit):
    hand = Hand(2)
    me = 1 - hand.turn
    screen = sit(hand, me)
    screen.press("r2k", "enter")
    screen.find("You can raise when it is your turn.")
    screen.show(hand.play("call").scene(me))
    assert actions(screen) == []


def test_a_hint_covers_the_odds_and_starts_the_raise(sit, monkeypatch):
    monkeypatch.setattr(type(GAME.bots), "advise", lambda *_given: Advice(Action("raise", 1234)))
    hand = Hand(2)
    screen = sit(hand, hand.turn)
    screen.press("o")
    screen.find("Chance to win")
    screen.press("h")
    screen.find("Hint: Raise to 1,234")
    screen.press("r")
    screen.find("100 to 2,500")
    screen.press("enter")
    assert actions(screen) == ["raise 1234"]


def test_a_long_hint_is_shown_whole_and_the_chat_stays(monkeypatch):
    advice = Advice(Action("check"), "showdown", {"mix": (("check", 7), ("raise", 3))})
    monkeypatch.setattr(type(GAME.bots), "advise", lambda *_given: advice)
    hand = Hand(2)
    seen = hand.scene(hand.turn).seen
    with Screen(RoomScene(replace(seen, log=(*seen.log, Chat("Budi", "Budi", "ouch"))))) as screen:
        screen.press("h")
        assert "better ones call. Check 7 times in 10, raise 3." in " ".join(screen.text.split())
        for text in ("ouch", "YOUR TURN", "[f Fold]"):
            screen.find(text)


def test_the_box_closes_with_the_turn(sit):
    hand = Hand(2).play("call")
    me = hand.turn
    screen = sit(hand, me)
    screen.press("r", "2")
    screen.show(hand.play("check").scene(me))
    screen.press("enter")
    screen.find("Bet…")
    assert actions(screen) == []


def test_the_walk_has_a_winner(sit):
    screen = sit(walk(), 2)
    screen.press("tab")
    screen.find("Budi wins. Everyone else folded.")
    screen.find("Budi takes back 50 uncalled.")


def test_all_in_is_confirmed_however_it_comes(sit):
    hand = Hand(2)
    screen = sit(hand, hand.turn)
    screen.press("a", "escape", "2500", "enter")
    screen.find("Go all-in for 2,500?")
    assert screen.sent == []
    screen.press("enter")
    assert actions(screen) == ["raise 2500"]
    caller = sit(hand.play("all-in"), hand.turn)
    caller.press("c", "c")
    assert caller.sent == []
    caller.click("Call all-in")
    assert actions(caller) == ["call"]


def test_a_free_fold_asks(sit):
    hand = Hand(2).play("call")
    screen = sit(hand, hand.turn)
    screen.press("c", "f")
    screen.find("Checking is free")
    screen.press("k", "escape")
    assert actions(screen) == []
    screen.press("f", "enter")
    assert actions(screen) == ["fold"]


@pytest.mark.parametrize(
    ("seats", "keys", "sent"),
    [
        (6, "c", ["call"]),
        (2, "k", ["check"]),
        (6, "f", ["fold"]),
        (6, "c escape", []),
        (6, "f f", []),
    ],
)
def test_deciding_early(sit, seats, keys, sent):
    hand = Hand(seats)
    me = (hand.turn + 1) % seats
    screen = sit(hand, me)
    screen.press(*keys.split())
    assert ("●" in screen.text) == bool(sent)
    screen.show(hand.play("call").scene(me))
    assert actions(screen) == sent


def test_nothing_is_sent_while_paused():
    seen = Hand(2).scene(Hand(2).turn).seen
    with Screen(RoomScene(replace(seen, room=replace(seen.room, paused=True)))) as screen:
        screen.press("r", "a", "f")
        screen.find("PAUSED · you are next")
        assert actions(screen) == []


@pytest.mark.parametrize(("seats", "size"), [(5, (80, 24)), (9, (160, 50))])
def test_every_pot_has_its_line_and_the_chat_stays(seats, size):
    seen = a_pot_each(seats).scene(0).seen
    seen = replace(seen, log=(*seen.log, Chat("Budi", "Budi", "ouch")))
    assert len(wins(seen)) > 3
    with Screen(RoomScene(seen), *size) as screen:
        screen.find("“Budi: ouch”")
        for win in wins(seen):
            screen.click(str(win.sentence))
            screen.find(f"★ {cards_text(win.fives[0])}")


def test_more_pots_than_rows_scroll():
    seen = a_pot_each(9).scene(0).seen
    with Screen(RoomScene(seen)) as screen:
        shown = ""
        for _win in wins(seen):
            screen.click("Tab shows the next.")
            shown += screen.text
    assert all(str(win.sentence) in shown for win in wins(seen))


def test_hiding_takes_the_name_of_the_hand_too(sit):
    screen = sit(Hand(6), 0)
    telling = ("♦", "♣", "♥", "♠", "High card", "Pair of")
    assert any(text in screen.text for text in telling[4:])
    screen.press("v")
    assert not any(text in screen.text for text in telling)


def test_the_knocked_out_keep_their_places(sit):
    hand = Hand(3, tournament=True)
    screen = sit(hand, 0)
    screen.find("level 1 (10 hands left)")
    seen = hand.scene(0).seen
    standings = replace(hand.standings, places=(2, 3, 0), scores=(-2500, -2500, 5000))
    for port, words in (None, "menu (u)"), (4747, "You are out of the tournament"):
        room = replace(seen.room, standings=standings, port=port)
        screen.show(RoomScene(replace(seen, view=None, room=room)))
        screen.find(words)
    screen.press("=")
    screen.find("2 out  Ayu")
    screen.find("3 out  Budi")


def test_the_small_blind_follows_the_big(sit):
    screen = sit(Hand(2), 0)
    screen.press(",")
    screen.click("Big blind")
    screen.press("left", "left", "enter")
    options = screen.sent[0].settings.options
    assert (options["small_blind"], options["big_blind"]) == (10, 20)


def test_ascii_mode_sends_only_ascii(sit):
    hand = Hand(2)
    screen = sit(hand, 0, look=Look(ascii=True, colour=False))
    screen.show(hand.play("all-in", "call").scene(0))
    assert "?" not in screen.text.replace("? help", "")
    screen.press("?", "tab", "tab")
    screen.find("Royal flush")
    assert screen.written.isascii()


def test_a_crowded_header_leaves_the_street_out_whole():
    party = Party("holdem", pace=1.0, clock=0, seats=9, options={"tournament": True})
    party.host.say(Deal())
    party.host.say(Deal())
    party.play_until(lambda: party.host.seen.my_turn)
    with Screen(RoomScene(party.host.seen)) as screen:
        assert "(10 hands left) · next: 50/100 ─" in screen.lines[0] and "…" not in screen.lines[0]
