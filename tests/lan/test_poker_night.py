"""A whole evening at terminals and phones, whose books are checked against pokerkit's.

Whatever the cards, no pot has an odd chip: only equal stacks reach a showdown, and
any number of winners divides them. Each hand is dealt on request.
"""

import csv
import re
import time
from collections import Counter

import pytest

from tests.lan.test_phones import LINK, party, venue
from tests.support.seat import PATIENCE_SECONDS

__all__ = ["party", "venue"]
pokerkit = pytest.importorskip("pokerkit")

STACK = 2_400
JOIN = "join", "--code", "42", "--name"
HOST = (
    f"host holdem --name Ana --code 42 --seats 5 --bots none --pace 0 --clock 0 --set stack={STACK}"
    f" --set refill=ask --set max_buy_in={2 * STACK}"
)
ROW = re.compile(r"([A-Z][a-z]+)\D*?(\d+)\s+(\d+)\s+([-+]?\d+)")
CURSOR = r"│  ▸ {}(\w.*?)  +‹"
LEVEL_CLOCK = re.compile(r"level 1\b.*\d:\d\d", re.IGNORECASE)


def wait_for(condition, story=str):
    give_up_at = time.monotonic() + PATIENCE_SECONDS
    while not (found := condition()):
        assert time.monotonic() < give_up_at, story()
        time.sleep(0.01)
    return found


def read_ledger(text):
    """Bought, held and net, by name."""
    rows = ROW.findall(text.replace(",", "").rpartition("Net")[2])
    return {name: tuple(map(int, figures)) for name, *figures in rows}


def read_sheet(path):
    """Its ledgers, by whether they are a tournament's."""
    ledgers = {}
    for row in csv.DictReader(path.read_text("utf-8-sig").splitlines()):
        figures = tuple(int(row[column]) for column in ("bought", "holds", "net"))
        ledgers.setdefault(row["tournament"], {})[row["name"]] = figures
    return ledgers


class AtTerminal:
    def __init__(self, terminal):
        self.terminal = terminal

    def __str__(self):
        return self.terminal.text

    def press(self, keys, until):
        self.terminal.type(keys)
        self.terminal.until(until)

    def close_with(self, keys, words):
        self.terminal.until(words)
        self.terminal.type(keys)
        wait_for(lambda: not re.search(words, self.terminal.text), self.__str__)

    def has_turn(self):
        return "YOUR TURN" in self.terminal.text

    def fold(self):
        self.terminal.type("f")

    def shove(self, first):
        self.terminal.type("a" if first else "c")
        self.close_with("\r", "Esc Go back")

    def rebuy(self):
        self.terminal.until("Rebuy")
        self.terminal.type("$")
        self.close_with("\r", "Esc Cancel")
        self.terminal.until("Top up")

    def ledger(self):
        self.close_with("\x1b", "Esc Close")
        self.press("%", "Bought(?s:.*)Export")
        text = self.terminal.text
        self.close_with("\x1b", "Bought")
        return read_ledger("\n".join(re.findall("│(.*)│", text)))

    def leave(self):
        self.press("\x03", "Leave the table")
        self.terminal.type("y")
        assert self.terminal.process.wait(PATIENCE_SECONDS) == 0

    def choose(self, row, shown):
        """The next value of a row in the settings."""
        while (current := self.terminal.until(CURSOR.format(""))[1]) != row:
            self.press("\x1b[B", CURSOR.format(f"(?!{current}  )"))
        self.press("\x1b[C", f"▸ {row} +‹ {shown}")


class OnPhone:
    def __init__(self, tab):
        self.tab = tab

    def __str__(self):
        return self.tab.page.locator("body").aria_snapshot()

    def has_turn(self):
        return self.tab.turn.count()

    def fold(self):
        self.tab.tap("Fold")

    def shove(self, first):
        if first:
            self.tab.tap("all-in")
        self.tab.tap("Raise" if first else "Call")
        self.tab.page.get_by_role("dialog").wait_for()
        self.tab.tap("All-in" if first else "Call all-in")

    def rebuy(self):
        self.tab.tap("Rebuy")
        self.tab.page.get_by_role("dialog").get_by_role("textbox").press("Enter")
        self.tab.sees("Top up")

    def ledger(self):
        self.tab.tap("Close")
        self.tab.tap("Menu")
        self.tab.tap("Ledger")
        text = self.tab.page.get_by_role("table").filter(has_text="Bought").inner_text()
        self.tab.tap("Close")
        return read_ledger(text)


class AsJson:
    def __init__(self, seat):
        self.seat = seat

    def __str__(self):
        return str(self.seat.lines[-3:])

    def has_turn(self):
        self.seat.catch_up()
        return self.seat.turn

    def fold(self):
        self.seat.answer(lambda _legal: "fold")

    def shove(self, first):
        self.seat.answer(lambda _legal: "all-in" if first else "call")

    def rebuy(self):
        self.seat.send("rebuy")

    def ledger(self):
        accounts = self.seat.last("result")["ledger"]
        return {each["name"]: (each["bought"], each["chips"], each["total"]) for each in accounts}


