"""Chromium, and a tab of it that is used as a person would use a phone."""

import re
import shlex
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

from playwright.sync_api import TimeoutError, sync_playwright

from tests.support.paths import ROOT

PATIENCE_MS = 30_000
_TURN_MS, _HINT_MS = 2_000, 300
SMALLEST, PHONE, TELEVISION = (320, 568), (390, 660), (1280, 720)
AXE = ROOT / "node_modules/axe-core/axe.min.js"
CARD = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")
# Playwright's own flags turn off the rest of what Chromium does unasked.
_FLAGS = ["--disable-gpu", "--disable-quic", "--no-proxy-server"]
_REST = """() => Promise.allSettled(document.getAnimations()
  .filter((each) => each.effect.getComputedTiming().endTime < 5000).map((each) => each.finished))"""
_PAST_THE_EDGE = """() => {
  const root = document.documentElement, found = [];
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) found.push("the page");
  for (const each of document.body.querySelectorAll("*")) {
    const box = each.getBoundingClientRect(), style = getComputedStyle(each);
    if (box.width <= 1 || !each.checkVisibility({visibilityProperty: true})) continue;
    const beyond = Math.max(-box.left, -box.top, box.right - innerWidth, box.bottom - innerHeight);
    const scrolls = (overflow, hidden) => /auto|scroll/.test(overflow) && hidden > 1;
    if (
      (beyond > 1 && each.textContent)
      || scrolls(style.overflowX, each.scrollWidth - each.clientWidth)
      || scrolls(style.overflowY, each.scrollHeight - each.clientHeight)
    ) found.push(each.outerHTML.slice(0, 120));
  }
  return found;
}"""


@contextmanager
def chromium(prefix=()):
    """With a laptop's `prefix`, it runs in that laptop's namespace."""
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        starter = Path(folder, "chromium")
        starter.write_text(f'#!/bin/sh\nexec {shlex.join([*prefix, "chromium"])} "$@"\n')
        starter.chmod(0o700)
        with playwright.chromium.launch(executable_path=starter, args=_FLAGS) as browser:
            yield browser


def new_phone(browser, size=PHONE, **options):
    """It has storage of its own, which its tabs share."""
    viewport = {"width": size[0], "height": size[1]}
    phone = browser.new_context(viewport=viewport, has_touch=True, **{"locale": "en"} | options)
    phone.set_default_timeout(PATIENCE_MS)
    return phone


class Tab:
    def __init__(self, phone, url):
        self.page, self.errors = phone.new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)  # which is told of what the CSP refuses, too
        self.page.goto(url)
        self.hand = self.page.get_by_role("group", name="Your hand")
        self.turn = self.page.get_by_role("status").filter(has_text="Your turn").first

    def _note(self, message):
        if message.type == "error":
            self.errors.append(message.text)

    def sit(self, name):
        self.page.get_by_role("textbox", name="Your name").fill(name)
        self.tap("Sit down")
        return self

    def button(self, first_words):
        """Only while it can be used."""
        name = re.compile(rf"^({first_words})\b")
        return self.page.get_by_role("button", name=name, disabled=False).last

    def tap(self, first_words):
        self.button(first_words).tap()

    def double_tap(self, first_words):
        """Twice on the same spot, whatever is there by then."""
        box = self.button(first_words).bounding_box()
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.wait_for_timeout(150)

    def move(self):
        """In Pokeran as the hint says; in Hold'em, check or call."""
        with suppress(TimeoutError):  # an automatic pass may get there first
            if self.page.get_by_role("button", name="Sort").count():
                self.button("Hint").tap(timeout=_TURN_MS)
                with suppress(TimeoutError):  # the hint is to pass
                    self.button("Play").wait_for(timeout=_HINT_MS)
            words = "Play" if self.button("Play").count() else "Pass|Check|Call"
            self.button(words).tap(timeout=_TURN_MS)

    def sees(self, text):
        self.page.get_by_text(text).first.wait_for()

    def cards(self):
        self.hand.wait_for()
        return CARD.findall(self.hand.aria_snapshot())

    def come_to_rest(self):
        self.page.evaluate(_REST)

    def past_the_edge(self):
        """What scrolls, or has words that leave the screen."""
        self.come_to_rest()
        return self.page.evaluate(_PAST_THE_EDGE)

    def serious_barriers(self):
        self.come_to_rest()
        self.page.evaluate(AXE.read_text("utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [
            (each["id"], node["html"], node["failureSummary"])
            for each in found
            for node in each["nodes"]
            if each["impact"] in ("serious", "critical")
        ]
