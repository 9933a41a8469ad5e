from protocol import messages as m
from protocol.heartbeat import SILENCE_SECONDS
from protocol.rate_limit import MESSAGE_BURST, Throttle


def test_the_longest_stall_holds_back_less_than_a_burst():
    throttle, moments = Throttle(0), [step / 1000 for step in range(int(SILENCE_SECONDS * 1000))]
    assert 0 < sum(throttle.allow(m.Act(7, "pass"), now) for now in moments) < MESSAGE_BURST


def test_a_new_turn_and_leaving_never_wait():
    throttle = Throttle(0)
    assert not all(throttle.allow(m.Act(7, "pass"), 0) for _ in range(MESSAGE_BURST))
    assert throttle.allow(m.Act(8, "pass"), 0)
    assert throttle.allow(m.Leave(), 0)
