"""The public side of a round: the other seats, the play to beat, and the cards already seen."""

from collections import Counter
from collections.abc import Iterable

from engine.cards import PACK, rank_of, suit_of
from engine.game import Seat
from engine.pokeran.combos import classify, in_order
from engine.pokeran.view import Move, View
from lanplay.i18n import _
from lanplay.ui.terminal.kit.canvas import Canvas, Rect, Span, Text, width_of, wrap
from lanplay.ui.terminal.kit.cards import Size, draw_row, inline
from lanplay.client.pokeran.unseen import unseen
from lanplay.client.pokeran.words import WORDS, card_count, combo_name, kind_name
from lanplay.ui.terminal.kit.table import Place, draw_felt, draw_place, lay_table, name_tag, short_names
from lanplay.ui.terminal.kit.theme import SUIT_INKS, Ink
from lanplay.client.words import RANK_LABELS, SUIT_GLYPHS, card_text, cards_text, place_name, signed
from protocol.seen import Seen

FEW_CARDS = 3


def score_text(seen: Seen, seat: Seat) -> str:
    return _("score {score}").format(score=signed(seen.room.standings.scores[seat]))


def draw_table(canvas: Canvas, area: Rect, seen: Seen, size: Size) -> None:
    view: View = seen.view
    others = len(view.counts) - (view.seat is not None)
    roomy = area.height >= size.height + 9
    at_the_sides = others == 2 or (others == 1 and area.height < size.height + 4)
    top_rows = 0 if at_the_sides else 4 if roomy else 2 if others <= 3 else 3
    felt, places = lay_table(area, len(view.counts), view.seat, top_rows)
    draw_felt(canvas, felt)
    for place in places:
        draw_place(canvas, place, _seat_lines(seen, place))
    if view.table:
        _draw_play(canvas, felt, seen, size)
    else:
        _draw_lead(canvas, felt.inset(2, 1), seen)


def draw_empty_table(canvas: Canvas, area: Rect, seen: Seen) -> None:
    players = seen.room.seats
    felt, places = lay_table(area, len(players), seen.seat, top_rows=2)
    cloth = draw_felt(canvas, felt)
    for place in places:
        name = name_tag(players[place.seat], False, place.rect.width)
        draw_place(canvas, place, [name, [(score_text(seen, place.seat), "dim")]])
    lines = wrap(_(WORDS.blurb), cloth.width - 2)
    top = cloth.y + (cloth.height - len(lines) - 2) // 2
    canvas.centre(cloth, top, _(WORDS.title).upper(), "accent")
    for y, line in enumerate(lines, top + 2):
        canvas.centre(cloth, y, line)


def _seat_lines(seen: Seen, place: Place) -> list[Text]:
    view: View = seen.view
    seat, width = place.seat, place.rect.width
    count = view.counts[seat]
    cards: Span = (card_count(count), "bad" if 0 < count <= FEW_CARDS else "plain")
    score: Span = (score_text(seen, seat), "dim")
    gap: Span = ("  ", "plain")
    status = _status(view, seat, width)
    player, to_act = seen.room.seats[seat], seat == view.turn
    if place.rect.height == 2:
        return [
            name_tag(player, to_act, width),
            [cards, gap, score, *([gap] * bool(status)), *status],
        ]
    if place.rect.height == 3:
        if width_of([cards, gap, score]) > width:
            score = (signed(seen.room.standings.scores[seat]), "dim")
        return [name_tag(player, to_act, width), [cards, gap, score], status]
    return [name_tag(player, to_act, width), [cards], [score], status]


def _status(view: View, seat: Seat, width: int) -> list[Span]:
    if seat in view.places:
        return [(_("out: {place}").format(place=place_name(view.places.index(seat) + 1)), "good")]
    if view.chain and seat == view.chain.bombed:
        return [(_("BOMBED"), "bad")]
    if seat in view.passed:
        return [(_("passed"), "dim")]
    if seat == view.owner:
        return [(_("best so far"), "good")]
    for move in reversed(_plays(view.history[view.trick_start :])):
        if move.seat == seat:
            what = (
                cards_text(move.cards) if len(move.cards) < 3 else kind_name(classify(move.cards))
            )
            played = _("played {what}").format(what=what)
            return [(played if width_of(played) <= width else what, "plain")]
    return []


def _plays(moves: Iterable[Move]) -> list[Move]:
    return [move for move in moves if move.cards]


