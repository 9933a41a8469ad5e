"""Bugs to plant in the production code. Each takes pytest's `monkeypatch`."""

from math import inf

from msgspec.structs import replace

from protocol import messages as m
from protocol import peer, succession
from protocol.client import Client
from protocol.deal import copy, round
from protocol.deal.audit import Audit
from protocol.deal.round import Round
from protocol.peer import Send
from protocol.room import copies, election, recovery
from protocol.room.copies import Copies
from protocol.room.dealer import Dealer
from protocol.room.effects import Save
from protocol.room.election import Election
from protocol.room.host_values import HostValues
from protocol.room.match import reseated
from protocol.room.recovery import Recovery
from protocol.room.room import Room
from protocol.room.turns import Turns


def _wrap(patch, owner, name, wrapper):
    real = getattr(owner, name)
    patch.setattr(owner, name, lambda *args, **named: wrapper(real, *args, **named))


def no_majority_needed(patch):
    patch.setattr(election, "enough", lambda *_, **__: True)


def half_can_elect(patch):
    _wrap(patch, election, "enough", lambda real, room, voters, **_: real(room, voters))


def forgetful_voters_count(patch):
    def enough(real, room, voters, **named):
        return real(replace(room, forgetful=()), voters, **named)

    _wrap(patch, election, "enough", enough)


def send_before_save(patch):
    def catch_up(real, room):
        return sorted(real(room), key=lambda effect: isinstance(effect, Save))

    _wrap(patch, Room, "_catch_up", catch_up)


def ack_before_save(patch):
    patch.setattr(peer, "Send", lambda request, _once_saved=False: Send(request))


def nobody_stands(patch):
    patch.setattr(peer, "patience", lambda *_: inf)


def newer_state_ignored(patch):
    patch.setattr(Election, "_adopt", lambda *_: True)


def result_before_acks(patch):
    def govern(real, self, present):
        self._acks = dict.fromkeys(present, 10**9)
        real(self, present)

    _wrap(patch, Election, "_govern", govern)


def crash_gives_a_new_deal(patch):
    def init(real, self, publisher, players, saved, rng):
        real(self, publisher, players, replace(saved, dealt=None, moves=(), copy=None), rng)

    _wrap(patch, Dealer, "__init__", init)


def spectator_sees_a_hand(patch):
    def update(real, round_, seat, news):
        return real(round_, seat or 0, news=news)

    _wrap(patch, Round, "update", update)


def shuffle_opened_too_soon(patch):
    def deal(real, self, dealt):
        if secret := self._values.own:
            self._publisher.announce(m.Opened(secret.first, secret.first, secret.value))
        real(self, dealt)

    _wrap(patch, Dealer, "_deal", deal)


def results_not_deduplicated(patch):
    def receive(real, client, report, now):
        if isinstance(report, m.Result):
            client.saved = replace(client.saved, heard=(0, 0))
        return real(client, report, now)

    _wrap(patch, Client, "receive", receive)
    _wrap(
        patch, Client, "hello", lambda real, *a, **named: replace(real(*a, **named), heard=(0, 0))
    )


def void_round_wipes_the_scores(patch):
    def undeal(real, dealer):
        room = dealer.state
        dealer._players.rearrange(*reseated(room, room.settings, None, new_match=True))
        real(dealer)

    _wrap(patch, Dealer, "_undeal", undeal)


def deck_cut_after_the_shuffle(patch):
    _wrap(patch, round, "shuffled", lambda real, *args: real(*args)[::-1])


def a_halt_never_ends(patch):
    def release(real, turns):
        real(turns)
        turns._thinking_for = True
        turns.act = lambda *_: None

    _wrap(patch, Turns, "_hold_or_release", release)


def cards_show_before_moves_are_safe(patch):
    patch.setattr(Copies, "safe", True)


def own_log_is_taken_for_the_newest(patch):
    patch.setattr(recovery, "max", lambda logs, key: next(iter(logs)), raising=False)


def share_released_at_once(patch):
    """A vote takes as long a silence as a share does, so both must go."""
    patch.setattr(copy, "SILENCE_SECONDS", 0)
    patch.setattr(succession, "QUICK", succession.Timers(0, 1, 0))


def a_minority_of_shares_is_enough(patch):
    patch.setattr(copies, "shares_needed", lambda voters: voters // 2)


def handover_opens_the_secret(patch):
    _wrap(patch, HostValues, "open", lambda real, self, in_play=False: real(self))


def any_log_is_believed(patch):
    patch.setattr(Recovery, "_is_signed", lambda *_: True)


def any_share_is_believed(patch):
    patch.setattr(Recovery, "_is_sound", lambda *_: True)


def any_value_is_believed(patch):
    class Anything(bytes):
        __eq__, __ne__ = (lambda *_: True), (lambda *_: False)

    patch.setattr(recovery, "commitment", Anything)


def lost_moves_are_audited(patch):
    patch.setattr(Audit, "change_term", lambda _: None)
