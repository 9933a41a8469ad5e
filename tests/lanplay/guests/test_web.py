"""The phones' server on loopback, with a page that has no browser."""

import gzip
import re
import socket
import subprocess
import sys
import threading
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from engine.cards import spell_card
from lanplay.guests.web.server import MAX_FRAME_BYTES
from lanplay.net.failures import PHONE_PORT
from lanplay.net.secure.throttle import ADDRESS_GUESSES, MAX_HANDSHAKES_PER_ADDRESS
from lanplay.ui.web.files import page_files
from tests.support.phone import Phone, WebSocket
from tests.support.seat import Seat

pytestmark = pytest.mark.usefixtures("built_page")


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def room(stack):
    def room(*flags):
        flags = "--phones", "--port", 0, "--pace", 0, "--name", "Ana", *flags
        host = stack.enter_context(Seat("host", "holdem", *flags))
        return host, host.expect("room")["web_url"]

    return room


def hole(phone):
    phone.until(lambda: phone.page["table"]["felt"]["hole"]["cards"])
    return phone.page["table"]["felt"]["hole"]["cards"]


def play_a_hand(host, phone):
    """Both check or call to the showdown."""
    hosting = threading.Thread(target=host.play, args=("result",), daemon=True)
    hosting.start()
    while phone.until(lambda: mine(phone) or ended(phone)) or not ended(phone):
        turn = phone.model["turn"]
        phone.use("move", "call")
        phone.until(lambda turn=turn: phone.model["turn"] != turn)
    hosting.join()


def mine(phone):
    return phone.model["status"]["mine"]


def ended(phone):
    return any(line["kind"] == "result" for line in phone.page["log"])


def listen_in(url, heard, stack):
    """A relay that keeps all it carries. Returns the link that leads through it."""
    target, relay = urlsplit(url), stack.enter_context(socket.create_server(("127.0.0.1", 0)))

    def carry(source, sink):
        with suppress(OSError):
            while data := source.recv(65_536):
                heard.append(data)
                sink.sendall(data)

    def accept():
        near = stack.enter_context(relay.accept()[0])
        far = stack.enter_context(socket.create_connection((target.hostname, target.port)))
        threading.Thread(target=carry, args=(far, near), daemon=True).start()
        carry(near, far)

    threading.Thread(target=accept, daemon=True).start()
    return url.replace(f":{target.port}/", f":{relay.getsockname()[1]}/")


def test_a_whole_hands_traffic_holds_no_card_name_or_code(room, stack):
    host, url = room("--seats", 2)
    heard = []
    phone = stack.enter_context(Phone(listen_in(url, heard, stack), "Gitarani"))
    cards = hole(phone)
    play_a_hand(host, phone)
    traffic = b"".join(heard)
    secrets = ["Gitarani", "Ana's", urlsplit(url).fragment, phone.token, "cards", "hole"]
    secrets += ["[{},{}]".format(*cards), " ".join(map(spell_card, cards))]
    assert len(traffic) > 20_000 and b"GET /tunnel" in traffic
    assert [secret for secret in secrets if secret.encode() in traffic] == []


def test_a_seat_outlives_its_page_and_only_its_token_opens_it(room, stack):
    _host, url = room("--seats", 2)
    with Phone(url) as first:
        cards = hole(first)
    second = stack.enter_context(Phone(url, "", token=first.token))
    assert hole(second) == cards and second.page["table"]["seats"][1]["note"] == ""
    assert not [line for line in second.page["log"] if "connection" in str(line)]
    typed = stack.enter_context(Phone(url.partition("#")[0], "", code=first.token.upper()))
    second.until(lambda: second.refused)
    assert second.refused["reason"] == "replaced" and hole(typed) == cards
    namesake = stack.enter_context(Phone(url))
    assert namesake.page["table"]["me"] is None
    assert namesake.page["table"]["felt"]["hole"]["cards"] == []


