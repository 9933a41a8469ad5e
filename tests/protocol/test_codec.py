import msgpack
import pytest

from protocol import messages as m
from protocol.codec import MAX_FRAME_BYTES, BadFrame, decode, encode, take_frame


def test_frames_come_out_whole_however_the_bytes_arrive():
    buffer, found = bytearray(), []
    for byte in encode(m.Act(7, "5d 5c")) + encode(m.Ping()):
        buffer.append(byte)
        if (frame := take_frame(buffer)) is not None:
            found.append(decode(frame, m.Request))
    assert found == [m.Act(7, "5d 5c"), m.Ping()]


def test_an_oversized_frame_is_refused_from_its_length_alone():
    with pytest.raises(BadFrame, match="over the limit"):
        take_frame(bytearray((MAX_FRAME_BYTES + 1).to_bytes(4)))


def test_unknown_fields_and_types_are_tolerated():
    act = {"type": "act", "turn": 1, "action": "pass", "mood": "smug"}
    assert decode(msgpack.packb(act), m.Request) == m.Act(1, "pass")
    assert decode(msgpack.packb({"type": "juggle"}), m.Request) is None


@pytest.mark.parametrize(
    "frame",
    [
        b"",
        b"\xc1",
        b"\x91" * 5000,
        b"\xdd\xff\xff\xff\xff",
        msgpack.packb([1]),
        msgpack.packb({"type": 3}),
        msgpack.packb({"type": "act", "turn": "one", "action": "pass"}),
        msgpack.packb({"type": "act", "turn": 1, "action": "x" * 201}),
    ],
    ids=range(8),
)
def test_malformed_frames_raise_one_error(frame):
    with pytest.raises(BadFrame):
        decode(frame, m.Request)
