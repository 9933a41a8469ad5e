"""How a match has gone for each person, over any number of rounds, in bounded memory."""

from collections import Counter
from typing import Self

from msgspec import Struct

from protocol.messages import PlayerId, Result

MOST_POINTS = 300
MOST_TITLES = 10


class Feats(Struct, frozen=True):
    rounds: int = 0
    wins: int = 0
    titles: dict[str, int] = {}


class Progress(Struct, frozen=True):
    first_round: int = 1
    rounds: int = 0
    feats: dict[PlayerId, Feats] = {}
    totals: tuple[dict[PlayerId, int], ...] = ()  # at the start, every `stride` rounds, and now
    stride: int = 1

    def after(self, result: Result) -> Self:
        players = [player.id for player in result.players]
        now = dict(zip(players, result.totals, strict=False))
        now |= {account.player.id: account.total for account in result.ledger}
        feats, before = {id: self.feats.get(id, Feats()) for id in now}, dict(now)
        for seat, (id, score) in enumerate(zip(players, result.scores, strict=False)):
            if score is not None and id in now:
                old, won = feats[id], seat in result.winners
                titles = Counter(old.titles) + Counter(filter(None, result.titles[seat : seat + 1]))
                kept = dict(titles.most_common(MOST_TITLES))
                feats[id] = Feats(old.rounds + 1, old.wins + won, kept)
                before[id] -= score
        totals, stride = self.totals or (before,), self.stride
        if self.rounds % stride:
            totals = totals[:-1]
        elif len(totals) > MOST_POINTS:
            totals, stride = totals[::2], stride * 2
        first_round = self.first_round if self.rounds else result.round
        return type(self)(first_round, self.rounds + 1, feats, (*totals, now), stride)
