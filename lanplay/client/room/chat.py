"""Talking to the room. What it refused, or may never have heard, is handed back."""

from collections.abc import Iterator
from functools import partial

from msgspec import Struct

from lanplay.client.moment import InRoom
from lanplay.client.offers import Choice, Offer
from lanplay.client.room.log import Log
from lanplay.client.words import reaction_text
from lanplay.i18n import _
from protocol.messages import REACTIONS, Chat, Say
from protocol.text import CHAT_CHARS, clean


class Talk(Struct):
    unheard: tuple[str, ...] = ()  # sent, and not yet back from the room
    returned: str = ""


def update(m: InRoom) -> None:
    talk, seen = m.state(Talk), m.seen
    mine = [e.text for e in m.state(Log).fresh if isinstance(e, Chat) and e.player == seen.me]
    talk.unheard = tuple(text for text in talk.unheard if text not in mine)
    refused = m.new_refusal
    if talk.unheard and (seen.lost or (refused and refused.refusal.code == "chatty")):
        talk.returned, talk.unheard = " ".join((talk.returned, *talk.unheard)).strip(), ()


def offers(m: InRoom) -> Iterator[Offer]:
    yield Offer("say", _("Chat"), partial(_say, m), value=m.state(Talk).returned)
    choices = tuple(Choice(code, reaction_text(code)) for code in REACTIONS)
    yield Offer("react", _("Quick reaction"), partial(_react, m), choices=choices)


def _say(m: InRoom, typed: str) -> None:
    """Refused lines, put back together, can be too long for one."""
    talk = m.state(Talk)
    if m.seen.lost:
        talk.returned = typed
        m.tell(_("Not connected: your line will wait here."), "bad")
    elif line := clean(typed[:CHAT_CHARS], CHAT_CHARS):
        talk.returned, talk.unheard = typed[CHAT_CHARS : 4 * CHAT_CHARS], (*talk.unheard, line)
        m.send(Say(line))


def _react(m: InRoom, code: str) -> None:
    if code in REACTIONS:
        m.send(Say(reaction=code))
