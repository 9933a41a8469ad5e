"""The real page in Chromium, on another address than its host's, and so in no secure context."""

import re
import shutil
import time
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.lan.test_guests import MOVES
from tests.support.browser import (
    AXE,
    CARD,
    PATIENCE_MS,
    PHONE,
    SMALLEST,
    TELEVISION,
    Tab,
    chromium,
    new_phone,
)
from tests.support.lan import give_up, open_lan
from tests.support.seat import PATIENCE_SECONDS, play_until

LINK = r"http://[\d.:]+/#\d{6}"
UNREACHABLE = r"WebSocket connection to|Failed to load resource: net::ERR_(CONNECTION|ADDRESS)"
NAMES = "Gita", "Rio"
HEADS_UP = "holdem", "--seats", "2", "--start-at", "2"
expect.set_options(timeout=PATIENCE_MS)


class Party:
    """All its phones share one browser, and so one address: the `pocket`."""

    def __init__(self, lan, pocket, browser):
        self.lan, self.pocket, self._browser, self.tabs = lan, pocket, browser, []

    def host(self, *flags):
        self.home = self.lan.laptop()
        seat = self.home.lanplay(*self._hosting(flags), "--phones")
        return seat, seat.expect("room")["web_url"]

    def host_at_a_terminal(self, *flags):
        terminal = self.lan.laptop().terminal(*self._hosting(flags))
        return terminal, terminal.until(LINK)[0]

    def open(self, url, size=PHONE, beside=None):
        """On a new phone, or in a second tab of the one that it is `beside`."""
        phone = beside.page.context if beside else self._new_phone(size)
        self.tabs.append(Tab(phone, url))
        return self.tabs[-1]

    def _new_phone(self, size):
        return self.lan.cleanup.enter_context(new_phone(self._browser, size))

    def _hosting(self, flags):
        return "host", *flags, "--name", "Ana", "--pace", "0", "--clock", "0", "--bots", "easy"


@pytest.fixture(scope="module")
def venue(tmp_path_factory):
    if not (shutil.which("chromium") and AXE.exists()):
        give_up("the page's tests need `chromium` on the path, and `npm ci`")
    with open_lan(tmp_path_factory.mktemp("phones")) as lan:
        pocket = lan.laptop()
        with chromium(pocket.prefix) as browser:
            yield lan, pocket, browser


@pytest.fixture
def party(built_page, venue):
    party = Party(*venue)
    with ExitStack() as party.lan.cleanup:
        yield party
        errors = [error for tab in party.tabs for error in tab.errors]
    assert [error for error in errors if not re.match(UNREACHABLE, error)] == []


def until_their_turn(tab, host):
    play_until(tab.turn.count, host)


@pytest.mark.parametrize(
    ("game", "rules"), [("pokeran", "--rounds 1 --preset pusoy-dos"), ("holdem", "--rounds 2")]
)
def test_two_phones_a_display_and_a_terminal_play_a_match(party, game, rules):
    flags = "--seats", "3", "--start-at", "3", *rules.split()
    host, link = party.host_at_a_terminal(game, *flags)
    display = party.open(link.replace("/#", "/display#"), TELEVISION)
    phones = [party.open(link).sit(name) for name in NAMES]
    assert not phones[0].page.evaluate("isSecureContext")
    assert [len(set(tab.cards())) for tab in phones] == [13 if game == "pokeran" else 2] * 2
    display.sees("Pusoy Dos" if game == "pokeran" else "Gita")
    assert not display.page.get_by_role("img", name=CARD).count()
    give_up_at = time.monotonic() + 2 * PATIENCE_SECONDS
    while "Rematch" not in host.text:
        assert time.monotonic() < give_up_at, host.text
        if "YOUR TURN" in host.text:
            host.type(MOVES[game])
        for tab in phones:
            if tab.turn.count():
                tab.move()
        time.sleep(0.05)
    outcome = host.until(r"\w+ wins? the match!|The match is a tie")[0].replace(
        "You win", "Ana wins"
    )
    display.sees(outcome)
    for name, tab in zip(NAMES, phones, strict=True):
        tab.sees(outcome.replace(f"{name} wins", "You win"))


def test_a_seat_and_its_cards_outlive_a_reload_a_dead_socket_and_a_second_tab(party):
    host, link = party.host_at_a_terminal("pokeran", "--seats", "2")
    tab = party.open(link).sit("Gita")
    host.until("Gita")
    host.type("\r")
    cards = tab.cards()
    assert len(cards) == 13
    tab.page.reload()
    assert tab.cards() == cards

    party.pocket.lose_connections()
    host.type("/are you there\r")
    tab.sees("are you there")
    assert tab.cards() == cards

    second = party.open(link, beside=tab)
    assert second.cards() == cards
    tab.sees("Your seat is open in another tab")
    assert "offline" not in host.text


