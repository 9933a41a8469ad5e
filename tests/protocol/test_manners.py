from protocol import messages as m
from protocol.heartbeat import SILENCE_SECONDS
from protocol.manners import Manners
from protocol.room.connections import MESSAGE_BURST


def test_the_longest_stall_holds_back_less_than_a_burst():
    manners, moments = Manners(0), [step / 1000 for step in range(int(SILENCE_SECONDS * 1000))]
    assert 0 < sum(manners.allow(m.Act(7, "pass"), now) for now in moments) < MESSAGE_BURST


def test_a_new_turn_and_leaving_never_wait():
    manners = Manners(0)
    assert not all(manners.allow(m.Act(7, "pass"), 0) for _ in range(MESSAGE_BURST))
    assert manners.allow(m.Act(8, "pass"), 0)
    assert manners.allow(m.Leave(), 0)
