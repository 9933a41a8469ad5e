"""A bot for both games. Try it: lanplay arena pokeran docs/examples/eager.py easy --seats 4"""


def act(turn):
    return pokeran(turn) if turn.game == "pokeran" else holdem(turn)


def pokeran(turn):
    """Shed as many cards as possible. The legal plays come weakest first."""
    plays = [move for move in turn.legal if move != "pass"]
    return max(plays, key=lambda move: len(move.split()), default="pass")


def holdem(turn):
    """Bet a pair, and give up anything else as soon as it costs chips."""
    ranks = [card[0] for card in turn.hand + turn.table]
    paired = any(ranks.count(card[0]) > 1 for card in turn.hand)
    raises = [move for move in turn.legal if move.startswith("raise")]
    if paired and raises and turn.rng.random() < 0.5:
        return raises[0].split("..")[0]  # "raise 100..2500" becomes "raise 100"
    return "check" if "check" in turn.legal else "call" if paired else "fold"