def test_a_double_tap_plays_once_and_an_all_in_is_confirmed(party):
    host, link = party.host(*HEADS_UP)
    tab = party.open(link).sit("Gita")
    until_their_turn(tab, host)
    if not host.seen("turn"):  # the big blind moves twice running: last, then first on the flop
        tab.tap("Fold")
        host.play("result")
        host.expect("turn")
        until_their_turn(tab, host)
    tab.double_tap("Check")
    host.until(lambda line: line.get("table"))
    tab.tap("all-in")
    tab.tap("Bet")
    tab.sees("Go all-in for")
    host.catch_up()
    assert (len(host.last("view")["table"]), host.turn) == (3, None)
    tab.tap("All-in")
    assert host.expect("turn")["legal"] == ["fold", "call"]


def test_markup_in_a_name_or_in_chat_stays_text(party):
    name, line = "<b>Gita</b>", "<img src=x onerror=alert(1)> &amp; {name}"
    host, link = party.host("holdem", "--start-at", "3")
    gita, rio = party.open(link).sit(name), party.open(link).sit("Rio")
    rio.sees(name)
    gita.tap("Chat")
    gita.page.get_by_role("textbox").fill(line)
    gita.page.keyboard.press("Enter")
    assert host.expect("chat")["text"] == line
    rio.sees(line)
    for tab in (gita, rio):
        assert not tab.page.locator("img[onerror], b:text-is('Gita')").count()


def test_a_wrong_code_is_told_and_the_right_one_can_be_typed(party):
    _host, link = party.host(*HEADS_UP)
    address, code = link.split("#")
    tab = party.open(f"{address}#{(int(code) + 1) % 1_000_000:06}").sit("Gita")
    tab.sees("That code is not right")
    tab.page.get_by_role("textbox", name="code").fill(f"{code[:3]} {code[3:]}")
    tab.tap("Continue")
    tab.tap("Sit down")
    assert len(tab.cards()) == 2


def test_the_hosts_own_link_starts_and_pauses_the_room(party):
    host, link = party.host_at_a_terminal("holdem", "--seats", "2")
    gita = party.open(link).sit("Gita")
    gita.sees("Waiting for Ana to start")
    host.type("@")
    host.until("The host's own")
    host.click("The host's own")
    ana = party.open(host.until(r"http://[\d.:]+/#h\w{12}")[0])
    ana.tap("Start the game")
    assert len({*ana.cards(), *gita.cards()}) == 4
    ana.tap("Menu")
    ana.tap("Pause")
    gita.sees("Waiting for Ana to resume")
    ana.tap("Resume")
    expect(gita.page.get_by_text("Waiting for Ana to resume")).to_have_count(0)


def test_a_phone_and_the_display_follow_the_room_to_its_next_host(party):
    host, link = party.host("holdem", "--seats", "4", "--start-at", "4", "--code", "42")
    home, laptops = party.home, party.lan.laptops(2)
    peers = [
        laptop.lanplay("join", "--code", "42", "--name", name)
        for laptop, name in zip(laptops, ("Budi", "Cici"), strict=True)
    ]
    display = party.open(link.replace("/#", "/display#"), TELEVISION)
    gita = party.open(link).sit("Gita")
    play_until(gita.turn.count, host, *peers)
    cards = gita.cards()
    home.unplug()
    for tab in (gita, display):
        expect(tab.page.get_by_role("alert")).to_contain_text("The host is not answering")
        expect(tab.page.get_by_role("alert")).to_contain_text("takes over")
    for tab in (gita, display):
        expect(tab.page).to_have_url(re.compile("|".join(f"//{x.address}:" for x in laptops)))
    gita.turn.wait_for()
    assert gita.cards() == cards
    gita.tap("Fold")
    display.sees("Gita folds")


@pytest.mark.parametrize(
    ("table", "cards"),
    [
        ("holdem --seats 9", 2),
        ("pokeran --seats 8 --set decks=2", 13),
        ("pokeran --seats 2 --set decks=2 --set dead_cards=false", 52),
    ],
)
def test_the_fullest_tables_fit_the_smallest_phone_and_a_screen_reader(party, table, cards):
    host, link = party.host(*table.split(), "--start-at", "2")
    tab = party.open(link, SMALLEST).sit("Wilhelmina Wijaya")
    until_their_turn(tab, host)
    assert len(tab.cards()) == cards
    assert tab.past_the_edge() == []
    assert tab.serious_barriers() == []


def test_the_form_the_lobby_and_a_panel_suit_a_screen_reader(party):
    _host, link = party.host("pokeran", "--start-at", "4")
    tab = party.open(link, SMALLEST)
    tab.sees("Sit down")
    assert (tab.past_the_edge(), tab.serious_barriers()) == ([], [])
    tab.sit("Gita").sees("Waiting for Ana to start")
    assert tab.serious_barriers() == []
    tab.tap("Menu")
    tab.page.get_by_role("dialog").wait_for()
    assert tab.serious_barriers() == []
