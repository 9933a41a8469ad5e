"""Bad Wi-Fi, for kernels without netem: a hub that loses and delays each frame once, at random.

`Lan.spoil` runs it in the switch's namespace, with the loss, delay, jitter and its taps' names.
"""

import fcntl
import heapq
import os
import random
import select
import struct
import sys
from time import monotonic

TUNSETIFF, PLAIN_TAP = 0x400454CA, 0x1002


def open_tap(name):
    tap = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(tap, TUNSETIFF, struct.pack("16sH22x", name.encode(), PLAIN_TAP))
    return tap


def carry(taps, loss, delay_seconds, jitter_seconds):
    flying = []
    while True:
        wait = max(0, flying[0][0] - monotonic()) if flying else None
        for tap in select.select(taps, [], [], wait)[0]:
            frame = os.read(tap, 1 << 16)
            if random.random() >= loss:
                due = monotonic() + delay_seconds + random.uniform(-1, 1) * jitter_seconds
                heapq.heappush(flying, (due, tap, frame))
        while flying and flying[0][0] <= monotonic():
            _, source, frame = heapq.heappop(flying)
            for tap in taps:
                if tap != source:
                    os.write(tap, frame)


if __name__ == "__main__":
    taps = [open_tap(name) for name in sys.argv[4:]]
    print("true", flush=True)
    carry(taps, *map(float, sys.argv[1:4]))
