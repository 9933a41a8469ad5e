"""The rest of a street, played out by the real rules.

Each action at each fork is a line, and each player has a first line that stands for no action yet.
"""

from typing import NamedTuple

from engine.game import Seat
from engine.holdem.betting import act
from engine.holdem.choices import choices
from engine.holdem.leanings import Leanings, by_action, habitual_raises, never_folds
from engine.holdem.menu import menu
from engine.holdem.pots import gather
from engine.holdem.view import CALL, CHECK, FOLD, Action, View

_OVERLOOKED_RISK = 0.05  # of the others' chips in the pot


class Fork(NamedTuple):
    view: View
    actions: list[Action]
    lines: slice
    thorough: bool  # enough of what follows is in the tree for a real decision to rest on it


class Line(NamedTuple):
    seat: Seat
    after: tuple[int, ...]  # the player's own lines that lead here, this one included
    others: tuple[int, ...] = ()  # everyone else's latest lines
    kind: str = ""  # of the action
    habit: float = 0  # how often the player does this without thinking


class Claim(NamedTuple):
    """Chips that a line pays or may win."""

    line: int
    others: tuple[int, ...]
    chips: float
    rivals: tuple[int, ...] = ()  # those of `others` who contest them
    behind: int = 0  # what they can still bet on later streets


class _Path(NamedTuple):
    lines: dict[Seat, int]  # each player's latest
    paying: tuple[Seat, ...] = ()  # who has put chips in, once for each time
    raises: int = 0


class Tree:
    """With four players or more, only one more may join in: the tree would be vast otherwise."""

    def __init__(self, root: View, extra: Action | None, leanings: Leanings) -> None:
        """`extra` is an action at the root that is not on the menu."""
        self.root, self._extra, self._leanings = root, extra, leanings
        self.forks: list[Fork] = []
        self.lines = [Line(seat, (line,)) for line, seat in enumerate(root.live)]
        self.claims: list[Claim] = []
        self._duel = len(root.live) == 2
        raisers = [m.seat for m in root.history if m.raises and m.street == len(root.table)]
        self._involved = {root.turn, *raisers[-1:]}
        self._grow(root, _Path({seat: line for line, seat in enumerate(root.live)}))

    def _grow(self, view: View, path: _Path) -> None:
        seat, joined = view.turn, set(path.paying) - self._involved
        if seat is None:
            self._settle(view, path)
        elif seat in self._involved | joined or len(joined) < (2 if len(self.root.live) < 4 else 1):
            self._fork(view, seat, path)
        elif not choices(view, seat).call:
            self._grow(act(view, seat, CHECK), path)
        elif never_folds(self._leanings, view, seat):
            self._grow(act(view, seat, CALL), path)
        else:
            self._overlook(view, seat, path)

    def _overlook(self, view: View, seat: Seat, path: _Path) -> None:
        """The seat is taken to fold, and those who are in pay for the risk that it would not."""
        for each in view.live:
            if view.bets[each] == view.price and view.stacks[each]:
                cost = _OVERLOOKED_RISK * (view.pot - view.price)
                self.claims.append(Claim(path.lines[each], _others(path, each), -cost))
        self._grow(act(view, seat, FOLD), path)

    def _fork(self, view: View, seat: Seat, path: _Path) -> None:
        actions, first = self._actions(view, seat, path), len(self.lines)
        answers = self._answers(path) and not self._only_calls(seat)
        thorough = path.raises <= 2 if self._duel else view is self.root or answers
        self.forks.append(Fork(view, actions, slice(first, first + len(actions)), thorough))
        before, others = self.lines[path.lines[seat]].after, _others(path, seat)
        habits, likings = by_action(self._leanings, view, seat, actions)
        for line, (action, chance) in enumerate(zip(actions, habits, strict=True), first):
            self.lines.append(Line(seat, (*before, line), others, action.kind, chance))
        for line, action in enumerate(actions, first):
            then = act(view, seat, action)
            chips = view.stacks[seat] - then.stacks[seat]
            # Only dislikes count, or a line would be worth reaching for the sake of liking it.
            if cost := chips + (max(likings) - likings[line - first]) * view.pot:
                self.claims.append(Claim(line, others, -cost))
            if action == FOLD and view is self.root:
                continue
            paying = path.paying + (seat,) * bool(chips)
            raises = path.raises + (action.kind == "raise")
            self._grow(then, _Path(path.lines | {seat: line}, paying, raises))

    def _answers(self, path: _Path) -> bool:
        """The first answers to a bet are found with the bet, so that they keep it honest."""
        return path.paying == (self.root.turn,) and path.raises == 1

    def _only_calls(self, seat: Seat) -> bool:
        """In a crowd, nobody new is imagined to raise once two are involved."""
        return len(self.root.live) > 3 and len(self._involved) > 1 and seat not in self._involved

    def _actions(self, view: View, seat: Seat, path: _Path) -> list[Action]:
        actions = menu(view, seat)
        passive = [action for action in actions if action.kind != "raise"]
        raises = actions[len(passive) :]
        if view is not self.root:
            raises = self._imagined(raises, seat, path)
        elif extra := self._extra:  # it takes the place of sizes that are much the same
            raises = [*[each for each in raises if not 2 / 3 < extra.to / each.to < 3 / 2], extra]
        room = raises and (self._duel or view is self.root)
        habitual = habitual_raises(self._leanings, view, seat) if room else []
        return list(dict.fromkeys(passive + raises + habitual))

    def _imagined(self, raises: list[Action], seat: Seat, path: _Path) -> list[Action]:
        if self._duel:
            return raises if path.raises < 4 else []
        if self._only_calls(seat):
            return []
        if self.root.table:
            return (raises[1:2] or raises) if path.raises < 2 else []  # one middling size
        return raises if path.raises < 3 else []

    def _settle(self, view: View, path: _Path) -> None:
        end = gather(view)[0]
        for seat in end.live:
            line, others = path.lines[seat], _others(path, seat)
            returned = end.stacks[seat] - view.stacks[seat]
            for pot in end.pots:
                if seat not in pot.seats:
                    continue
                rivals = [other for other in pot.seats if other != seat]
                behind = min([end.stacks[each] for each in pot.seats]) if rivals else 0
                if rivals:
                    against = tuple([path.lines[rival] for rival in rivals])
                    self.claims.append(Claim(line, others, pot.chips, against, behind))
                else:
                    returned += pot.chips
            if returned:
                self.claims.append(Claim(line, others, returned))


def _others(path: _Path, seat: Seat) -> tuple[int, ...]:
    return tuple([line for other, line in path.lines.items() if other != seat])
