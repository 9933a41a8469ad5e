import os
from contextlib import closing

from lanplay.thinker import Thinker


def test_thinking_happens_in_one_other_process():
    with closing(Thinker()) as thinker:
        assert thinker.call(os.getpid) == thinker.call(os.getpid) != os.getpid()


def test_a_lost_process_costs_no_answer_and_is_replaced():
    with closing(Thinker()) as thinker:
        first = thinker.call(os.getpid)
        os.kill(first, 9)
        assert thinker.call(os.getpid) == os.getpid()
        assert thinker.call(os.getpid) not in (first, os.getpid())
