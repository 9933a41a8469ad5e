"""A program in the seat: one JSON object a line goes out, one action a line comes in."""

import json
from collections.abc import Callable
from contextlib import aclosing
from functools import partial
from math import inf
from typing import TYPE_CHECKING

import trio

from engine.cards import spell_card
from engine.game import IllegalAction, Refusal
from lanplay.client import house_rules
from lanplay.client.game import is_asked
from lanplay.client.room import rebuys
from lanplay.client.typed import read_move
from lanplay.client.words import refusal_text
from lanplay.errors import Failure
from lanplay.session.follow import follow
from lanplay.session.plans import Plan
from lanplay.session.profile import Profile
from lanplay.session.visit import Visit
from lanplay.ui.signals import open_signals
from lanplay.ui.stdio import Lines, open_lines, too_long
from protocol import messages as m
from protocol.deal.audit import Check
from protocol.roster import place_in_line
from protocol.seen import Seen
from protocol.settings import game_options

if TYPE_CHECKING:
    from lanplay.session.network import Network

PATIENCE_SECONDS = 600  # without a host: a script cannot be asked whether to go on waiting


class JsonSeat:
    def __init__(self, profile: Profile, lines: Lines) -> None:
        self.visit = Visit(profile, self._report, scripted=True)
        self.failure: Failure | None = None  # the program's own, told once it has left
        self._lines = lines
        self.patience = trio.CancelScope()
        self._host: object = None  # what the last `room` line was about
        self._rules: dict[str, object] = {}  # and the last `rules` line
        self._waiting: str | None = None  # why play cannot go on
        self._place = 0  # in the line for a seat
        self._separating = False  # asked for, and due once there is a halted room to ask
        self._asked: int | None = None  # the turn that the program has been asked about
        self._withdrawn = 0  # questions that a fault cut short, whose answers may yet come
        self._answered = trio.Event()
        self._answered.set()
        self._input_ended = self._leaving = False

    def emit(self, type: str, **fields: object) -> None:
        self._lines.write(json.dumps({"type": type, **fields}))

    async def keep_answering(self) -> None:
        async with aclosing(self._lines.bursts()) as bursts:
            async for lines, _more in bursts:
                for line in lines:
                    await self._answered.wait()
                    if line != "":
                        self._obey(line)
        await self._answered.wait()
        self._input_ended = True
        seen = self.visit.client.seen
        self._come_back()
        if self._asked is not None or (seen and rebuys.needed(seen)):
            self._leave_once()

    def _obey(self, line: str | None) -> None:
        seen, word = self.visit.client.seen, line and line.lower()
        self._come_back()
        if seen and word == "deal":
            self.visit.send(m.Deal())
        elif seen and word and word.split()[:1] == ["rebuy"]:
            if isinstance(request := rebuys.read(seen, word.replace("rebuy", "", 1)), str):
                self.emit("error", reason=request)
            else:
                self.visit.send(request)
        elif seen and word == "separate":
            self._separating = True
            self._separate_if_due()
        elif self._asked is None and (self._waiting or self._withdrawn):
            self._withdrawn = max(self._withdrawn - 1, 0)
        elif self._asked is None or seen is None:
            self.emit("error", reason=refusal_text("", Refusal("not_your_turn")))
        elif reason := self._answer(seen, line):
            self.emit("error", reason=reason)
            self._asked = None
            self._ask(seen)

    def _come_back(self) -> None:
        """A program never asks to sit out, so any sign of life deals it in again."""
        seen = self.visit.client.seen
        if seen is None or seen.seat is None or seen.frozen:
            return
        leaving = self._leaving or (seen.hosting and seen.room.handing_over)
        if seen.room.seats[seen.seat].presence == "sitting_out" and not leaving:
            self.visit.send(m.SetPresence("here"))

    def _out_of_chips(self) -> None:
        if self._input_ended:
            self._leave_once()

    def _answer(self, seen: Seen, typed: str | None) -> str:
        """Sends the move, or gives the reason why it cannot be read. The room judges it."""
        if typed is None or len(typed) > m.MAX_ACTION_CHARS:
            return too_long(m.MAX_ACTION_CHARS)
        try:
            action = seen.game.spell(read_move(seen, typed))
        except IllegalAction as illegal:
            return refusal_text(seen.game.name, illegal.refusal)
        if len(action) > m.MAX_ACTION_CHARS:
            return too_long(m.MAX_ACTION_CHARS)
        self.visit.send(m.Act(seen.turn, action))
        self._asked, self._answered = None, trio.Event()
        return ""

    def _report(self, seen: Seen, report: m.Report | None) -> None:
        hostless = seen.lost or not seen.room.elected
        give_up_at = min(self.patience.deadline, trio.current_time() + PATIENCE_SECONDS)
        self.patience.deadline = give_up_at if hostless else inf
        self._note_waiting(seen)
        for check in self.visit.client.checks if report else ():
            self._tell(check, settled=isinstance(report, m.Result))
        match report:
            case None:
                self._ask(seen)
            case m.RoomState() if not (hostless or report.handing_over):
                self._introduce(seen)
                self._tell_rules(seen)
                if self._place != (place := place_in_line(seen.room, seen.me)):
                    self._place = place
                    self.emit("line", place=place or None)
            case m.Result() if rebuys.needed(seen):
                self._out_of_chips()
            case m.Update():
                second = [spell_card(card) for card in seen.game.second_table(seen.view)]
                self.emit(
                    "view",
                    round=seen.round,
                    seat=None if seen.seat is None else seen.seat + 1,
                    hand=[spell_card(card) for card in seen.view.hand],
                    table=[spell_card(card) for card in seen.view.table],
                    **({"second_table": second} if second else {}),
                )
                self._ask(seen)
            case m.Refused(turn=turn) if seen.refused:
                if seen.refused.refusal.code != "halted":
                    self.emit("error", reason=refusal_text(seen.game.name, seen.refused.refusal))
                if turn == seen.turn:
                    self._ask(seen)
            case m.Chat() if isinstance(chat := seen.log[-1], m.Chat):
                self.emit("chat", name=chat.name, text=chat.text, reaction=chat.reaction or None)

    def _note_waiting(self, seen: Seen) -> None:
        reason = "lost" if seen.lost else "outnumbered" if seen.room.halted else None
        before, self._waiting = self._waiting, reason
        if reason not in (None, before):
            self.emit("waiting", reason=reason)
            self._withdrawn += self._asked is not None
            self._asked = None
        elif before and not reason:
            self._come_back()
        self._separate_if_due()

    def _separate_if_due(self) -> None:
        if self._separating and self._waiting != "lost":
            self._separating = False
            if self._waiting:
                self.visit.send(m.Separate())

    def _introduce(self, seen: Seen) -> None:
        room = seen.room
        if self._host != (news := (room.id, room.host, room.port, room.guests, room.phones)):
            self._host, door = news, room.guests
            self.emit(
                "room",
                room=room.settings.title,
                host=seen.host_name,
                code=room.code,
                port=room.port,
                guest_port=door and door.port,
                guest_code=door and door.code,
                web_url=room.phones and room.phones.url(),
            )

    def _tell_rules(self, seen: Seen) -> None:
        game, options = seen.game.name, game_options(seen.room.settings)
        if self._rules != (rules := house_rules.differing(game, options)):
            self._rules = rules
            self.emit("rules", preset=house_rules.preset_of(game, options), options=rules)

    def _tell(self, check: Check, *, settled: bool) -> None:
        if settled:
            result = check.result
            ledger = [_account(each) for each in result.ledger]
            self.emit("result", round=result.round, standings=result.totals, ledger=ledger)
        if check.verdict != "not_opened":
            self.emit("audit", round=check.result.round, verdict=check.verdict)

    def _ask(self, seen: Seen) -> None:
        self._answered.set()
        before, self._asked = self._asked, seen.turn if seen.my_turn else None
        if not is_asked(seen):  # an answer would only be refused
            self._asked = before if before == self._asked else None
        elif self._asked not in (None, before):
            self.emit("turn", legal=seen.game.spell_legal(seen.view))
            if self._input_ended:  # no answer can come, and the others should not wait for one
                self._leave_once()

    def _leave_once(self) -> None:
        """A host that asked twice would not wait for the round to end."""
        if not self._leaving:
            self._leaving = True
            self.visit.send(m.Leave())


