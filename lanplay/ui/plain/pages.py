"""Each page and panel as lines. Nothing here remembers what has been said."""

from collections.abc import Iterable, Iterator

from lanplay.client import models as mo
from lanplay.client.offers import Offer, Question
from lanplay.client.panels import Chart, Grid, Panel
from lanplay.i18n import N_, _, ngettext
from lanplay.ui.plain.commands import SIGHTED, command
from lanplay.ui.plain.speech import (
    aloud,
    block_lines,
    how_to_move,
    labelled,
    numbered,
    offered,
    sentence,
)

PAGE_LINES = 10
_IN_WORDS = {
    "hand": N_("hear your cards"),
    "table": N_("hear the table, and how each player stands"),
}
_OWN_COMMANDS: dict[type, dict[str, str]] = {
    mo.HomeModel: {"rooms": N_("list the rooms nearby")},
    mo.RoomModel: _IN_WORDS
    | {"moves": N_("list what you can play"), "who": N_("hear who is here, and the room's code")},
    mo.ReplayModel: _IN_WORDS
    | {
        "next": N_("hear the next step, as Enter alone does"),
        "previous": N_("hear the step before"),
        "all": N_("hear the rest of the round"),
        "step": N_("go to a step by its number"),
    },
}
_HINTS = {  # where a label says too little of what to type
    "practise": N_("practise a game against bots"),
    "host": N_("open a room for a game"),
    "learn": N_("play a first round of a game with a guide"),
    "join": N_("join a room by its number, title or address"),
    "name": N_("change your name"),
    "play": N_("play the cards of a hint"),
    "clear": N_("take back a pass that you decided early"),
    "say": N_("chat, as in say hello"),
    "switch": N_("switch to another game"),
    "set:clock": N_("change a setting, as in set clock 60"),
    "prefer:language": N_("choose a language, as in language id"),
    "odds": N_("hear your chance to win, what a call needs, and your outs"),
    "unseen": N_("hear the cards not yet seen"),
    "early_fold": N_("before your turn: check if that is free, or else fold"),
    "early_check": N_("before your turn: check, unless someone bets"),
    "early_call": N_("before your turn: call, unless the price changes"),
    "pass": N_("pass on your turn, or type early pass before it"),
    "history": N_("replay or export past rounds"),
    "ledger": N_("hear who bought in for how much, what they hold, and their net"),
    "filter": N_("list the rounds of one game"),
}


def surroundings(page: mo.Page) -> Iterator[str]:
    """Where the player is, and with whom."""
    match page:
        case mo.WelcomeModel() | mo.HomeModel():
            yield aloud(page.message)
        case mo.RoomModel():
            yield from whereabouts(page)
            yield _seats(page.table)
            yield how_to_move(page.table.game) + " " + _("Type help for commands.")
        case mo.ReplayModel():
            yield sentence(f"{page.table.title}, {page.eyes}")
            yield _seats(page.table)
            yield _("Press Enter for the next step, or type all, previous, table, list or help.")


def whereabouts(page: mo.RoomModel) -> Iterator[str]:
    yield sentence(page.table.title, page.title)
    for fact in page.lobby.way_in if page.lobby else ():
        # A code is spaced, or it is read as one large number.
        value = " ".join(fact.value) if fact.value.isdecimal() else fact.value
        yield aloud(labelled(fact.label, value))
    if page.link:  # with no full stop, which would be taken for a part of it
        yield _("On a phone, open") + " " + page.link.url


def _seats(table: mo.Table) -> str:
    you = _("(you)")
    names = (
        f"{seat.name} {you if n == table.me else seat.note * seat.bot}".strip()
        for n, seat in enumerate(table.seats)
    )
    return _("Seats: {seats}.").format(seats=numbered(names))


def standing(page: mo.Page) -> Iterator[str]:
    """What holds now, and what can be done about it."""
    match page:
        case mo.WelcomeModel(suggestion=""):
            yield _("What is your name?")
        case mo.WelcomeModel():
            yield _("What is your name? Press Enter for {name}.").format(name=page.suggestion)
        case mo.HomeModel():
            yield _(
                "Hello, {name}. Type play, learn or host, then a game: {games}. "
                "Or type join, rooms, help or quit."
            ).format(name=page.name, games=", ".join(offers[0].arg for offers in page.games))
            for n, way in enumerate(page.ways_back, 1):
                yield offered(way, "resume" if n == 1 else f"resume {n}")
            yield from rooms(page)
        case mo.RoomModel():
            yield from _room(page)


def rooms(page: mo.HomeModel) -> Iterator[str]:
    for room in page.rooms:
        title = _("Room {number}: {title}").format(number=room.arg, title=room.label)
        yield sentence(title, room.value, room.help)


def _room(page: mo.RoomModel) -> Iterator[str]:
    yield sentence(page.alarm)
    yield from map(sentence, page.headlines)
    yield from (sentence(page.verdict), sentence(page.remark))
    yield sentence(page.lobby.house_rules if page.lobby else "")
    for player in (page.lobby and page.lobby.nearby) or ():
        yield _nearby(player)
    if page.trouble:
        yield sentence(page.trouble.title, page.trouble.text)
    if page.phase == "between" and page.table.dealt:
        totals = (f"{row.name} {row.figures[-1]}" for row in page.standings.rows)
        yield _("Scores: {scores}.").format(scores=aloud("; ".join(totals)))
    for step in filter(None, (page.paused, page.step)):
        yield sentence(step.text, *_offered(offer for offer in step.offers if offer.primary))


