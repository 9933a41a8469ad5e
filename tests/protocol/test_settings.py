import pytest

from engine.catalog import GAMES
from engine.game import IllegalAction
from protocol.messages import Settings
from protocol.settings import checked, fitted


@pytest.mark.parametrize(
    ("seats", "people", "table"),
    [
        (6, 4, (1, 4)),
        (6, 5, (2, 6)),
        (6, 6, (2, 6)),
        (9, 6, (2, 8)),
        (2, 3, (1, 3)),
        (4, 7, (2, 7)),
    ],
)
def test_pokeran_takes_a_second_deck_only_when_the_people_need_it(seats, people, table):
    settings = fitted(Settings("pokeran", seats=seats, options={"dead_cards": False}), people)
    assert (settings.options["decks"], settings.seats) == table
    assert settings.options["dead_cards"] is False


@pytest.mark.parametrize("game", GAMES)
def test_settings_that_fit_are_kept(game):
    settings = Settings(game, seats=3, rounds=7)
    assert fitted(settings, 2) == checked(settings)


@pytest.mark.parametrize(
    ("settings", "people", "code"),
    [
        (Settings("pokeran", seats=9), 9, "too_many_people"),
        (Settings("holdem"), 99, "too_many_people"),
        (Settings("holdem", options={"small_blind": 99}), 2, "bad_settings"),
        (Settings("snap"), 2, "bad_settings"),
    ],
)
def test_settings_that_cannot_fit_are_refused(settings, people, code):
    with pytest.raises(IllegalAction, match=code):
        fitted(settings, people)
