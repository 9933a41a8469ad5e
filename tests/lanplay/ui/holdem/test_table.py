"""The real application, driven by keys and the mouse, over hands played by the real rules."""

from contextlib import ExitStack
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from engine.cards import PACK
from engine.catalog import GAMES
from engine.game import Refusal
from engine.holdem.hands import strength
from engine.holdem.view import REFUSALS, Options
from lanplay.ui.terminal.display import Display
from lanplay.ui.holdem import controls
from lanplay.ui.terminal.holdem.showdown import winning_hands, wins
from lanplay.client.scenes import RoomScene
from lanplay.ui.terminal.kit.theme import Look
from lanplay.client.words import card_text, refusal_text
from protocol.messages import Chat, Deal, Player, Result, RoomState, Settings
from protocol.seen import Happened, Seen
from tests.support.room import Party
from tests.support.screen import Screen

GAME = GAMES["holdem"]
NAMES = ("Ayu", "Budi", "小麦小麦小麦小麦", "Bartholomew W", "Sari", "Tono", "Maya", "Rio", "Dewi")


class Hand:
    def __init__(self, seats, stacks=None, **options):
        self.players = tuple(Player(name, name) for name in NAMES[:seats])
        options = Options(**options)
        self.settings = Settings("holdem", options=msgspec.to_builtins(options), seats=seats)
        standings = GAME.opening_standings(options, seats)
        self.standings = replace(standings, stacks=stacks or standings.stacks)
        self.log = ()
        self._take(GAME.start(options, self.standings, tuple(Random(seats).sample(PACK, 52))))

    def _take(self, step):
        self.state, events = step
        self.log += events

    @property
    def turn(self):
        return GAME.turn(self.state)

    def play(self, *actions):
        for action in actions:
            self._take(GAME.apply(self.state, self.turn, GAME.parse(action)))
            while self.turn is None and not GAME.outcome(self.state):
                self._take(GAME.advance(self.state))
        return self

    def scene(self, seat):
        outcome = GAME.outcome(self.state)
        standings = outcome.standings if outcome else self.standings
        phase = "between" if outcome else "playing"
        room = RoomState("room", "Ayu", None, self.settings, self.players, standings, phase=phase)
        log = tuple(Happened("holdem", event, NAMES, seat) for event in self.log)
        if outcome:
            log += (
                Result(
                    "room", "holdem", 1, 1, self.players, outcome.scores, standings.scores, (), ()
                ),
            )
        me = "watcher" if seat is None else NAMES[seat]
        view = GAME.view(self.state, seat)
        return RoomScene(Seen(me, room, view, 1, len(self.log), self.turn, log=log))


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(controls, "monotonic", lambda: now[0])
    return now


@pytest.fixture
def sit(clock):
    with ExitStack() as stack:

        def sit(hand, seat, *size, **how):
            screen = stack.enter_context(Screen(hand.scene(seat), *size, **how))
            clock[0] += 1
            return screen

        yield sit


def actions(screen):
    return [act.action for act in screen.sent]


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
    assert all(sentence in shown for _winners, sentence in told)
    assert 3 <= screen.text.count("╔") <= 7
    if size == (80, 24):
        for card in (card for seat in view.live if seat != me for card in view.shown[seat]):
            screen.find(card_text(card))
    screen.press("l")
    screen.find("Hand 1:")


@pytest.mark.parametrize("seats", [6, 9])
def test_raising_by_typing_fractions_steps_and_clicks(sit, seats):
    hand = Hand(seats, stack=10_000).play("raise 150")
    screen = sit(hand, hand.turn)
    screen.press("r")
    screen.find("250 to 10,000")
    screen.press("2,500", "enter", "r", "h", "enter", "r", "up", "up", "down", "enter")
    for text in ("Raise…", "pot 525", "[+]", "OK"):
        screen.click(text)
    screen.press("200", "enter")
    screen.find("The least is 250.")
    assert actions(screen) == ["raise 2500", "raise 338", "raise 300", "raise 575"]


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


def test_a_late_raise_is_never_called_by_accident(sit, clock):
    hand = Hand(2)
    me = 1 - hand.turn
    screen = sit(hand, me)
    screen.show(hand.play("raise 400").scene(me))
    screen.press("k", "c")
    assert screen.sent == []
    clock[0] += 0.5
    screen.click("Call 350")
    assert actions(screen) == ["call"]


