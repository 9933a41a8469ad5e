import os
from contextlib import closing

from lanplay.net.bot_process import BotProcess


def test_thinking_happens_in_one_other_process():
    with closing(BotProcess()) as process:
        assert process.call(os.getpid) == process.call(os.getpid) != os.getpid()


def test_a_lost_process_costs_no_answer_and_is_replaced():
    with closing(BotProcess()) as process:
        first = process.call(os.getpid)
        os.kill(first, 9)
        assert process.call(os.getpid) == os.getpid()
        assert process.call(os.getpid) not in (first, os.getpid())