class Table:
    def __init__(self, **people):
        self.people, self._budi = people, people["Budi"].seat

    def __str__(self):
        return "\n".join(f"{name}:\n{person}" for name, person in self.people.items())

    @property
    def hands(self):
        self._budi.catch_up()
        return len(self._budi.seen("result"))

    def broke(self):
        return [name for name, row in self.people["Budi"].ledger().items() if not row[1]]

    def play(self, called):
        """The first to act goes all-in, and all call or all fold. Returns who was dealt in."""
        hands, moved = self.hands, []

        def due():
            return [name for name, it in self.people.items() if name not in moved and it.has_turn()]

        self._budi.send("deal")
        while (names := wait_for(lambda: self.hands > hands or due(), self.__str__)) is not True:
            (name,) = names
            if called or not moved:
                self.people[name].shove(first=not moved)
            else:
                self.people[name].fold()
            moved.append(name)
        wait_for(lambda: not any(it.has_turn() for it in self.people.values()), self.__str__)
        return moved

    def play_until_dealt_in(self, name):
        """Which may wait for the big blind."""
        assert any(name in self.play(called=False) for _hand in self.people)

    def ledgers(self):
        return {name: person.ledger() for name, person in self.people.items()}


def worked_out(hands, bought):
    won = Counter()
    for hand in hands:
        *_, end = hand
        assert not end.status
        won.update(dict(zip(hand.players, end.payoffs, strict=True)))
    return {name: (chips, chips + won[name], won[name]) for name, chips in bought.items()}


def until_someone_is_broke(table):
    """A hand that everyone ties changes nothing."""
    table.play(called=True)
    while not table.broke():
        table.play(called=True)


def play_cash_game(table, phone, citras_terminal):
    """Returns the chips that each has bought."""
    ana, bought = table.people["Ana"], dict.fromkeys(table.people, STACK)
    ana.close_with("\r", "lobby")
    until_someone_is_broke(table)
    for name in table.broke():
        table.people[name].rebuy()
        bought[name] += STACK

    table.people.pop("Citra").leave()
    table.people["Rio"], bought["Rio"] = phone("Rio"), STACK
    ana.terminal.until("Rio")
    table.play(called=False)

    table.people["Citra"] = citras_terminal()
    table.people["Citra"].terminal.until("HOLD'EM")
    table.play_until_dealt_in("Citra")
    ana.press("u", "Menu")
    ana.press("n", r"End the match\?")
    ana.press("y", "Rematch")
    return bought


def play_tournament(table):
    ana = table.people["Ana"]
    ana.press(",", "Enter Apply")
    ana.choose("Tournament", "yes")
    ana.choose("Minutes per level", r"\d")
    ana.close_with("\r", "Enter Apply")
    ana.close_with("\r", "lobby")
    table.people["Citra"].terminal.until(LEVEL_CLOCK)
    table.people["Gita"].tab.sees(LEVEL_CLOCK)
    table.play(called=True)
    while len(table.broke()) < len(table.people) - 1:
        table.play(called=True)
    return dict.fromkeys(table.people, STACK)


def test_a_cash_game_and_a_tournament_end_with_the_right_ledgers(party, tmp_path):
    def phone(name):
        return OnPhone(party.open(link).sit(name))

    def citras_terminal():
        return AtTerminal(citras.terminal(*JOIN, "Citra"))

    anas, budis, citras = party.lan.laptops(3)
    ana = AtTerminal(anas.terminal(*HOST.split()))
    link = ana.terminal.until(LINK)[0]
    budi = budis.lanplay(*JOIN, "Budi")
    table = Table(Ana=ana, Budi=AsJson(budi), Citra=citras_terminal(), Gita=phone("Gita"))
    for name in table.people:
        ana.terminal.until(name)

    bought_for_cash = play_cash_game(table, phone, citras_terminal)
    cash_hands, cash_ledgers = table.hands, table.ledgers()
    bought_for_tournament = play_tournament(table)
    tournament_ledgers = table.ledgers()

    budi.process.terminate()
    assert budi.finish() == 0
    record, sheet = tmp_path / "night.phhs", tmp_path / "night.csv"
    for file in (record, sheet):
        budis.run("replay", "--name", "Budi", "--export", file)
    hands = [*pokerkit.HandHistory.loads_all(record.read_text("utf-8"))]
    assert len(hands) == table.hands
    cash = worked_out(hands[:cash_hands], bought_for_cash)
    tournament = worked_out(hands[cash_hands:], bought_for_tournament)
    assert cash_ledgers == dict.fromkeys(table.people, cash)
    assert tournament_ledgers == dict.fromkeys(table.people, tournament)
    assert read_sheet(sheet) == {"no": cash, "yes": tournament}
