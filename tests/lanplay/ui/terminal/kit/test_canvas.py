import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from engine.cards import parse_cards
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, shorten, wrap
from lanplay.ui.terminal.kit.cards import SMALL, draw_back, draw_row
from lanplay.ui.terminal.kit.table import lay_table
from lanplay.ui.terminal.kit.theme import Look


@given(st.lists(st.tuples(st.integers(-5, 12), st.text("a小麦\u0301\x1b\n♠😎", max_size=8))))
def test_a_row_keeps_its_width_whatever_overlaps(writes):
    canvas = Canvas(10, 1, Look())
    for x, text in writes:
        canvas.put(x, 0, text)
    [line] = canvas.lines()
    assert line.isprintable()
    assert sum(map(wcwidth, line)) == 10


def test_text_is_cut_and_wrapped_by_cells():
    assert shorten("小麦小麦", 6) == "小麦…"
    assert shorten("Sari", 4) == "Sari"
    assert wrap("to 小麦小麦 and back", 5) == ["to", "小麦", "小麦", "and", "back"]


@pytest.mark.parametrize(
    ("look", "picture"),
    [
        (Look(), ["┌──┬──┬──┐┌──┐", "│3 │10│A ││▒▒│", "│♦ │♥ │♠ ││▒▒│", "└──┴──┴──┘└──┘"]),
        (
            Look(ascii=True),
            ["+--+--+--++--+", "|3 |10|A ||##|", "|d |h |s ||##|", "+--+--+--++--+"],
        ),
    ],
)
def test_cards_overlap_to_fit(look, picture):
    canvas = Canvas(14, 4, look)
    draw_row(canvas, Rect(0, 0, 10, 4), 0, parse_cards("3d Th As"), SMALL)
    draw_back(canvas, 10, 0, SMALL)
    assert canvas.lines() == picture


def test_the_look_follows_the_terminal():
    assert Look.detect({}, "utf-8") == Look()
    assert Look.detect({"NO_COLOR": "1", "COLORFGBG": "0;15"}, "cp1252") == Look(
        ascii=True, colour=False, light=True
    )
    assert Look(colour=False).style("accent", "felt") == "bold"
    assert Look().style("diamonds", "face") != Look().style("hearts", "face")
    assert Look(four_colours=False).style("diamonds", "face") == Look().style("hearts", "face")


@pytest.mark.parametrize("seats", range(2, 10))
@pytest.mark.parametrize("me", [1, None])
def test_seats_go_clockwise_and_never_overlap(seats, me):
    area = Rect(0, 0, 80, 11)
    felt, places = lay_table(area, seats, me, 3)
    others = list(range(seats)) if me is None else [*range(2, seats), 0]
    assert [place.seat for place in places] == others
    cells = [
        (x, y)
        for rect in (felt, *[place.rect for place in places])
        for x in range(rect.x, rect.right)
        for y in range(rect.y, rect.bottom)
    ]
    assert len(cells) == len(set(cells))
    assert all(area.holds(*cell) for cell in cells)


def test_flags_and_skin_tones_take_a_width_that_terminals_agree_on():
    canvas = Canvas(5, 1, Look())
    canvas.put(0, 0, "🇮🇩 👍🏽")
    assert canvas.lines() == ["ID 👍"]
    assert wrap("🇮🇩👍🏽👍🏽x", 4) == ["ID👍", "👍x"]


def test_a_disabled_button_differs_without_colour():
    canvas = Canvas(17, 1, Look(colour=False))
    canvas.button(canvas.button(0, 0, "p", "Pass") + 1, 0, "h", "Hint", enabled=False)
    assert canvas.lines() == ["[p Pass] (h Hint)"]
