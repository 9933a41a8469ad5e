"""A program in the seat: one JSON object a line goes out, one action a line comes in."""

import json
import signal

import trio

from engine.cards import spell_card
from engine.game import Refusal
from lanplay.app.plans import Plan, PractisePlan
from lanplay.app.profile import Profile
from lanplay.app.stdio import Lines, open_lines
from lanplay.app.visit import Visit
from lanplay.ui.words import refusal_text
from protocol import messages as m
from protocol.seen import Seen


class JsonSeat:
    def __init__(self, profile: Profile, lines: Lines) -> None:
        self.visit = Visit(profile, self._report, scripted=True)
        self._lines = lines
        self._host = ""
        self._asked: int | None = None  # the turn that the program has been asked about
        self._answered = trio.Event()
        self._answered.set()
        self._input_ended = False

    def emit(self, type: str, **fields: object) -> None:
        self._lines.write(json.dumps({"type": type, **fields}))

    async def keep_reading(self) -> None:
        while (line := await self._lines.read()) is not None:
            await self._answered.wait()
            if line:
                self._act(line)
        await self._answered.wait()
        self._input_ended = True
        if self._asked is not None:
            self.visit.send(m.Leave())

    def _act(self, line: str) -> None:
        seen = self.visit.client.seen
        if seen and line.lower() == "deal":
            self.visit.send(m.Deal())
        elif self._asked is None:
            self.emit("error", reason=refusal_text("", Refusal("not_your_turn")))
        else:
            self.visit.send(m.Act(self._asked, line[: m.MAX_ACTION_CHARS]))
            self._asked, self._answered = None, trio.Event()

    def _report(self, seen: Seen, report: m.Report) -> None:
        match report:
            case m.RoomState() if seen.room.host != self._host:
                room = seen.room
                self._host = room.host
                title = room.settings.title
                self.emit("room", room=title, host=seen.host_name, code=room.code, port=room.port)
            case m.Update():
                self.emit(
                    "view",
                    round=seen.round,
                    seat=None if seen.seat is None else seen.seat + 1,
                    hand=[spell_card(card) for card in seen.view.hand],
                    table=[spell_card(card) for card in seen.view.table],
                )
                self._ask(seen)
            case m.Refused(turn=turn) if seen.refused:
                self.emit("error", reason=refusal_text(seen.game.name, seen.refused.refusal))
                if turn == seen.turn:
                    self._ask(seen)
            case m.Chat() if isinstance(chat := seen.log[-1], m.Chat):
                self.emit("chat", name=chat.name, text=chat.text, reaction=chat.reaction or None)
            case m.Result():
                self.emit("result", round=report.round, standings=report.totals)

    def _ask(self, seen: Seen) -> None:
        self._answered.set()
        before, self._asked = self._asked, seen.turn if seen.my_turn else None
        if seen.room.paused:  # an answer would only be refused
            self._asked = before if before == self._asked else None
        elif self._asked not in (None, before):
            self.emit("turn", legal=seen.game.spell_legal(seen.view))
            if self._input_ended:  # no answer can come, and the others should not wait for one
                self.visit.send(m.Leave())


async def play_as_json(plan: Plan, profile: Profile, interface: str | None) -> None:
    async with open_lines() as lines, trio.open_nursery() as nursery:
        seat = JsonSeat(profile, lines)

        def leave() -> None:
            seat.visit.send(m.Leave())
            if not seat.visit.client.seen:
                nursery.cancel_scope.cancel()

        async def leave_on_signal() -> None:
            with trio.open_signal_receiver(signal.SIGINT, signal.SIGTERM) as signals:
                async for _signal in signals:
                    leave()

        async def leave_when_unread() -> None:
            await lines.abandoned.wait()
            leave()

        for task in (seat.keep_reading, leave_on_signal, leave_when_unread):
            nursery.start_soon(task)
        if isinstance(plan, PractisePlan):
            await seat.visit.host(plan.settings)
        else:
            from lanplay.app.network import open_network

            async with open_network(interface) as network:
                await network.follow(plan, seat.visit)
        nursery.cancel_scope.cancel()
        seat.visit.check_ending()
        seat.emit("end", reason=seat.visit.client.closed)
