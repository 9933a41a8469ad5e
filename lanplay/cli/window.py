"""A person's window: it opens a screen, finds out who they are, and hands over to a Controller."""

from contextlib import AbstractAsyncContextManager

from lanplay.client.scenes import HomeScene, Quit, Rename, Scene
from lanplay.i18n import _
from lanplay.session.browse import Screen
from lanplay.session.controller import Controller
from lanplay.session.plans import JoinPlan, Plan
from lanplay.session.profile import Profile
from lanplay.store.archive import last_name
from protocol.text import NAME_CHARS, clean


class Window:
    """`name` is the one that was typed on the command line (`named`), or else the usual one."""

    def __init__(self, name: str | None, suggestion: str, *, named: bool) -> None:
        self._profile = Profile.open(name) if name else None
        self._question = HomeScene(suggestion, asking_name=True)
        if name and not named:
            self._check_free()

    async def run(self, plan: Plan | None, interface: str | None, plain: bool) -> None:
        browsing = isinstance(plan, JoinPlan) and plan.browsing
        async with open_face(
            self._first_scene(), plain, passing=plan is not None and not browsing
        ) as screen:
            if profile := self._profile or await self._ask_name(screen):
                if last_name() is None:
                    profile.become_usual()
                controller = Controller(profile, interface, screen.show)
                try:
                    await controller.run(screen.effects, plan)
                finally:
                    controller.profile.close()

    def _first_scene(self) -> Scene:
        if not (profile := self._profile):
            return self._question
        return HomeScene(profile.identity.name, preferences=profile.preferences)

    async def _ask_name(self, screen: Screen) -> Profile | None:
        while not self._profile:
            match await anext(screen.effects, Quit()):
                case Quit():
                    break
                case Rename(typed):
                    if name := clean(typed, NAME_CHARS):
                        self._profile = Profile.open(name)
                        self._check_free()
                    if not self._profile:
                        screen.show(self._question)
        return self._profile

    def _check_free(self) -> None:
        """A second window under the same name would only take the first one's seat."""
        if (profile := self._profile) and profile.in_another_window:
            sentence = _("{name} is playing in another window. Who is playing in this one?")
            message = sentence.format(name=profile.identity.name)
            self._question = HomeScene("", message=message, asking_name=True)
            self._profile = None
            profile.close()


def open_face(scene: Scene, plain: bool, *, passing: bool) -> AbstractAsyncContextManager[Screen]:
    if plain:
        from lanplay.ui.plain import open_plain_screen

        return open_plain_screen(scene, passing=passing)
    from lanplay.ui.terminal.screen import open_screen

    return open_screen(scene)
