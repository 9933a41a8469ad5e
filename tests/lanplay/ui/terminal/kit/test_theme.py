"""Contrast as WCAG 2 defines it, over what the real application paints."""

import pytest

from lanplay.client.scenes import HomeScene
from lanplay.ui.terminal.kit.theme import Look
from tests.lanplay.ui.terminal.room.test_phones import crowded
from tests.support.holdem_hands import Hand, a_pot_each
from tests.support.pokeran_scenes import facing_a_flush, scene
from tests.support.scenes import nearby_room
from tests.support.screen import Screen

TERMINALS = [("000000", "ffffff"), ("ffffff", "000000"), ("ffffff", "224fbc")]  # ink and paper
SCENES = {
    "welcome": lambda: HomeScene("Sari", asking_name=True),
    "home": lambda: HomeScene("Sari", rooms=(nearby_room(),), message="The room closed."),
    "lobby": crowded,
    "pokeran": lambda: scene(facing_a_flush()),
    "holdem": lambda: Hand(6).scene(0),
    "showdown": lambda: a_pot_each(4).scene(0),
}


def luminance(colour):
    parts = [byte / 255 for byte in bytes.fromhex(colour)]
    red, green, blue = (p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def too_faint(screen, for_words):
    """Lines, and bold type, need 3:1."""
    faint = set()
    for cell in {cell for row in screen.pyte.buffer.values() for cell in row.values()}:
        for ink, paper in TERMINALS:
            pair = cell.fg.replace("default", ink), cell.bg.replace("default", paper)
            dark, light = sorted(map(luminance, pair))
            needed = for_words if cell.data.isalnum() and not cell.bold else 3
            if cell.data.strip() and (light + 0.05) / (dark + 0.05) < needed:
                faint.add((cell.data, *pair))
    return faint


@pytest.mark.parametrize("look", [Look(), Look(light=True), Look(colour=False)])
@pytest.mark.parametrize("name", SCENES)
def test_everything_is_legible_whatever_the_terminals_own_colours(name, look):
    with Screen(SCENES[name](), look=look) as screen:
        screen.wait(30)
        assert too_faint(screen, 4.5) == set()
        screen.press("?")
        assert too_faint(screen, 3) == set()  # what is behind a dialog is meant to recede