def test_a_free_fold_asks(sit):
    hand = Hand(2).play("call")
    screen = sit(hand, hand.turn)
    screen.press("c", "f")
    screen.find("Checking is free")
    screen.press("escape", "k", "f", "enter")
    assert actions(screen) == ["check", "fold"]


@pytest.mark.parametrize(
    ("seats", "key", "then", "sent"),
    [
        (6, "c", "call", ["call"]),
        (6, "c", "raise 200", []),
        (2, "k", "call", ["check"]),
        (2, "k", "raise 200", []),
        (2, "f", "call", ["check"]),
        (2, "f", "raise 200", ["fold"]),
    ],
)
def test_deciding_early(sit, seats, key, then, sent):
    hand = Hand(seats)
    me = (hand.turn + 1) % seats
    screen = sit(hand, me)
    screen.press(key)
    screen.find("●")
    screen.show(hand.play(then).scene(me))
    assert actions(screen) == sent


def test_an_early_fold_says_that_it_stands_and_waits_out_a_pause(sit):
    hand = Hand(6)
    me = (hand.turn + 1) % 6
    screen = sit(hand, me)
    screen.press("f")
    screen.find("You will fold, even if the price changes.")
    seen = hand.play("raise 200").scene(me).seen
    screen.show(RoomScene(replace(seen, room=replace(seen.room, paused=True))))
    assert screen.sent == []
    screen.show(RoomScene(seen))
    assert actions(screen) == ["fold"]


def a_pot_each(seats):
    """The better the hand, the shorter the stack."""
    hand = Hand(seats)
    while hand.turn is not None:
        hand.play("all-in")
    view = GAME.view(hand.state, None)
    order = sorted(range(seats), key=lambda seat: -strength(view.table + view.shown[seat]))
    hand = Hand(seats, tuple(100 * (1 + order.index(seat)) for seat in range(seats)))
    while hand.turn is not None:
        hand.play("all-in")
    return hand


@pytest.mark.parametrize(("seats", "size"), [(5, (80, 24)), (9, (160, 50))])
def test_every_pot_has_its_line_and_the_chat_stays(seats, size):
    seen = a_pot_each(seats).scene(0).seen
    seen = replace(seen, log=(*seen.log, Chat("Budi", "Budi", "ouch")))
    assert len(wins(seen)) > 3
    with Screen(RoomScene(seen), *size) as screen:
        screen.find("“Budi: ouch”")
        for winners, sentence in wins(seen):
            screen.click(sentence)
            screen.find("★ " + " ".join(map(card_text, winning_hands(seen.view, winners)[0])))


def test_more_pots_than_rows_scroll():
    seen = a_pot_each(9).scene(0).seen
    with Screen(RoomScene(seen)) as screen:
        shown = ""
        for _win in wins(seen):
            screen.click("Tab shows the next.")
            shown += screen.text
    assert all(sentence in shown for _winners, sentence in wins(seen))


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
    for port, words in (None, "u then n"), (4747, "You are out of the tournament"):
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


@pytest.mark.parametrize("code", REFUSALS)
def test_every_refusal_has_its_own_sentence(code):
    details = {name: "As" if name == "card" else 1200 for name in REFUSALS[code]}
    assert refusal_text("holdem", Refusal(code, details)) != "That is not allowed now."


def test_a_whole_tournament_in_a_real_room_can_be_drawn():
    options = {"tournament": True, "hands_per_level": 3, "stack": 500}
    party = Party("holdem", seats=6, options=options, auto_deal=True)
    people = (party.host, party.join("wati", watch=True))
    party.host.say(Deal())
    displays = [Display(RoomScene(p.seen), p.say, lambda: None, Look()) for p in people]

    def draw_until_over():
        for person, display in zip(people, displays, strict=True):
            display.show(RoomScene(person.seen))
            display.draw(80, 24)
        return party.room.state.phase == "over"

    party.play_until(draw_until_over)
    champion = party.host.seen.names[party.host.seen.room.standings.places.index(1)]
    for display in displays:
        assert f"1  {champion}" in "".join(display.canvas.lines())
