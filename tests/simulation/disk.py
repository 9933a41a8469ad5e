"""lanplay/net/journal_writer.py and its journal, on a disk that takes its time."""

import msgpack
from msgspec.structs import replace

from protocol.checks import checked_room
from protocol.codec import convert, encode
from protocol.saved import Saved


def read_back(saved):
    """As a new process finds it."""
    saved = convert(msgpack.unpackb(encode(saved)[4:]), Saved)
    dealt = saved.dealt and replace(saved.dealt, room=checked_room(saved.dealt.room))
    return replace(saved, state=checked_room(saved.state), dealt=dealt)


class JournalWriter:
    """Of the writes that pile up only the last is made. Saving None forgets the room."""

    def __init__(self, process):
        self._process, self._world = process, process.world
        self._writes = []
        self._waiting = []
        self._busy = False

    def save(self, saved):
        self._world.referee.saves(self._process.id, saved)
        self._writes = [saved]
        if not self._busy:
            self._start()

    def then(self, action, *args):
        if self._busy:
            self._waiting.append((action, args))
        else:
            self._process.step()
            action(*args)

    def _start(self):
        world = self._world
        due, self._waiting, self._busy = self._waiting, [], True
        seconds = 0.001 + world.rng.random() ** 4 * world.disk_seconds
        world.clock.after(seconds, self._process, self._finish, self._writes.pop(), due)

    def _finish(self, saved, due):
        self._process.step()
        self._world.disks[self._process.id] = saved
        self._process.step()
        if self._writes:
            self._start()
        else:
            due, self._waiting, self._busy = due + self._waiting, [], False
        for action, args in due:
            self._process.step()
            action(*args)