def _account(account: m.Account) -> dict[str, object]:
    chips = {} if account.chips is None else {"bought": account.bought, "chips": account.chips}
    return {"name": account.player.name, "bot": account.player.bot, "total": account.total, **chips}


async def play_as_json(
    plan: Plan,
    profile: Profile,
    interface: str | None,
    new_seat: Callable[[Profile, Lines], JsonSeat],
) -> None:
    async with open_lines() as lines, trio.open_nursery() as nursery:
        seat = new_seat(profile, lines)

        def leave() -> None:
            if seat.visit.client.seen:
                seat.visit.send(m.Leave())
            else:
                nursery.cancel_scope.cancel()

        async def leave_on_signal() -> None:
            with open_signals() as signals:
                async for _signal in signals:
                    leave()

        async def leave_when_unread() -> None:
            await lines.abandoned.wait()
            leave()

        for task in (seat.keep_answering, leave_on_signal, leave_when_unread):
            nursery.start_soon(task)
        with seat.patience:
            await follow(plan, seat.visit, partial(nursery.start, _keep_network, interface))
        nursery.cancel_scope.cancel()
        if seat.failure:
            raise seat.failure
        seat.visit.check_ending()
        seat.emit("end", reason=seat.visit.client.closed)


async def _keep_network(interface: str | None, task_status: trio.TaskStatus["Network"]) -> None:
    from lanplay.session.network import open_network

    async with open_network(interface) as network:
        task_status.started(network)
        await trio.sleep_forever()
