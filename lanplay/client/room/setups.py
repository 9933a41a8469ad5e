"""The host's saved set-ups, as rows of the settings form."""

from collections.abc import Callable, Iterator

from msgspec import Struct

from lanplay.client.moment import InRoom
from lanplay.client.offers import Choice, Offer, Question, Use
from lanplay.client.room.trouble import is_host
from lanplay.client.scenes import Answer, ChangeSetup
from lanplay.i18n import _
from lanplay.store.setups import Setup, setup_name
from protocol.messages import Settings


class Told(Struct):
    answer: Answer | None = None


def update(m: InRoom) -> None:
    told, answer = m.state(Told), m.scene.answers.get("setup")
    if answer and answer is not told.answer and m.before:
        m.tell(answer.value)
    told.answer = answer


def _saved(m: InRoom, settings: Settings) -> list[Setup]:
    setups = m.scene.setups or () if is_host(m.seen) else ()
    return [each for each in setups if each.settings.game == settings.game]


def in_use(m: InRoom, settings: Settings) -> list[str]:
    return [each.name for each in _saved(m, settings) if each.over(settings) == settings]


def choosing(
    m: InRoom, settings: Settings, change: Callable[[Settings, Use], None]
) -> Iterator[Offer]:
    saved, names = _saved(m, settings), in_use(m, settings)

    def use(name: str) -> None:
        if setup := next((each for each in saved if each.is_called(settings.game, name)), None):
            change(setup.over(settings), Use("set:setup", name))
        else:
            listed = ", ".join(each.name for each in saved)
            m.tell(_("Add one of these: {choices}.").format(choices=listed), "bad")

    if saved:
        yield Offer(
            "set:setup",
            _("Set-up"),
            use,
            help=_("Settings that you saved earlier."),
            value=names[-1] if names else "—",
            choices=tuple(Choice(each.name, each.name) for each in saved),
            choice=names[-1] if names else "—",
        )


def keeping(m: InRoom, settings: Settings) -> Iterator[Offer]:
    """The offer to save, and one to delete each."""
    saved, game = _saved(m, settings), settings.game

    def save(typed: str) -> None:
        if not (name := setup_name(typed)):
            m.tell(_("Add a name for the set-up."), "bad")
        elif any(each.is_called(game, name) for each in saved) and not m.confirmed:
            doubt = Question(_("Replace this set-up?"), name, _("Replace"), _("Cancel"))
            m.ask(doubt, Use("save_setup", name))
        else:
            m.send(ChangeSetup(game, name, settings))

    if m.scene.setups is not None and is_host(m.seen):
        hint = _("Type a name, to use these settings another day.")
        yield Offer("save_setup", _("Save as a set-up"), save, help=hint, typed="text")
    for name in (each.name for each in saved):
        doubt = Question(_("Delete this set-up?"), name, _("Delete"), _("Keep"))
        delete = m.sends(ChangeSetup(game, name, None))
        yield Offer(
            "delete_setup", _("Delete the set-up"), delete, confirm=doubt, arg=name, value=name
        )
