"""Hold'em's keys."""

from lanplay.i18n import N_

KEYS = {
    "fold": "f", "check": "k", "call": "c", "raise": "r", "all_in": "a",
    "early_fold": "f", "early_check": "k", "early_call": "c", "undo": "escape",
    "straddle": "y", "no_straddle": "n", "always_straddle": "a", "never_straddle": "x",
    "ask_straddle": "x", "twice": "y", "once": "n",
    "hint": "h", "show_odds": "o", "hide": "v",
}  # fmt: skip

KEY_HELP = (
    ("f", N_("fold. It asks first when a check is free")),
    ("k", N_("check")),
    ("c", N_("call. It waits half a second after the price changes")),
    ("r", N_("bet or raise: type the total, then press Enter")),
    ("m h p", N_("while raising: the minimum, half the pot, the pot")),
    ("Up Down + -", N_("while raising: one big blind more or less")),
    ("a", N_("go all-in. It asks first")),
    ("f k c", N_("before your turn: decide early. A new price cancels a check or a call")),
    ("Esc", N_("take back a raise being typed, or an early decision")),
    ("h", N_("a hint: the coach's move and its reason, if the room allows aids")),
    (
        "o",
        N_("show or hide your chance to win, what a call needs, and your outs (cards that help)"),
    ),
    ("y n", N_("answer the dealer: whether to straddle, or to run it twice")),
    ("a x", N_("always or never straddle. Later, x has you asked again")),
    ("v", N_("hide or show your cards")),
    ("s", N_("after a hand: show one or both of your cards")),
    ("$", N_("rebuy or top up, if the table allows it")),
    ("Tab", N_("after a showdown: see the cards that won the next pot")),
    ("l", N_("read the last hand")),
)
