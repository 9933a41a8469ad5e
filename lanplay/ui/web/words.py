"""The page's own words. It has them in every language before it connects."""

from engine.cards import PACK
from lanplay.client.words import card_name, closed_text
from lanplay.i18n import LANGUAGES, N_, _, language

# The page's keys for them. scripts/page_types.py makes a type of these.
WORDS = {
    "just_watch": N_("Just watch"),
    "language": N_("Language"),
    "ask_name": N_("What should friends call you?"),
    "ask_code": N_("Scan the host's screen, or type the code that is under its QR code."),
    "code": N_("Code"),
    "continue": N_("Continue"),
    "try_again": N_("Try again"),
    "other_code": N_("Type another code"),
    "connecting": N_("Connecting…"),
    "silent": N_("The host is not answering"),
    "lost": N_(
        "Stay on the host's Wi-Fi, or turn mobile data off. If the room has moved, scan its new "
        "code. This page keeps trying."
    ),
    "moved": N_("A friend's laptop is the host now. Your seat is held: play on from your laptop."),
    "scan": N_("Scan to sit down."),
    "qr_code": N_("QR code"),
    "seats": N_("Seats"),
    "settings": N_("Settings"),
    "nearby": N_("Players nearby"),
    "other_value": N_("Another number…"),
    "other_text": N_("Type your own…"),
    "close": N_("Close"),
    "send": N_("Send"),
    "paused": N_("The game is paused."),
    "chart": N_("Chart"),
    "of_goal": N_("{done} of {goal}"),
    "step_of": N_("step {step} of {steps}"),
    "replay": N_("Replay"),
    "step_back": N_("Step back"),
    "step_on": N_("Step forward"),
    "how_pokeran": N_("Tap cards to pick them, then tap Play."),
    "how_holdem": N_("Tap a button at the bottom to make your move."),
    "controls_pokeran": N_(
        "Tap a card to pick it, and again to put it back. Drag a card to move it in your hand.\n"
        "Hint picks a good play for you. Next play goes through all that you can play.\n"
        "Pass can be tapped before your turn, and again to take it back."
    ),
    "controls_holdem": N_(
        "To bet or raise, tap a size or move the slider, then tap the button that shows the "
        "amount. An all-in asks first.\n"
        "Before your turn, tap a move to have it ready.\n"
        "Your cards can lie face down. Hold a finger on them to peek."
    ),
    "controls_room": N_(
        "The menu, at the top left, has the leaderboard, the last round's replay, breaks and "
        "your preferences.\n"
        "The speech bubble opens the chat.\n"
        "Lock your phone whenever you like: your seat is kept."
    ),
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
