import pytest
from msgspec.structs import replace

from lanplay.ui.switching import crowding, switched
from protocol.settings import checked, default_settings

FULL_RING = replace(default_settings("holdem"), seats=9, target=5000)


@pytest.mark.parametrize(("people", "decks"), [(2, 1), (4, 1), (6, 2)])
def test_a_second_deck_comes_out_only_when_it_is_needed(people, decks):
    settings = checked(switched(FULL_RING, "pokeran", people))
    assert (settings.options["decks"], settings.target) == (decks, 0)
    assert not crowding(settings, people)


def test_too_many_people_are_told_the_most_that_fit():
    told = crowding(switched(FULL_RING, "pokeran", 9), 9)
    assert told == "9 people are seated, too many for Pokeran with 8 seats."
