from contextlib import asynccontextmanager, closing

import trio

from lanplay.cli import window
from lanplay.client import scenes as s
from lanplay.session.plans import practice_plan
from lanplay.session.profile import Profile
from lanplay.store.archive import last_name


async def visit(monkeypatch, name, *answers):
    """Practise, giving these names when asked. Returns the questions, and the name played under."""
    questions, seated = [], []

    class Screen:
        sender, effects = trio.open_memory_channel(9)

        def show(self, scene):
            if isinstance(scene, s.RoomScene):
                seated.append(scene.seen.names[0])
                self.sender.send_nowait(s.Quit())
            elif scene.asking_name:
                self.sender.send_nowait(s.Rename(answers[len(questions)]))
                questions.append(scene.message)

    @asynccontextmanager
    async def open_screen(first, plain, passing):
        Screen().show(first)
        yield Screen()

    monkeypatch.setattr(window, "open_face", open_screen)
    await window.Window(name, "Login", named=False).run(practice_plan("pokeran"), None, False)
    return questions, seated[0]


async def test_only_the_first_run_asks_for_a_name(monkeypatch):
    assert await visit(monkeypatch, last_name(), " Sari\n") == ([""], "Sari")
    assert await visit(monkeypatch, last_name()) == ([], "Sari")


async def test_a_second_window_asks_for_another_name(monkeypatch):
    await visit(monkeypatch, None, "Sari")
    with closing(Profile.open("Sari")):
        questions, name = await visit(monkeypatch, last_name(), "SARI", "Budi")
    assert ["another window" in question for question in questions] == [True, True]
    assert (name, last_name()) == ("Budi", "Sari")
