"""The check of each shuffle, in words. Practice has none, since nobody else could cheat."""

from lanplay.client.moment import InRoom
from lanplay.client.panels import Panel
from lanplay.client.scenes import RoomScene
from lanplay.client.text import literal
from lanplay.i18n import N_, _
from protocol.deal.audit import Verdict
from protocol.seen import Seen

_VERDICTS: dict[Verdict, tuple[str, str]] = {
    "verified": (N_("verified"), N_("Your computer redid the shuffle and got the same cards.")),
    "not_opened": (
        N_("not opened"),
        N_("The host's part is still secret, so there is nothing to check yet."),
    ),
    "unproven": (
        N_("not verified"),
        N_("Nothing was wrong, but a part is missing, as after a lost connection."),
    ),
    "mismatch": (
        N_("MISMATCH"),
        N_("The cards were not the ones shuffled. The host's program is faulty or cheating."),
    ),
}


def alarm(seen: Seen) -> str:
    return _("MISMATCH: a deal was not as shuffled") if seen.audit.get("mismatch") else ""


def _tally(seen: Seen) -> str:
    counts = [
        f"{seen.audit[verdict]} {_(name)}"
        for verdict, (name, _meaning) in _VERDICTS.items()
        if seen.audit.get(verdict)
    ]
    return _("Shuffles: {counts}").format(counts=", ".join(counts)) if counts else ""


def verdict(scene: RoomScene) -> str:
    seen = scene.seen
    if scene.practice or seen.verdict is None or seen.room.phase not in ("between", "over"):
        return ""
    if seen.room.phase == "over":
        return _tally(seen)
    return _("Shuffle: {verdict}").format(verdict=_(_VERDICTS[seen.verdict][0]))


def disclosure(scene: RoomScene) -> str:
    """What everyone should know before they fold. It stands through their first round."""
    seen = scene.seen
    if scene.practice or seen.game.opens_each_round or not seen.room.settings.audit:
        return ""
    if seen.results or seen.room.phase == "over" or scene.medium == "display":
        return ""
    return _("The shuffle check uncovers folded cards at the match's end or a handover.")


def audit_panel(m: InRoom) -> Panel:
    seen = m.seen
    if not seen.room.settings.audit:
        when = _("The host has turned the check off.")
    elif seen.game.opens_each_round:
        when = _("The host's part is opened after each round.")
    else:
        when = _("The shuffle check uncovers folded cards at the match's end or a handover.")
    how = _("Every player's computer adds to each shuffle, so nobody can stack the deck.")
    meanings = [f"{_(name)}: {_(meaning)}" for name, meaning in _VERDICTS.values()]
    paragraphs = filter(None, (_tally(seen), f"{how} {when}", *meanings))
    return Panel("audit", _("Shuffle check"), tuple(map(literal, paragraphs)))
