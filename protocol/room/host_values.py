"""The host's part in the shuffles, from when it is drawn until it is opened."""

from random import Random

from protocol import messages as m
from protocol.deal.shuffle import host_value
from protocol.room.state import Part, Publisher
from protocol.saved import Saved, Secret


class HostValues(Part):
    def __init__(self, publisher: Publisher, saved: Saved, rng: Random) -> None:
        super().__init__(publisher)
        self.own, self.inherited, self._rng = saved.secret, saved.inherited, rng

    @property
    def unopened(self) -> bool:
        return bool(self.own or self.inherited)

    def value(self) -> bytes:
        """For the latest deal. With the audit off, it comes from no secret that is ever opened."""
        fresh, deal = self._rng.randbytes(m.VALUE_BYTES), self.state.deals
        if not self.state.settings.audit:
            return fresh
        self.own = self.own or Secret(fresh, deal)
        return host_value(self.own.value, deal)

    def inherit(self, copy: m.Copy) -> None:
        if copy.record.opens and copy.value:
            self.inherited = m.OpenedValues(copy.record.room.deals, (copy.value,))

    def forget(self) -> None:
        self.own = self.inherited = None

    def open(self, *, in_play: bool = False) -> None:
        """A secret would open a deal in play as well, so then each earlier value goes by itself."""
        own, inherited, last = self.own, self.inherited, self.state.deals - in_play
        self.forget()
        if not self.state.settings.audit:
            return
        if inherited and inherited.first <= last:
            self._publisher.announce(inherited)
        if own and not in_play:
            self._publisher.announce(m.Opened(own.first, last, own.value))
        elif own and (deals := range(own.first, last + 1)[-m.MAX_OPENED :]):
            values = tuple(host_value(own.value, deal) for deal in deals)
            self._publisher.announce(m.OpenedValues(deals[0], values))
