"""The rules, as the help tells them at a table with these options."""

from collections.abc import Iterator
from typing import TypeAlias

from engine.pokeran.options import Options
from lanplay.client.pokeran.names import suit_order
from lanplay.client.text import SUIT_GLYPHS, Line, say
from lanplay.client.words import RulePages
from lanplay.i18n import N_, _

_Page: TypeAlias = Iterator[str | Line | tuple[str, str]]

_SUIT_NAMES = ("Wajik", "Keriting", "Hati", "Sekop")
_STRAIGHTS = {
    "no_twos": [
        ("3d 4c 5h 6d 7s", N_("Straight: 3-7 up to 10-A, never a 2; the top card decides"))
    ],
    "two_high": [
        ("Jd Qc Kh Ad 2s", N_("Straight: 3-7 up to J-2, the highest; the top card decides"))
    ],
    "two_low": [
        ("Ad 2c 3h 4d 5s", N_("Straight: the lowest is five high, then 2-6")),
        ("Td Jc Qh Kd As", N_("Straight: the highest is 10-A; the top card decides")),
    ],
}


def rules(options: Options) -> RulePages:
    pages = {
        N_("The game"): _game,
        N_("Combinations"): _combinations,
        N_("Bombs"): _bombs,
        N_("Deal and scores"): _scores,
        N_("Advice"): _advice,
    }
    told = ((title, tuple(page(options))) for title, page in pages.items())
    return tuple((title, body) for title, body in told if body)


def _game(options: Options) -> _Page:
    yield N_("Get rid of your cards before the others do.")
    yield N_("Ranks, low to high: 3 4 5 6 7 8 9 10 J Q K A 2. The 2 is the best card.")
    suits = ", ".join(f"{SUIT_GLYPHS[n]} {_SUIT_NAMES[n]}" for n in suit_order(options.suits))
    yield say(_("Between cards of one rank the suit decides. Low to high: {suits}."), suits=suits)
    if options.ranking.trumps:
        yield N_(
            "The leader lays down any combination and cannot pass. Going clockwise, each "
            "player lays a stronger one of the same kind, lays a bomb, or passes. An equal "
            "play is not enough."
        )
    else:
        yield N_(
            "The leader lays down any combination and cannot pass. Going clockwise, each player "
            "lays a stronger one of the same kind, or passes. An equal play is not enough, and "
            "there are no bombs."
        )
    if options.pass_locks:
        yield N_(
            "Once you pass, you sit out the rest of the trick. When all the others have "
            "passed, the last to play leads a new one. If that player is out of cards, the "
            "next seat leads."
        )
    else:
        yield N_(
            "After a pass, the next play lets you back in. When all the others have passed in a "
            "row, the last to play leads a new trick."
        )
    if options.scoring == "cards":
        yield N_("The round ends as soon as a hand is empty.")
    elif options.pass_locks:
        yield N_("An empty hand takes the next place. Play goes on until one player is left.")
    else:
        yield N_(
            "An empty hand takes the next place, and leaves any lead that it wins to the next "
            "seat. Play goes on until one player is left."
        )


def _combinations(options: Options) -> _Page:
    yield "Kh", N_("Single: rank decides, then suit")
    yield "8d 8s", N_("Pair: rank, then the higher suit")
    if options.triples:
        yield "5d 5c 5h", N_("Three of a Kind: rank, then suits")
    yield "4d 4c 9h 9s", N_("Double Pair (two decks): the higher pair decides")
    if not options.triples:
        yield N_("Three of a kind cannot be played alone.")
    yield N_("Five cards make a Paketan. Weakest type first; each beats all those before it:")
    yield from _STRAIGHTS[options.straights]
    yield "3h 6h 8h Th Qh", N_("Flush: the top card (rank, then suit), then the rest")
    yield "9d 9c 9s Jd Jh", N_("Full House: only the three count")
    yield "6d 6c 6h 6s 3c", N_("Four of a Kind: by rank; the fifth card never counts")
    yield "5c 6c 7c 8c 9c", N_("Straight Flush: the top card decides")
    yield "Ts Js Qs Ks As", N_("Royal Flush: the suit decides")
    yield N_(
        "With two decks, twin cards may be played together, and five of a rank count as "
        "their best four. A four with every suit beats any four without; after that rank "
        "decides, then suits. Four of a rank that lack a suit are no play on their own."
    )
    if options.bombs != "four":
        yield N_("Even with every suit, four of a rank need a fifth card.")


