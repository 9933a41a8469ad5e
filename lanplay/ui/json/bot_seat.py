"""A user's bot file in the seat. It is a JSON seat whose answers come from `act`."""

from math import inf
from random import Random

import trio

from lanplay.arena.own_bot import OwnBot
from lanplay.client.words import refusal_text
from lanplay.errors import Failure
from lanplay.session.profile import Profile
from lanplay.ui.json.seat import JsonSeat
from lanplay.ui.stdio import Lines
from protocol import messages as m
from protocol.seen import Seen

_UNTIMELY = ("late", "not_your_turn", "paused", "halted")  # refusals that are no fault of the bot's


class BotSeat(JsonSeat):
    def __init__(self, bot: OwnBot, profile: Profile, lines: Lines) -> None:
        super().__init__(profile, lines)
        self._bot, self._rng = bot, Random()
        self._tell_bot, self._news = trio.open_memory_channel[tuple[Seen, m.Report]](inf)

    async def keep_answering(self) -> None:
        """A bot that fails gives up its seat first, so that the table does not wait for it."""
        try:
            await self._answer_all()
        except Failure as failure:
            self.failure = failure
            self._leave_once()

    async def _answer_all(self) -> None:
        bot, action = self._bot, ""
        async for seen, report in self._news:
            if isinstance(report, m.Refused) and seen.refused:
                if report.turn is not None and report.refusal.code not in _UNTIMELY:
                    raise bot.refused(action, refusal_text(seen.game.name, seen.refused.refusal))
            elif isinstance(report, m.Result):
                if seen.view and seen.deal == report.deal:
                    await trio.to_thread.run_sync(bot.watch, seen.view, abandon_on_cancel=True)
            elif self._asked == seen.turn:
                action = await trio.to_thread.run_sync(
                    bot.act, seen.game.name, seen.view, self._rng, abandon_on_cancel=True
                )
                if self._asked == seen.turn and (reason := self._answer(seen, action)):
                    self.emit("error", reason=reason)
                    raise bot.refused(action, reason)

    def _out_of_chips(self) -> None:
        self.visit.send(m.Rebuy())

    def _report(self, seen: Seen, report: m.Report | None) -> None:
        super()._report(seen, report)
        if isinstance(report, m.Update | m.Refused | m.Result) and not self.failure:
            self._tell_bot.send_nowait((seen, report))