def _to_beat(seen: Seen, width: int) -> str:
    combo, name = classify(seen.view.table), short_names(seen)[seen.view.owner]
    heading = _("To beat: {play} ({name})")
    text = heading.format(play=combo_name(combo), name=name)
    if width_of(text) > width:
        text = heading.format(play=kind_name(combo).upper(), name=name)
    return f" {text} "


def _draw_play(canvas: Canvas, felt: Rect, seen: Seen, size: Size) -> None:
    view: View = seen.view
    names, cloth = short_names(seen), felt.inset(2, 1)
    # On a cramped table the two captions sit in the rim.
    gap = int(cloth.height >= size.height + 6)
    y = felt.centred(0, size.height).y + (felt.height == size.height + 3)
    canvas.centre(felt.inset(1, 0), y - 1 - gap, _to_beat(seen, cloth.width), "strong")
    draw_row(canvas, cloth, y, view.table, size)
    below = y + size.height + gap
    if view.chain and view.chain.cards:
        banner = _("CHAIN: {name} stands to lose {points}")
        text = banner.format(name=names[view.chain.bombed], points=view.chain.points)
        canvas.centre(felt.inset(1, 0), below, f" {text} ", "accent")
    elif earlier := _plays(view.history[view.trick_start :])[:-1]:
        canvas.centre(cloth, below, _recall(_("before:"), earlier, names, cloth.width))


def _recall(label: str, moves: list[Move], names: tuple[str, ...], width: int) -> list[Span]:
    """As many of the latest plays as fit on a line. The last one always does, name or no name."""
    line: list[Span] = [(f" {label} ", "dim")]
    for move in reversed(moves):
        cards = inline(move.cards)
        if len(line) > 1:
            cards.append(("· ", "dim"))
        if width_of([*line, *cards]) + width_of(names[move.seat]) + 1 > width:
            return line if len(line) > 1 else line + cards
        line[1:1] = [(names[move.seat] + " ", "dim"), *cards]
    return line


def _draw_lead(canvas: Canvas, cloth: Rect, seen: Seen) -> None:
    view: View = seen.view
    assert view.turn is not None
    names, mine = short_names(seen), view.turn == view.seat
    if view.history:
        title = _("Your lead") if mine else _("{name} leads")
        reason = _("A new trick: any combination goes.")
    else:
        title = _("You start") if mine else _("{name} starts")
        if view.opening == "previous_winner":
            reason = _("The last round's winner leads.")
        elif mine:
            reason = _("You hold the lowest card: {card}").format(card=card_text(view.hand[0]))
        else:
            reason = _("The lowest card dealt leads.")
    lines: list[Text] = [[(title.format(name=names[view.turn]), "accent" if mine else "strong")]]
    lines += wrap(reason, cloth.width)
    if last := _plays(view.history)[-1:]:
        lines += ["", _recall(_("last trick:"), last, names, cloth.width)]
    for y, line in enumerate(lines, cloth.centred(0, len(lines)).y):
        canvas.centre(cloth, y, line)


def draw_unseen(canvas: Canvas, area: Rect, seen: Seen) -> None:
    """A grid of ranks by suits, with a dot for each card that may still be out."""
    view: View = seen.view
    out = Counter(unseen(view))
    area = area._replace(height=max(area.height, 8))
    panel = area.centred(60, 8)
    canvas.fill(area)
    canvas.box(panel, title=_("Cards not yet seen"))
    canvas.region(panel, "c")
    for place, card in enumerate(in_order(PACK)):
        x, y = panel.x + 6 + place // 4 * 4, panel.y + 5 - suit_of(card)
        ink: Ink = SUIT_INKS[suit_of(card)]
        canvas.put(x, panel.y + 1, RANK_LABELS[rank_of(card)], "strong")
        canvas.put(panel.x + 2, y, SUIT_GLYPHS[suit_of(card)], ink)
        canvas.put(x, y, "●" * out[card] or "·", ink if out[card] else "dim")
    held = out.total() == sum(view.counts) - len(view.hand)
    legend = (
        _("● in another hand   c closes")
        if held
        else _("● in another hand, or not dealt   c closes")
    )
    canvas.centre(panel.inset(1, 0), panel.y + 6, legend, "dim")
    if view.table and not view.result:  # the grid covers the felt
        canvas.centre(panel.inset(1, 0), panel.y + 7, _to_beat(seen, panel.width - 4), "strong")