def _bombs(options: Options) -> _Page:
    if options.bombs == "five":
        yield "7d 7c 7h 7s 3c", N_("Bomb: Four of a Kind, with its fifth card")
        yield "5c 6c 7c 8c 9c", N_("Bomb: a Straight Flush or a Royal Flush")
        yield N_(
            "Play a bomb in your turn on anything, whatever 2s it holds. Only a stronger Paketan "
            "beats it, and it lets everyone who had passed back into the trick. It only fights "
            "for the trick: nobody pays for being bombed."
        )
    elif options.bombs == "four":
        yield from _bombs_of_four(options)


def _bombs_of_four(options: Options) -> _Page:
    yield "7d 7c 7h 7s", N_("Bomb: the rank decides")
    if options.pass_locks:
        yield N_(
            "A bomb is one rank in all four suits, with no fifth card. Play it in your turn "
            "on anything. Only a higher bomb beats it, and it lets everyone who had passed "
            "back into the trick. So if you have passed, you cannot lay the first bomb. "
            "No Paketan is a bomb, not even Four of a Kind."
        )
    else:
        yield N_(
            "A bomb is one rank in all four suits, with no fifth card. Play it in your turn on "
            "anything. Only a higher bomb beats it. No Paketan is a bomb, not even Four of a Kind."
        )
    yield N_(
        "Each 2 in a play needs its own bomb, all laid together: exactly two bombs for a "
        "pair of 2s. The 2s in a Paketan or a Double Pair count too. Only as many bombs "
        "can top those, highest compared first. You cannot lead several bombs. A bomb of "
        "2s is simply the best bomb."
    )
    yield N_(
        "Bombing a play with a 2 in it opens a chain. Whoever the latest bomb landed on is "
        "the bombed player, so a bomber who gets topped becomes the one in danger."
    )
    if options.scoring == "places":
        yield N_(
            "If nobody tops that bomb, the round stops there: the bomber wins and the bombed "
            "player pays. An open chain is settled before any other ending. If the bombed "
            "player is already out, nobody pays and play goes on."
        )
    else:
        yield N_(
            "If nobody tops that bomb, the round stops there: the bomber wins and the bombed "
            "player pays. But a bomb that empties a hand ends the round in the usual way."
        )
    yield N_("A bomb that is led, or laid on a play with no 2, only fights for the trick.")


def _scores(options: Options) -> _Page:
    yield N_(
        "One deck seats 2 to 4 and two decks seat 2 to 8. Hands are equal, and spare cards "
        "stay hidden. With dead cards on, two or three players are dealt as if four: 13 "
        "cards each, or 26 with two decks. With it off, they share out the whole pack."
    )
    yield N_(
        "The lowest card dealt leads the first round (of twins, the earlier seat), and the "
        "host may require it in the opening play. After that the last winner leads, or "
        "the lowest card again if the winner has left."
    )
    if options.scoring == "places":
        yield N_(
            "First place scores +4 and the title Dewa Judi, second +2, third +1, and other "
            "places 0. Last place is the Loser and always scores -4, so two players "
            "score +4 and -4, and three score +4, +2 and -4."
        )
    else:
        yield N_(
            "Each other player loses a point for each card in hand. That is tripled if they have "
            "not played, or else doubled if they still hold three quarters of their deal (10 of "
            "13, 20 of 26). The winner gains the sum and the title Dewa Judi."
        )
    if options.bombs == "four":
        yield N_(
            "When a chain ends the round, the bombed player pays the bomber a point for each "
            "card in hand. That is tripled if the bombed play was their first of the round, "
            "or else doubled if they still hold three quarters of their deal (10 of 13, 20 of "
            "26). Players already out keep their points, and the rest score 0."
        )


def _advice(options: Options) -> _Page:
    yield N_("Before you play, sort both ways: pairs show up by rank and flushes by suit.")
    yield N_("Use your leads to shed low cards. They will rarely beat anything later.")
    yield N_("Aces and 2s buy the lead back, so spend them when you have a use for it.")
    yield N_("Five cards in one go is a bargain. Think twice before you break up a Paketan.")
    if options.bombs == "four":
        yield N_("A bomb pays best on someone's 2. Your own 2 is a target too, above all early on.")
    yield N_("Count cards: do not lead a low single to a player who has only one left.")
    if options.scoring == "places":
        yield N_("Passing is free. Do not waste a good card on a trick that you cannot win.")
    else:
        yield N_("Every card left costs you. When someone is nearly out, shed all that you can.")
