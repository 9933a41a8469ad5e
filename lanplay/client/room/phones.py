"""The links that phones open: the public one, the table display's, and the host's own."""

from collections.abc import Iterator

from lanplay.client.moment import InRoom
from lanplay.client.offers import Offer
from lanplay.client.panels import Block, Link, Panel
from lanplay.client.room.invitations import successor
from lanplay.client.scenes import RoomScene
from lanplay.client.text import brief, literal, say
from lanplay.i18n import _
from protocol.messages import Player


def _link(m: InRoom, topic: str, code: str = "", path: str = "") -> Link:
    assert m.seen.room.phones
    url = m.seen.room.phones.url(code, path)
    return m.cached(f"link {topic}", url, lambda: _with_squares(url))


def _with_squares(url: str) -> Link:
    import segno

    return Link(url, tuple("".join(map(str, row)) for row in segno.make_qr(url).matrix))


def public_link(m: InRoom) -> Link | None:
    room = m.seen.room
    return _link(m, "public") if room.phones and not room.locked else None


def why_off(scene: RoomScene) -> str:
    if not (scene.seen.room.settings.phones and (scene.no_page or scene.offline)):
        return ""
    if scene.offline:
        return _("This computer is on no network. Join a Wi-Fi, and the QR code will appear.")
    return _("Phones are off: their page could not be built. Install lanplay again, when online.")


def if_silent(scene: RoomScene) -> str:
    """For a page to keep, and to show when the host no longer answers it."""
    host, heir = brief(scene.seen.host_name), successor(scene.seen.room)
    if not scene.return_code:
        return _("Your laptop may be asleep or off the Wi-Fi. Open its lid.")
    if heir:
        text = _("If {host} stays away, {name} takes over, and this page follows by itself.")
        return text.format(host=host, name=brief(heir.name))
    text = _("{host}'s laptop may be asleep or off the Wi-Fi. Open its lid, and play goes on.")
    return text.format(host=host)


def offers(m: InRoom) -> Iterator[Offer]:
    if m.seen.room.phones:
        hint = _("The QR code for a friend's phone, or for a television.")
        yield Offer("phones", _("Phones"), m.opens("phones"), help=hint)


def phones_panel(m: InRoom) -> Panel:
    """The host's own link is on a tab of its own, so that it shows only when it is asked for."""
    scene = m.scene
    if not m.seen.room.phones:
        return Panel("phones", _("Phones"), (literal(_("This room is not open to phones.")),))
    titles = {"seat": _("Sit down"), "display": _("Table display")}
    titles |= {"host": _("The host's own")} if scene.host_code else {}
    titles |= {"return": _("Your return code")} if scene.return_code else {}
    tab, tabs = m.tabs(titles)
    blocks: list[Block]
    if tab == "seat":
        data = _("If the page does not load, stay on this Wi-Fi or turn mobile data off.")
        blocks = [_link(m, "public"), literal(_("Scan to sit down.")), literal(data, "dim")]
    elif tab == "display":
        text = _("Open this on a television or a tablet in the middle. It shows no hidden card.")
        blocks = [_link(m, tab, path="display"), literal(text)]
    elif tab == "host":
        text = _("This opens your own seat and controls. Keep it to yourself.")
        blocks = [_link(m, tab, scene.host_code), literal(text, "accent")]
    else:
        text = _("Your return code is {code}. Keep it to yourself.")
        how = literal(_("It opens your seat in any browser, in place of the guest code."), "dim")
        blocks = [_link(m, tab, scene.return_code), say(text, code=scene.return_code), how]
    return Panel("phones", _("Phones"), tuple(blocks), tabs=tabs)


def hand_back_offer(m: InRoom, player: Player) -> Iterator[Offer]:
    """Only while their page is closed."""
    if m.seen.room.phones and m.scene.phones.get(player.id):
        label = _("Hand the seat back")
        yield Offer("hand_back", label, m.opens("hand_back"), arg=player.id, value=player.name)


def hand_back_panel(m: InRoom) -> Panel:
    code = m.scene.phones.get(m.focus.tab)
    if not (code and m.seen.room.phones):
        return Panel("hand_back", _("Hand the seat back"), (literal(_("They are back.")),))
    text = literal(_("Show this only to the seat's owner. It opens their cards."), "accent")
    return Panel("hand_back", _("Hand the seat back"), (_link(m, "back", code), text))