def _nearby(player: Offer) -> str:
    if player.primary:  # nobody has invited them yet
        return _("Nearby: {name}. Type invite and the name.").format(name=player.label)
    return sentence(labelled(player.label, player.value))


def turn(model: mo.Model, page: mo.RoomModel) -> Iterator[str]:
    """The choices come last, where a screen reader's review starts."""
    opening = _("Your turn.")
    if clock := model.status.clock:
        left = ngettext("You have {count} second.", "You have {count} seconds.", clock.seconds)
        opening += " " + left.format(count=clock.seconds)
    yield opening
    yield from map(aloud, page.table.situation)


def not_played(page: mo.RoomModel) -> str:
    if page.trouble or page.paused:
        reason = page.trouble.title if page.trouble else _("The game is paused.")
    elif page.table.me is None:
        reason = _("You are watching, so you cannot play.")
    else:
        reason = _("It is not your turn.")
    return sentence(_("Not played. {reason}").format(reason=reason), _("Type help for commands."))


def guidance(model: mo.Model, page: mo.RoomModel) -> Iterator[str]:
    if page.tip and page.tip.why.tone != "dim":  # not that the coach is thinking
        yield sentence(page.tip.why, page.tip.do)
    if page.lesson:
        ways_on = (offer for offer in model.offers if offer.id in ("go_on", "skip_lessons"))
        how = how_to_move(page.table.game) if page.lesson.how else ""
        yield sentence(page.lesson.title, page.lesson.text, how, *_offered(ways_on))


def question(asked: Question | None) -> Iterator[str]:
    if asked:
        answers = _("Type yes for {yes}, or no for {no}.").format(yes=asked.yes, no=asked.no)
        yield sentence(asked.title, asked.text, answers)


def past_rounds(page: mo.HistoryModel) -> Iterator[str]:
    yield sentence(page.title, page.problem, "" if page.count else page.empty)
    for past in page.rounds:
        if page.focus <= past.place < page.focus + PAGE_LINES:
            when = ", ".join(filter(None, past.columns))
            yield sentence(f"{past.place + 1}: {when}", past.summary, past.own_score)
    if page.focus + PAGE_LINES < page.count:
        yield _("Type more to hear the rest.")
    if page.count:
        yield _("Type watch, export or ledger, and a round's number. Or type export all, or leave.")
    yield from _tabs(page.tabs)


def panel_lines(panel: Panel) -> list[str]:
    ranked = any(isinstance(block, Grid) for block in panel.blocks)  # then a chart is an ornament
    told = (block for block in panel.blocks if not (ranked and isinstance(block, Chart)))
    blocks = [line for block in told for line in block_lines(block)]
    rows = [_row(row) for row in panel.rows if row.id == "player" or row.id not in SIGHTED]
    return rows if panel.id == "preferences" else blocks + rows  # its block is a sample of colours


def _row(row: Offer) -> str:
    if row.id == "invite_player":
        return _nearby(row)
    if row.id == "player":  # a bot's help is its portrait
        return sentence(labelled(row.label, row.value), row.help * row.arg.startswith("bot:"))
    if ":" in row.id:
        return sentence(labelled(row.label, row.value), row.help)
    return offered(row) if row.id else sentence(row.label)


def panel_ending(panel: Panel) -> Iterator[str]:
    """What can be typed next."""
    yield aloud(panel.note)
    if panel.pending:
        yield _("You will hear when it is done. Press Enter to hear what there is so far.")
    yield from _tabs(panel.tabs)
    if any(":" in row.id and row.enabled for row in panel.rows):
        told = _("To change one, type set, its name and a value, as in set clock 60.")
        yield told if panel.id == "settings" else _("To change one, type as in set bell off.")
    if panel.entry and panel.entry.text:
        yield _("Type it, press Enter for {text}, or type cancel.").format(text=panel.entry.text)
    elif panel.entry:
        yield _("Type it, or type cancel.")
    elif asks(panel):
        yes_or_no = panel.buttons[0].id == "accept"
        yield " ".join(_offered(each for each in panel.buttons if yes_or_no or each.id != "close"))


def asks(panel: Panel) -> bool:
    """Whether it waits for an answer, and is not only there to be read."""
    idle = "close", "add_bot", *SIGHTED
    return panel.pending or any(button.id not in idle for button in panel.buttons)


def commands(page: mo.Page, offers: Iterable[Offer]) -> Iterator[str]:
    """The help."""
    if isinstance(page, mo.RoomModel):
        yield how_to_move(page.table.game)
        yield _("Press Enter alone to hear where things stand.")
    told = {word: _(hint) for word, hint in _OWN_COMMANDS.get(type(page), {}).items()}
    for offer in offers:
        hint = _(_HINTS.get(offer.id, "")) or offer.label.removesuffix("…") * (":" not in offer.id)
        if hint and (offer.enabled or offer.move) and offer.id not in SIGHTED:
            told.setdefault(command(offer.id), hint)
    yield from (sentence(labelled(word, hint)) for word, hint in told.items())


def _tabs(tabs: tuple[Offer, ...]) -> Iterator[str]:
    if len(tabs) > 1:
        told = _("For another page, type page and its number: {pages}.")
        yield told.format(pages=numbered(tab.label for tab in tabs))


def _offered(offers: Iterable[Offer]) -> Iterator[str]:
    return (offered(offer) for offer in offers if offer.enabled and offer.id not in SIGHTED)
