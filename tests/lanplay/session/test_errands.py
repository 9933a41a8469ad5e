from functools import partial
from operator import add, truediv

import trio

from lanplay.client.scenes import Answer, Errand, Mishap
from lanplay.doctor.computer import check_folder
from lanplay.net.bot_process import BOT_PROCESS
from lanplay.session.errands import _QUEUE, Errands
from lanplay.store.folder import log_file


async def serve(*effects):
    errands = Errands(lambda: None)
    async with trio.open_nursery() as nursery:
        for effect in effects:
            errands.take(effect, nursery)
    return errands.answers


async def test_the_coach_answers_while_the_bots_process_is_busy():
    with BOT_PROCESS._lock:
        assert await serve(Errand("hint", 1, partial(add, 2, 3))) == {"hint": Answer(1, 5)}


async def test_a_hint_overtakes_the_reviews_that_wait():
    answered = trio.Event()
    errands = Errands(answered.set)
    async with trio.open_nursery() as nursery:
        with _QUEUE:
            errands.take(Errand("costliest", 1, partial(add, 1, 1), patient=True), nursery)
            await trio.lowlevel.checkpoint()
            errands.take(Errand("hint", 1, partial(add, 2, 3)), nursery)
            await answered.wait()
            assert list(errands.answers) == ["hint"]
    assert errands.answers["costliest"] == Answer(1, 2)


async def test_faults_go_to_the_file_that_doctor_names():
    answers = await serve(Errand("hint", 1, partial(truediv, 1, 0)), Mishap("a screen's fault"))
    assert answers == {"hint": Answer(1, None)}
    logged = log_file().read_text()
    assert "ZeroDivisionError" in logged and "a screen's fault" in logged
    assert str(log_file()) in check_folder().summary