def test_a_phone_reaches_no_file_history_or_control(room, stack):
    host, url = room()
    phone = stack.enter_context(Phone(url))
    for offer in ("history", "export", "pause", "lock", "end_match", "set:clock", "deal", "remove"):
        phone.use(offer, "60")
        assert phone.model["note"]["spans"], offer
    phone.use("phones", "host")
    assert "host" not in [tab["arg"] for tab in phone.model["panel"]["tabs"]]
    assert host.last("room")["code"] not in str(phone.picture)
    for path in ("/../pyproject.toml", "/%2e%2e/wire.py", "/src/page.tsx", "/index.html", "/"):
        web = HTTPConnection(urlsplit(url).netloc)
        web.request("GET", path)
        response = web.getresponse()
        assert response.status == (200 if path == "/" else 404)
        web.close()
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]


def test_junk_and_crowds_are_refused_while_the_table_plays_on(room, stack):
    host, url = room("--seats", 2)
    phone, where = stack.enter_context(Phone(url)), urlsplit(url)
    for junk in (b"short", bytes(32), "text", b"x" * (MAX_FRAME_BYTES + 1)):
        web = WebSocket(url)
        with web.socket, pytest.raises(ConnectionError):
            web.send(junk)
            web.receive()
    for _ in range(100):
        stack.enter_context(socket.create_connection((where.hostname, where.port))).send(b"\0GET")
    idle = [WebSocket(url) for _ in range(MAX_HANDSHAKES_PER_ADDRESS + 1)]
    for web in idle:
        stack.enter_context(web.socket)
    with pytest.raises(ConnectionError):
        idle[0].receive()
    flood = stack.enter_context(Phone(url, "Flood"))
    with pytest.raises(ConnectionError):
        for _ in range(200):
            flood.send({"type": "ping"})
        flood.until(lambda: False)
    play_a_hand(host, phone)
    assert ended(phone)


def test_wrong_codes_are_rationed(room):
    _host, url = room()
    reasons = []
    for guess in range(ADDRESS_GUESSES + 2):
        with Phone(url, code=f"x{guess}", preferences={"language": "id"}) as phone:
            reasons.append(phone.refused["reason"])
    assert (reasons[0], reasons[-1]) == ("wrong_code", "too_many_guesses")
    assert "kode" in phone.refused["text"].lower()


def test_a_busy_port_picks_another(room, stack):
    with suppress(OSError):  # another test's room may hold it already
        stack.enter_context(socket.create_server(("127.0.0.1", PHONE_PORT)))
    _host, url = room()
    assert stack.enter_context(Phone(url)).page["phase"] == "lobby"


def test_phones_are_off_for_a_script_unless_it_asks():
    with Seat("host", "holdem", "--port", 0) as host:
        assert host.expect("room")["web_url"] is None


def test_the_host_runs_the_room_from_its_own_link_and_hands_a_seat_back(stack):
    command = [sys.executable, "-m", "lanplay", "host", "holdem", "--plain", "--port", "0"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    host = stack.enter_context(subprocess.Popen([*command, "--name", "Ana"], **pipes))
    stack.callback(host.kill)

    def next_link(pattern):
        return next(found[0] for line in host.stdout if (found := re.search(pattern, line)))

    url = next_link(r"http://\S+#\d{6}")
    print("phones host", file=host.stdin, flush=True)
    own = stack.enter_context(Phone(next_link(r"http://\S+#h\w+"), ""))
    with Phone(url) as friend:
        own.use("deal")
        cards = hole(friend)
    assert hole(own) != cards and own.page["table"]["me"] == 0
    own.use("pause")
    own.until(lambda: own.page["paused"])
    own.use("seating")
    own.until(lambda: "hand_back" in str(own.model["panel"]))
    own.use("hand_back", own.model["panel"]["rows"][1]["arg"])
    again = stack.enter_context(Phone(own.model["panel"]["blocks"][0]["url"], ""))
    assert hole(again) == cards


def test_the_page_is_small_and_loads_nothing_from_elsewhere():
    files = {body for _kind, body in page_files().values()}
    assert sum(len(gzip.compress(body)) for body in files) < 100_000
    assert not re.search(
        rb"""(src|href)=["']?(https?:)?//|url\(["']?http|@import""", b"".join(files)
    )
