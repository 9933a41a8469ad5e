"""Every deal, replayed by the bare rules, to compare with what its hosts tell people."""

from collections import defaultdict
from math import inf

from engine.catalog import GAMES
from protocol.deal.round import sitting_out
from protocol.deal.shuffle import commitment, host_value
from protocol.messages import TURNS_PER_DEAL, Opened
from protocol.roster import seat_of
from protocol.settings import game_options
from protocol.succession import electorate
from tests.simulation.ledger import require
from tests.support.keys import ToyKeys


class Round:
    """One deck as it is played in one term of one room."""

    def __init__(self, saved):
        self.room = room = saved.dealt.room
        self.value = saved.copy and saved.copy.value
        self.game = game = GAMES[room.settings.game]
        options, deck = game_options(room.settings), saved.dealt.deck
        require(sorted(deck) == sorted(game.pack(options)), "conservation", "a card is missing")
        self.state, _ = game.start(options, room.standings, deck, sitting_out(room))
        self.moves = ()  # that somebody has been told of
        self.copied = False

    def catch_up(self, moves):
        game, told = self.game, len(self.moves)
        require(moves[:told] == self.moves, "action lost", f"{self.moves} became {moves}")
        for move in moves[told:]:
            if move:
                self.state, _ = game.apply(self.state, game.turn(self.state), game.parse(move))
            else:
                self.state, _ = game.advance(self.state)
        self.moves = moves

    @property
    def binding(self):
        """The moves before the dealer's latest step, which may have shown a card."""
        steps = [n for n, move in enumerate(self.moves) if not move]
        return self.moves[: steps[-1]] if steps and self.copied else ()


class Rounds:
    def __init__(self, hits, ledger):
        self._hits, self._ledger = hits, ledger
        self._terms = defaultdict(dict)  # by room and deck, then by term
        self._decks = {}  # by room, deal and the term in which it was dealt
        self._dealt_under = {}
        self._finished = {}
        self._opened = {}  # the term in which each value was, by room
        self._made = defaultdict(dict)  # the moves that hosts have saved, by deck, term and room
        self._pieces = defaultdict(dict)

    def shows(self, host, to, update, saves):
        deal, step = divmod(update.turn, TURNS_PER_DEAL)
        saved = next(each for each in saves if each.dealt and each.dealt.room.deals == deal)
        round_ = self._round(host, saved)
        round_.copied |= bool(update.log)
        round_.catch_up(saved.moves[:step])
        game, seat = round_.game, update.view.seat
        entitled = seat in (None, seat_of(round_.room.seats, to))
        plain = update.view == game.view(round_.state, seat)
        discreet = all(event.audience in (None, seat) for event in update.events)
        if not (entitled and plain and discreet):
            require(False, "secrecy", f"{to} is sent {update}")
        if hasattr(view := update.view, "stacks"):
            chips = sum(view.stacks) + (0 if view.result else view.pot)
            require(chips == sum(view.starting_stacks), "conservation", "chips come or go")
        # A host who has been replaced may not know it yet, but can settle nothing.
        if saved.state.since >= self._opened.get((saved.state.id, round_.value), inf):
            require(game.outcome(round_.state), "secrecy", f"deal {deal} is played with open cards")

    def shares(self, host, to, copy, state):
        """The value goes only to a named heir, and it must take a majority to rebuild it."""
        if copy.value:
            require(to == state.host != host, "secrecy", f"{to} is sent the host's value")
            is_of_one_deal = commitment(copy.value) == copy.record.commitment
            require(is_of_one_deal, "secrecy", f"{to} is sent more than this deal's value")
        for share in copy.shares:
            require(to in electorate(state), "secrecy", f"{to} is no voter, and gets a share")
            pieces = self._pieces[share.sharing.signature]
            pieces[list(share.sharing.hashes).index(to) + 1] = share.piece
            if 2 * len(pieces) <= len(share.sharing.voters):
                guess = commitment(ToyKeys(to).join(pieces))
                require(guess != copy.record.commitment, "secrecy", "a minority knows the deck")

    def opens(self, state, opened):
        if isinstance(opened, Opened):  # a secret opens any deal that came of it
            values = [host_value(opened.secret, n) for n in range(opened.first, opened.last + 2)]
        else:
            values = opened.values
        for value in values:
            self._opened.setdefault((state.id, value), state.since)

    def resumes(self, saved):
        made = self._made[saved.dealt.deck]
        earlier = (
            made[term, id][: len(saved.moves)] for term, id in made if term < saved.state.since
        )
        require(saved.moves in earlier, "wrong round", f"nobody made the moves {saved.moves}")

    def keeps(self, saved):
        self._made[saved.dealt.deck][saved.state.since, saved.state.id] = saved.moves
        if (result := saved.state.result) and result.deal == saved.dealt.room.deals:
            self._finished[result.deal, result.scores] = saved

    def settles(self, result):
        """The last move may have been saved by a host that never lived to show it."""
        saved = self._finished.get((result.deal, result.scores))
        require(saved, "conservation", f"no round was played to the scores of {result.number}")
        round_ = Round(saved)
        round_.catch_up(saved.moves)
        outcome = round_.game.outcome(round_.state)
        require(outcome.scores == result.scores, "conservation", f"{result.number} is misscored")

    def _round(self, host, saved):
        state, terms = saved.state, self._terms[saved.state.id, saved.dealt.deck]
        if state.since not in terms:
            if not terms:
                self._deal(host, saved)
            terms[state.since] = Round(saved)
            for earlier in (terms[term].binding for term in terms if term < state.since):
                kept = saved.moves[: len(earlier)] == earlier
                require(kept, "action lost", f"{earlier} is taken back after a card has shown")
            if len(state.dealers) > 2:
                self._hits["second takeovers in a round"] += 1
        return terms[state.since]

    def _deal(self, host, saved):
        room, changes = saved.dealt.room, self._ledger.changes_of_host
        deck = self._decks.setdefault((room.id, room.deals, room.since), saved.dealt.deck)
        require(deck == saved.dealt.deck, "wrong round", f"deal {room.deals} has other cards now")
        if room.id == saved.state.id:
            key = host, room.id, room.match, room.settled
            again = self._dealt_under.get(key) == changes
            require(not again, "action lost", f"{host} deals round {room.settled + 1} again")
            self._dealt_under[key] = changes
            self._hits[f"deals: {room.settings.game}"] += 1
