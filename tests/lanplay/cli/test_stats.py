import json

from msgspec.structs import replace

from lanplay.cli import main
from lanplay.store.archive import Archive
from lanplay.store.identity import load_identity
from lanplay.store.preferences import Preferences
from tests.support.archive import ANA, BOT, BUDI, archive_of, played
from tests.support.language import pretend_indonesian


def an_evening():
    ana = replace(ANA, id=load_identity("Ana").id)
    return archive_of(ana, played(players=(ana, replace(BUDI, name="Ana"), BOT)))


def test_namesakes_and_bots_are_told_apart(capsys):
    an_evening()
    assert main(["stats", "--name", "Ana"]) == 0
    _title, _heading, mine, bot, other, *rest = capsys.readouterr().out.splitlines()
    assert "Ana #" in mine and "(you)" in mine
    assert "Ana #" in other and "(you)" not in other
    assert "Rio (bot)" in bot
    assert "Ana · 20 points · today's missions: 1 of 8 done" in rest


def test_json(capsys):
    me = an_evening().identity.id
    assert main(["stats", "--name", "Ana", "--json"]) == 0
    stats = json.loads(capsys.readouterr().out)
    today = stats["leaderboards"][0]
    assert (today["game"], today["period"], today["practice"]) == ("pokeran", "today", False)
    assert today["players"][0] == {
        "place": 1, "id": me, "name": "Ana", "bot": False,
        "rounds": 1, "wins": 1, "score": 5, "titles": {"Dewa Judi": 1},
    }  # fmt: skip
    assert (
        stats["points"] == sum(each["points"] for each in stats["missions"] if each["done"]) == 20
    )


def test_a_newcomer_is_told_how_to_start(capsys):
    assert main(["stats", "--name", "Ana"]) == 0
    assert "No rounds yet" in capsys.readouterr().out


def test_damage_is_one_sentence(capsys):
    an_evening().path.write_text("rubbish" * 99)
    assert main(["stats", "--name", "Ana", "--json"]) == 1
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert error.startswith("Your history is damaged")


def test_it_speaks_the_profiles_language(capsys, monkeypatch):
    pretend_indonesian(monkeypatch, {"No rounds yet. Run lanplay to play one.": "Belum ada."})
    archive = Archive(load_identity("Ana"))
    archive.keep_preferences(Preferences(language="id"))
    archive.close()
    assert main(["stats", "--name", "Ana"]) == 0
    assert "Belum ada." in capsys.readouterr().out
