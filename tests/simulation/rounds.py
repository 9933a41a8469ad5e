"""Every deal, replayed by the bare rules, to compare with what its host tells people."""

from engine.catalog import GAMES
from protocol.deal.round import sitting_out
from protocol.messages import TURNS_PER_DEAL
from protocol.roster import seat_of
from protocol.settings import game_options
from tests.simulation.ledger import require


class Round:
    def __init__(self, saved):
        self.room = room = saved.dealt.room
        self.secret = saved.secret and saved.secret.value
        self.game = game = GAMES[room.settings.game]
        options, deck = game_options(room.settings), saved.dealt.deck
        require(sorted(deck) == sorted(game.pack(options)), "conservation", "a card is missing")
        self.state, _ = game.start(options, room.standings, deck, sitting_out(room))
        self.moves = ()  # that somebody has been told of

    def catch_up(self, moves):
        game, told = self.game, len(self.moves)
        require(moves[:told] == self.moves, "action lost", f"{self.moves} became {moves}")
        for move in moves[told:]:
            if move:
                self.state, _ = game.apply(self.state, game.turn(self.state), game.parse(move))
            else:
                self.state, _ = game.advance(self.state)
        self.moves = moves


class Rounds:
    def __init__(self, hits, ledger):
        self._hits, self._ledger = hits, ledger
        self._by_deck = {}
        self._dealt_under = {}
        self._finished = {}
        self._opened = set()

    def shows(self, host, to, update, saves):
        deal, step = divmod(update.turn, TURNS_PER_DEAL)
        saved = next(each for each in saves if each.dealt and each.dealt.room.deals == deal)
        round_ = self._by_deck.get(saved.dealt.deck) or self._deal(host, saved)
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
        if round_.secret in self._opened:
            require(game.outcome(round_.state), "secrecy", f"deal {deal} is played with open cards")

    def opens(self, secret):
        self._opened.add(secret)

    def keeps(self, saved):
        if (result := saved.state.result) and result.deal == saved.dealt.room.deals:
            self._finished[result.deal, result.scores] = saved

    def settles(self, result):
        """The last move may have been saved by a host that never lived to show it."""
        saved = self._finished.get((result.deal, result.scores))
        require(saved, "conservation", f"no round was played to the scores of {result.number}")
        round_ = self._by_deck.get(saved.dealt.deck) or Round(saved)
        round_.catch_up(saved.moves)
        outcome = round_.game.outcome(round_.state)
        require(outcome.scores == result.scores, "conservation", f"{result.number} is misscored")

    def _deal(self, host, saved):
        room, changes = saved.dealt.room, self._ledger.changes_of_host
        key = host, room.id, room.match, room.settled
        again = self._dealt_under.get(key) == changes
        require(not again, "action lost", f"{host} deals round {room.settled + 1} again")
        self._dealt_under[key] = changes
        self._hits[f"deals: {room.settings.game}"] += 1
        self._by_deck[saved.dealt.deck] = round_ = Round(saved)
        return round_
