"""Past rounds: listing them, stepping through one, and exporting."""

from typing import Any

from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.i18n import _


def history_offer(m: Moment[Any]) -> Offer:
    """The way in. The rest of this folder is loaded only when it is taken."""

    def browse(_value: str) -> None:
        from lanplay.client.history.shelf import ArchiveShelf

        m.focus.shelf = ArchiveShelf(m.scene.archive)

    return Offer("history", _("Replay past rounds"), browse)
