"""The check of each shuffle, in words. Practice has none, since nobody else could cheat."""

from lanplay.i18n import N_, _
from lanplay.client.scenes import RoomScene
from protocol.deal.audit import Verdict
from protocol.seen import Seen

AUDIT_KEY = "#"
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


def mismatched(seen: Seen) -> bool:
    return bool(seen.audit.get("mismatch"))


def tally(seen: Seen) -> str:
    counts = [
        f"{seen.audit[verdict]} {_(name)}"
        for verdict, (name, _meaning) in _VERDICTS.items()
        if seen.audit.get(verdict)
    ]
    return _("Shuffles: {counts}").format(counts=", ".join(counts)) if counts else ""


def latest(seen: Seen) -> str:
    if seen.verdict is None:
        return ""
    return _("Shuffle: {verdict}").format(verdict=_(_VERDICTS[seen.verdict][0]))


def disclosure(scene: RoomScene) -> str:
    """What everyone should know before they fold."""
    seen = scene.seen
    if scene.practice or seen.game.opens_each_round or not seen.room.settings.audit:
        return ""
    return _("The shuffle check uncovers folded cards at the match's end or a handover.")


def explanation(seen: Seen) -> list[str]:
    if not seen.room.settings.audit:
        when = _("The host has turned the check off.")
    elif seen.game.opens_each_round:
        when = _("The host's part is opened after each round.")
    else:
        when = _("The shuffle check uncovers folded cards at the match's end or a handover.")
    how = _("Every player's computer adds to each shuffle, so nobody can stack the deck.")
    meanings = [f"{_(name)}: {_(meaning)}" for name, meaning in _VERDICTS.values()]
    return [*filter(None, [tally(seen)]), f"{how} {when}", *meanings]
