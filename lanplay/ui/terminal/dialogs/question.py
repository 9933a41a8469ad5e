"""A box in the middle of the screen, and the simplest use of it: yes or no."""

from lanplay.client.offers import Question
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, wrap
from lanplay.ui.terminal.kit.keys import ANSWERS, UseOffer
from lanplay.ui.terminal.kit.page import Layer

WIDTH = 60
MARGIN = 3


def draw_box(canvas: Canvas, title: str, width: int, height: int) -> Rect:
    """Returns the inside, `height` rows if they fit. The screen's last row stays free."""
    rect = canvas.area.centred(width, min(height + 3, canvas.height - 2))
    canvas.fill(rect.inset(-1, 0))
    canvas.box(rect, "accent", title=title)
    return Rect(rect.x + MARGIN, rect.y + 2, rect.width - 2 * MARGIN, rect.height - 3)


class QuestionView(Layer):
    def __init__(self, use: UseOffer, question: Question) -> None:
        super().__init__(use)
        self._question = question

    def key(self, key: str) -> None:
        if key in ANSWERS:
            self.use(ANSWERS[key])

    def draw(self, canvas: Canvas) -> None:
        question = self._question
        lines = wrap(question.text, WIDTH - 2 * MARGIN)
        inside = draw_box(canvas, question.title, WIDTH, len(lines) + 2)
        canvas.put_lines(inside, lines)
        x = canvas.button(inside.x, inside.bottom - 1, "y", question.yes, primary=True)
        canvas.button(x + 2, inside.bottom - 1, "n", question.no)
