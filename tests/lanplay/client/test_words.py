import subprocess
import sys

from engine.catalog import GAMES
from engine.game import Refusal
from lanplay.client.catalog import FOLDERS
from lanplay.client.words import closed_text, log_line, refusal_text, seconds_text, words_for
from lanplay.i18n import number, speaking
from protocol.messages import Notice, Result
from tests.support.scenes import PLAYERS


def log_text(entry):
    return str(log_line("pokeran", entry))


def test_every_game_has_a_screen_that_offers_all_its_options():
    assert set(FOLDERS) == set(GAMES)
    for name, game in GAMES.items():
        assert set(words_for(name).options) == set(game.options_type.__struct_fields__)


def test_refusals_use_their_details():
    refusal = Refusal("bad_seats", {"least": 2, "most": 4})
    assert refusal_text("pokeran", refusal) == "With these options the table takes 2 to 4 seats."


def test_what_another_version_says_gets_a_general_sentence():
    assert refusal_text("pokeran", Refusal("novel")) == "That is not allowed now."
    assert refusal_text("pokeran", Refusal("bad_seats")) == "That is not allowed now."
    assert closed_text("novel") == "The room closed."
    assert log_text(Notice("novel")) == "Something changed in the room."


def test_log_entries_are_sentences():
    assert log_text(Notice("left", "{name}")) == "{name} left."
    result = Result(
        "room", "pokeran", 1, 2, PLAYERS, (1200, -1200, None, 0), (0, 0, 0, 0), (0,), ("",) * 4
    )
    assert log_text(result) == "Round 2: Budi +1,200, Sari -1,200, Kancil 0."


def test_words_load_without_a_terminal_library():
    code = (
        "import sys; from lanplay.client.words import game_title; game_title('pokeran');"
        "print('prompt_toolkit' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"


def test_indonesian_has_its_own_numbers_and_no_days_for_seconds():
    with speaking("id"):
        assert (number(1_234_567), number(0.5), seconds_text(30)) == ("1.234.567", "0,5", "30 dtk")
    assert (number(1_234_567), number(0.5), seconds_text(30.0)) == ("1,234,567", "0.5", "30s")


def test_a_void_round_of_pokeran_speaks_of_no_bets():
    assert "bet" not in log_text(Notice("void"))
    assert "bets go back" in str(log_line("holdem", Notice("void")))
