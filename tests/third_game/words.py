"""Tricks in the player's words. JSON seats need no more of a game's screen than this."""

from lanplay.client.text import literal
from lanplay.client.words import GameWords, Option, RoundWords

_REFUSALS = {"not_held": "You do not hold that card.", "not_a_card": "Name one card."}

WORDS = GameWords(
    title="Tricks",
    blurb="Three cards each, and the best card takes the trick.",
    rounds=RoundWords(
        "Deal",
        "Round {round}: {scores}",
        "{} rounds".format,
        "Win {}".format,
        "Play {}".format,
        "The round is void.",
    ),
    options={"low_wins": Option("Best card", {False: "highest", True: "lowest"})},
    titles={},
    refusal=lambda refusal: literal(_REFUSALS.get(refusal.code, "")),
    event=lambda happened: None,
    rules=(("Rules", ("Play one card. A trick is worth one point.",)),),
    reason=lambda advice, view, names: literal("It is as good as any."),
)
