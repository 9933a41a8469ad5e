"""The phone page, in headless Chromium at 390x660. This group needs Linux and `chromium`.

Opening: from the start of navigation, with an empty cache and the processor slowed four times, to
the frame that shows the name box. The floor is served by the same libraries. It loads the same
style sheet and bundle, but never calls the bundle, and shows only a box.

A tap: from the click on Check or Call to the frame that shows it on the slowest of eight other
phones, at a Hold'em table of nine. One of them only watches. In the floor, a server passes a word
from one page to all nine, and each shows it. Every page shares the host's processors.

Lag: as in the `host` group. These phones have no browser, since a real one's work is not done on
the host's computer. One of them hides or shows its cards just before each of the host's keys.

Launch: `lanplay host` to its lobby's first paint. The QR code comes later.
"""

import os
import select
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

from host import CALLER, TURNS, key_delays, running
from hosts import hosting, room_of
from processes import LANPLAY, PATIENCE_SECONDS, environment, in_a_terminal
from rows import Row, in_turns, percentile, within

from lanplay.net.nearby import phone_url
from lanplay.ui.web.files import page_files

sys.path.append(str(Path(__file__).parents[2]))

from tests.support.browser import Tab, chromium, new_phone
from tests.support.phone import Phone

MOST_KILOBYTES = 100
OPENINGS, TAPS, LAUNCHES = 7, 15, 9
SLOWDOWN = 4
REST_SECONDS = 0.8  # for the last move's animation to end, and for new buttons to take a tap
# Sets `painted` to the time just after the first frame in which `shown()` holds.
WATCH = """(shown) => {
  const now = () => performance.timeOrigin + performance.now();
  addEventListener("click", () => { window.tapped = now(); }, {capture: true, once: true});
  window.painted = new Promise((done) => new MutationObserver((_, observer) => {
    if (!shown()) return;
    observer.disconnect();
    requestAnimationFrame(() => scheduler.postTask(() => done(now()), {priority: "user-blocking"}));
  }).observe(document, {subtree: true, childList: true, characterData: true}));
}"""


def measure(folder: Path, args) -> Iterator[Row]:
    (bot := folder / "caller.py").write_text(CALLER)
    flags = "--seats", "9", "--start-at", "9", "--clock", "0", "--pace", "0", "--port", "0"
    command = *LANPLAY, "host", "holdem", "--name", "Ana", "--json", "--phones", "--bot", bot
    with (
        running((*command, *flags), env=environment(), stdout=subprocess.DEVNULL),
        bare_server() as bare,
        chromium() as browser,
    ):
        link = link_of("Ana")
        yield size(link)
        ours, floor = in_turns(
            OPENINGS, lambda: seconds_to_open(browser, link), lambda: seconds_to_open(browser, bare)
        )
        yield within("Opening the link to the name box, 4× slowed", ours, "a bare page", floor, 2)
        yield taps(browser, link, bare)
    yield from lag()
    ours, floor = in_turns(LAUNCHES, seconds_to_lobby, lambda: seconds_to_lobby("--no-phones"))
    yield within("Launch of `host` to its lobby", ours, "with `--no-phones`", floor, 1)


def link_of(name: str) -> str:
    for _ in range(10 * PATIENCE_SECONDS):
        time.sleep(0.1)
        with suppress(IndexError):  # until there is a journal
            if door := room_of(name).phones:
                return phone_url(door)
    raise TimeoutError("the room did not open to phones")


@contextmanager
def bare_server() -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = sys.executable, Path(__file__).with_name("bare_page.py"), str(listener.fileno())
        with running(command, env=environment(), pass_fds=[listener.fileno()]):
            yield f"http://127.0.0.1:{listener.getsockname()[1]}/"


def size(link: str) -> Row:
    fetch, paths = build_opener(ProxyHandler({})).open, page_files().keys() - {"/display"}
    kilobytes = sum(len(fetch(urljoin(link, path)).read()) for path in paths) / 1000
    target, missed = f"under {MOST_KILOBYTES} kB", kilobytes >= MOST_KILOBYTES
    return Row("The whole phone page, gzipped", f"{kilobytes:.1f} kB", target=target, missed=missed)


def seconds_to_open(browser, url: str) -> float:
    with new_phone(browser) as phone:
        page = phone.new_page()
        page.add_init_script(f"({WATCH})(() => document.querySelector('input'))")
        phone.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url)
        return page.evaluate("async () => await painted - performance.timeOrigin") / 1000


def taps(browser, link: str, bare: str) -> Row:
    ours = [Tab(new_phone(browser), link).sit(f"Friend {number}") for number in range(9)]
    floor = [Tab(new_phone(browser), f"{bare}fan") for _ in ours]
    seconds, beside = in_turns(
        TAPS,
        lambda: seconds_to_all(whose_turn(ours), ours),
        lambda: seconds_to_all(floor[0], floor),
    )
    return within("A tap to the move on 8 other phones", seconds, "a bare fan-out", beside, 2)


def whose_turn(tabs: list[Tab]) -> Tab:
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (tab := next((tab for tab in tabs if tab.turn.count()), None)):
        if time.monotonic() > give_up:
            raise TimeoutError("play has stopped")
    return tab


def seconds_to_all(actor: Tab, tabs: list[Tab]) -> float:
    time.sleep(REST_SECONDS)
    box = actor.button("Check|Call").bounding_box()
    for tab in tabs:
        tab.page.evaluate(f"({WATCH})(() => true)")
    actor.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    time.sleep(REST_SECONDS)  # asking sooner would take processor time from the pages
    painted = max(tab.page.evaluate("painted") for tab in tabs if tab is not actor)
    return (painted - actor.page.evaluate("tapped")) / 1000


class Fidget(Phone):
    """It stands where `key_delays` expects an ssh guest's terminal."""

    def type(self, _keys: str) -> None:
        self.send({"type": "take", "use": {"offer": "hide"}})

    def settle(self, seconds: float) -> None:
        while select.select([self.web.socket], [], [], seconds)[0]:
            assert self.web.socket.recv(1 << 16), "the host hung up"


def lag() -> Iterator[Row]:
    flags = "--seats", "9", "--clock", "0"
    with ExitStack() as stack:
        alone = stack.enter_context(hosting("Dewi", *flags, "--start-at", "1", "--no-phones"))
        alone.wait_for("YOUR TURN")
        busy = stack.enter_context(hosting("Rio", *flags, "--start-at", "9"))
        link = link_of("Rio")
        phones = [stack.enter_context(Fidget(link, f"Friend {number}")) for number in range(8)]
        busy.wait_for("POT")
        phones[-1].until(lambda: any(each["id"] == "hide" for each in phones[-1].model["offers"]))
        ours, floor = [], []
        for _ in range(TURNS):
            ours += key_delays(busy, phones)
            floor += key_delays(alone, [])
    for name, percent, most in (("median", 50, 1.1), ("p95", 95, None)):
        seconds, beside = percentile(ours, percent), percentile(floor, percent)
        what = f"The host's key to its paint with 8 phones, {name}"
        yield within(what, seconds, "no phones", beside, most)


def seconds_to_lobby(*flags: str) -> float:
    began = time.perf_counter()
    with in_a_terminal(*LANPLAY, "host", "holdem", "--name", "Sari", "--port", "0", *flags) as host:
        host.wait_for("Start the game")
        seconds = time.perf_counter() - began
        os.killpg(host.process.pid, signal.SIGKILL)  # or its guests' process slows the next launch
    return seconds
