"""The rules, as the help tells them."""

from lanplay.client.words import RulePages
from lanplay.i18n import N_

RULES: RulePages = (
    (
        N_("The game"),
        (
            N_("Chips are only for play. They buy nothing, and nothing buys them."),
            N_(
                "You get two cards of your own, and five more are shared. Win the pot with the "
                "best five of the seven, or by betting until everyone else folds."
            ),
            N_(
                "The button (D) moves left each hand. The next two seats must bet the small "
                "blind (SB) and the big blind (BB)."
            ),
            N_(
                "There is betting after your two cards, after the flop (three shared cards), "
                "after the turn (a fourth) and after the river (the fifth). The seat after the "
                "big blind starts the first round of betting. The first player still in, left of "
                "the button, starts the others."
            ),
            N_(
                "If all but one fold, that player takes the pot and shows nothing. Otherwise "
                "everyone still in shows after the river, and the best hand wins."
            ),
        ),
    ),
    (
        N_("Hands"),
        (
            N_("Strongest first. Suits never rank, and spare cards (kickers) break ties."),
            ("As Ks Qs Js Ts", N_("Royal flush: ten to ace in one suit")),
            ("9h 8h 7h 6h 5h", N_("Straight flush: five in a row in one suit")),
            ("Qd Qc Qh Qs 4d", N_("Four of a kind")),
            ("8d 8c 8s Kh Kd", N_("Full house: three of a kind and a pair")),
            ("Kc Jc 8c 5c 2c", N_("Flush: any five of one suit")),
            ("Td 9s 8h 7c 6d", N_("Straight: five in a row; an ace is high or low")),
            ("7d 7h 7s Kc 2d", N_("Three of a kind")),
            ("Jh Js 4d 4c As", N_("Two pair")),
            ("Ad Ah 9c 6s 3d", N_("Pair")),
            ("Ks Jd 8h 5c 3s", N_("High card")),
            N_(
                "Aces are highest and 2s lowest. A-2-3-4-5 is a straight too, but K-A-2-3-4 is not."
            ),
        ),
    ),
    (
        N_("Betting"),
        (
            N_(
                "Fold to give up the hand, call to match the price, or raise it. With nothing to "
                "match you may check. An amount is always your total for this round of betting."
            ),
            N_(
                "A raise adds at least the last full bet or raise of this round, and at least "
                "the big blind. There is no upper limit, but someone must have the chips to "
                "answer it. You may fold even when a check is free. Chips that you have bet stay "
                "in the pot."
            ),
            N_(
                "You may always go all-in to call. An all-in short of a full raise is allowed, "
                "and does not change the size of a full raise. Whoever has already acted, even "
                "by a check, may then only call or fold, until the price has risen by a full "
                "raise since they acted."
            ),
            N_(
                "If all your opponents are all-in and your bet covers theirs, you are not asked "
                "to act. A bet that nobody matches goes back."
            ),
        ),
    ),
    (
        N_("Pots and chips"),
        (
            N_(
                "All-in, you can win from each player only what you put in yourself. The rest "
                "makes side pots, one for each different total, and each pot is won separately."
            ),
            N_(
                "Equal hands split a pot. Odd chips go one each to the winners, clockwise from "
                "the button's left."
            ),
            N_(
                "A table has 2 to 9 seats. Unless the host changes it, there are 4, everyone "
                "starts with 2,500 chips, and the blinds are 25 and 50. An ante, if set, is paid "
                "by everyone before each hand."
            ),
            N_(
                "A big blind who cannot pay in full is all-in, and the others still owe the full "
                "big blind."
            ),
            N_(
                "With two players the button posts the small blind, and acts first before the "
                "flop and last after it. When a table shrinks to two, nobody posts the big blind "
                "twice running."
            ),
            N_(
                "Your score is what you have won or lost. If you lose every chip you get a fresh "
                "stack, which does not count as winnings. In a tournament you are out instead, "
                "the blinds keep rising, and the last player left wins."
            ),
            N_(
                "In a tournament, the host can time the levels, write a schedule with breaks, and "
                "allow rebuys and late entry in the first levels. Levels in the menu shows it all."
            ),
            N_(
                "Your chips are yours: they go with you if you leave, and come back if you "
                "return. If you are away, you check or fold. The host may leave rebuys to each "
                "player, or allow none."
            ),
        ),
    ),
    (
        N_("Customs"),
        (
            N_(
                "At a showdown, the last to bet or raise on the river shows first; with no bet, "
                "the first left of the button. The host may turn on the customs below."
            ),
            N_("Muck: if nobody is all-in, a hand that loses to one already shown stays unseen."),
            N_(
                "Straddle: with three or more players, the one after the big blind may post twice "
                "it before the deal. That is then the price and the least raise, and acts last."
            ),
            N_(
                "Run it twice: in a cash game, when betting is over with cards to come and all "
                "agree, the rest of the board is dealt twice. Each board wins half of each pot, "
                "and the first gets an odd chip."
            ),
            N_("Big-blind ante: the big blind pays one ante for the table, after the blind."),
        ),
    ),
    (
        N_("Advice"),
        (
            N_("Fold most hands. Pairs, two high cards and a suited ace are worth playing."),
            N_("Play more hands on the button: you act last, and see what the others do."),
            N_("With a good hand, raise. Three big blinds is usual, and later half the pot."),
            N_("Weigh the price against the pot. A small call needs to win only now and then."),
            N_("The board is everyone's. A pair that lies there is no reason to stay in."),
            N_("Chips in the pot are no longer yours. Do not call just to chase them."),
        ),
    ),
)
