"""The real library, on loopback."""

import asyncio
import queue
import secrets
from contextlib import closing

import pytest

from lanplay.net.addresses import LOOPBACK
from lanplay.net.discovery.adverts import PLAYERS, Advert
from lanplay.net.discovery.mdns import Mdns


def on_loopback(on_heard=lambda *_heard: None):
    return closing(Mdns((LOOPBACK,), LOOPBACK, on_heard))


def test_the_systems_default_loop_is_never_used(monkeypatch):
    monkeypatch.delattr(asyncio, "new_event_loop")
    with on_loopback() as mdns:
        loop = mdns.listen().loop
        assert isinstance(loop, asyncio.SelectorEventLoop)
    assert loop.is_closed()


def test_whoever_is_known_does_not_answer():
    token, heard = secrets.token_hex(8), queue.Queue()

    def on_heard(_kind, instance, advert):
        if advert and advert.text.get("id") == token:
            heard.put(instance)

    with on_loopback() as speaker:
        speaker.publish(PLAYERS, Advert(4000, {"id": token}))
        with on_loopback(on_heard) as asker:
            asker.ask(PLAYERS, ["too long for a name" * 9])
            instance = heard.get(timeout=10)
        heard = queue.Queue()
        with on_loopback(on_heard) as asker:
            asker.ask(PLAYERS, [instance])
            with pytest.raises(queue.Empty):
                heard.get(timeout=0.5)


def test_closing_during_a_goodbye_leaves_no_task_to_complain():
    with on_loopback() as mdns:
        loop = mdns.listen().loop
        mdns.publish(PLAYERS, Advert(4000, {"id": "a"}))
        mdns.publish(PLAYERS, None)
    assert not asyncio.all_tasks(loop)
