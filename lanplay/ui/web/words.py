"""The page's own words. It has them in every language before it connects."""

from engine.cards import PACK
from lanplay.client.words import card_name, closed_text
from lanplay.i18n import LANGUAGES, N_, _, language

# The page's keys for them. scripts/page_types.py makes a type of these.
WORDS = {
    "your_name": N_("Your name"),
    "sit_down": N_("Sit down"),
    "your_hand": N_("Your hand"),
    "your_turn": N_("Your turn"),
    "play": N_("Play"),
    "hide_cards": N_("hide cards"),
    "less": N_("Less"),
    "more": N_("More"),
}

_ADVICE = {
    "name": N_("What should friends call you?"),
    "wrong_code": N_("That code is not right. Scan the host's screen again, or type the code."),
    "too_many_guesses": N_("Too many wrong codes. Wait half a minute, then try again."),
    "crowded": N_("The room cannot take another phone. Try again when someone has left."),
    "replaced": N_("Your seat is open in another tab or on another phone, so this page stopped."),
    "locked": N_("The host has locked the room. Ask them to unlock it, then try again."),
    "no_room_to_watch": N_("The room is full. Try again when someone has left."),
    "host_left": N_("The host closed the room. To play again, scan the new room's code."),
}


def refusal(reason: str) -> str:
    return _(_ADVICE[reason]) if reason in _ADVICE else closed_text(reason)


def page_words() -> dict[str, object]:
    cards = [card_name(card).capitalize() for card in PACK]
    own = {"language_name": LANGUAGES[language()], "cards": cards}
    return {**{key: _(message) for key, message in WORDS.items()}, **own}
