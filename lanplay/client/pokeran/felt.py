"""The table as a picture: the play to beat, each seat's part, and how the round ended."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from engine.cards import PACK
from engine.game import Seat
from engine.pokeran.view import Move, Result, View
from lanplay.client.game import aids_bar, brief_names
from lanplay.client.models import Part
from lanplay.client.moment import InRoom
from lanplay.client.panels import Grid, GridRow
from lanplay.client.pokeran.advice import advice
from lanplay.client.pokeran.aids import unseen
from lanplay.client.pokeran.hand import Hand
from lanplay.client.pokeran.model import Play, PokeranFelt, Unseen
from lanplay.client.pokeran.names import (
    card_count,
    cards_left,
    combo_name,
    has_places,
    kind_name,
    laid_out,
    suit_order,
)
from lanplay.client.pokeran.passing import Passing
from lanplay.client.pokeran.words import WORDS
from lanplay.client.standings import ranking
from lanplay.client.text import NOTHING, Line, literal, say, score_tone, signed
from lanplay.client.words import place_name, title_text
from lanplay.i18n import _, language
from protocol.seen import Seen

_FEW_CARDS = 3
_MOST_DOING_CHARS = 16


def felt(m: InRoom) -> PokeranFelt:
    seen, hand = m.seen, m.state(Hand)
    view: View | None = seen.view
    if view is None:
        return PokeranFelt(literal(_(WORDS.title).upper(), "accent"), remark=say(_(WORDS.blurb)))
    m.wake(m.state(Passing).due or 0)
    if view.result:
        middle = _ended(seen, view, view.result)
    else:
        middle = _to_beat(seen, view) if view.table else _to_lead(seen, view)
    out = m.cached("unseen", (view, language()), lambda: _unseen(view))
    return replace(
        middle,
        table=laid_out(view.table, view.options.ranking),
        owner=view.owner,
        bomb=bool(view.table and view.options.ranking.classify(view.table).trumps),
        unseen=None if aids_bar(seen) else out,
        deal_size=view.deal_size,
        hand=hand.held,
        picks=tuple(held.id for held in hand.picks),
        advice=advice(m),
        suit_order=suit_order(view.options.suits),
    )


def _to_beat(seen: Seen, view: View) -> PokeranFelt:
    names, chain = brief_names(seen), NOTHING
    heading, name = _("To beat: {play} ({name})"), names[view.owner or 0]
    if view.chain and view.chain.cards:
        banner = _("CHAIN: {name} stands to lose {points}")
        chain = say(banner, "accent", name=names[view.chain.bombed], points=view.chain.points)
    return PokeranFelt(
        say(heading, "strong", play=_on_the_table(view), name=name),
        say(heading, "strong", play=kind_name(view.table, view.options.ranking).upper(), name=name),
        earlier=_plays(seen, view.history[view.trick_start :])[:-1],
        earlier_label=_("before:"),
        chain=chain,
    )


def _on_the_table(view: View) -> Line:
    return combo_name(view.options.ranking.classify(view.table))


def _to_lead(seen: Seen, view: View) -> PokeranFelt:
    mine = view.turn == view.seat
    if view.history:
        title = _("Your lead") if mine else _("{name} leads")
        reason = _("A new trick: any combination goes.")
    else:
        title = _("You start") if mine else _("{name} starts")
        if view.opening == "previous_winner":
            reason = _("The last round's winner leads.")
        elif mine and view.hand:
            reason = _("You hold the lowest card: {card}")
        else:
            reason = _("The lowest card dealt leads.")
    return PokeranFelt(
        say(title, "accent" if mine else "strong", name=brief_names(seen)[view.turn or 0]),
        remark=say(reason, card=view.hand[:1]),
        earlier=_plays(seen, view.history)[-1:],
        earlier_label=_("last trick:"),
    )


def _plays(seen: Seen, moves: Iterable[Move]) -> tuple[Play, ...]:
    names = brief_names(seen)
    laid = ((move.seat, laid_out(move.cards, seen.view.options.ranking)) for move in moves)
    return tuple(Play(names[seat], cards) for seat, cards in laid if cards)


def _ended(seen: Seen, view: View, result: Result) -> PokeranFelt:
    names, caption = brief_names(seen), NOTHING
    if view.table and view.owner is not None:
        play = _on_the_table(view)
        caption = say(_("Last play: {play} ({name})"), "dim", play=play, name=names[view.owner])

    def row(seat: Seat, rank: str, score: int, tag: str = "") -> GridRow:
        figures = (signed(score),)
        return GridRow(rank, names[seat], figures, score_tone(score), seat == view.seat, tag)

    def finish(seat: Seat) -> GridRow:
        how = (
            place_name(place[seat])
            if seat in place and has_places(view)
            else cards_left(view, seat)
        )
        return row(seat, how, result.scores[seat], title_text(seen.game.name, result.titles[seat]))

    seats, place = range(len(view.counts)), {seat: n for n, seat in enumerate(view.places, 1)}
    order = sorted(seats, key=lambda s: (s != result.winner, -result.scores[s], place.get(s, 9)))
    title = _("Round {round}").format(round=seen.round)
    seated = {player.id: seat for seat, player in enumerate(seen.room.seats)}
    leaders = (
        row(seated[account.player.id], str(rank), account.total)
        for rank, account, _left in ranking(seen)
        if account.player.id in seated
    )
    return PokeranFelt(
        caption,
        result=Grid(GridRow("", title, ()), tuple(map(finish, order))),
        totals=Grid(GridRow("", _("Leaderboard"), ()), tuple(leaders)),
    )


def _unseen(view: View) -> Unseen:
    out = Counter(unseen(view))
    all_held = out.total() == sum(view.counts) - len(view.hand)
    return Unseen(
        _("Cards not yet seen"),
        tuple((card, out[card]) for card in view.options.ranking.in_order(PACK)),
        _("in another hand") if all_held else _("in another hand, or not dealt"),
    )


def part(seen: Seen, seat: Seat) -> Part:
    view: View | None = seen.view
    score = signed(seen.room.standings.scores[seat])
    if view is None:
        return Part(score=score)
    count = view.counts[seat]
    holding = literal(card_count(count), "bad" if 0 < count <= _FEW_CARDS else "plain")
    out = seat in view.places or seat in view.passed
    return Part(holding, score, _doing(view, seat), backs=count, out=out)


def _doing(view: View, seat: Seat) -> Line:
    if seat in view.places and has_places(view):
        return say(_("out: {place}"), "good", place=place_name(view.places.index(seat) + 1))
    if view.chain and seat == view.chain.bombed:
        return say(_("BOMBED"), "bad")
    if seat in view.passed:
        return say(_("passed"), "dim")
    if seat in view.places:
        return say(_("out of cards"), "good")
    if seat == view.owner:
        return say(_("best so far"), "good")
    for move in reversed(view.history[view.trick_start :]):
        if move.seat == seat and move.cards:
            kind = kind_name(move.cards, view.options.ranking)
            what = say("{what}", what=move.cards if len(move.cards) < 3 else kind)
            played = say(_("played {what}"), what=what)
            return played if len(str(played)) <= _MOST_DOING_CHARS else what
    return NOTHING
