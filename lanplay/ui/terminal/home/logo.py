"""The program's name, dealt on a table."""

from lanplay.client.text import SUIT_GLYPHS
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import SQUARE, Canvas, Rect
from lanplay.ui.terminal.kit.table import draw_felt
from lanplay.ui.terminal.kit.theme import SUIT_INKS

LOGO = "LANPLAY"
LOGO_ROWS, LETTERED_ROWS, SMALL_LOGO_ROWS = 8, 6, 3


def draw_logo(canvas: Canvas, rect: Rect) -> None:
    """As rows run short the cards line up, then cover the motto, and at last leave it alone."""
    cloth = draw_felt(canvas, rect)
    if rect.height != LETTERED_ROWS:
        canvas.centre(cloth, cloth.bottom - 1, _("A card room for friends on one network"), "dim")
    if rect.height < LETTERED_ROWS:
        return
    lift = rect.height >= LOGO_ROWS
    left = cloth.centred(len(LOGO) * 6 + 1, 1).x
    for place, letter in enumerate(LOGO):
        in_play = place >= LOGO.index("P")
        card = Rect(left + place * 6 + 2 * in_play, cloth.y + (lift and not in_play), 5, 4)
        canvas.fill(card, "picked" if in_play else "face")
        canvas.box(card, "edge", SQUARE)
        canvas.put(card.x + 1, card.y + 1, letter, SUIT_INKS[place % 4])
        canvas.put(card.x + 2, card.y + 2, SUIT_GLYPHS[place % 4], SUIT_INKS[place % 4])
