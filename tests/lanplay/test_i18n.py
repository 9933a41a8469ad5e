from contextvars import copy_context

import pytest
import trio

from lanplay.i18n import _, locale_language, start_language, use_language
from tests.support.language import pretend_indonesian


@pytest.mark.parametrize(
    ("environment", "code"),
    [
        ({"LANGUAGE": "id", "LANG": "en_US.UTF-8"}, "id"),
        ({"LANGUAGE": "jv:ID_id:en"}, "id"),
        ({"LANGUAGE": "en", "LC_ALL": "id_ID"}, "en"),
        ({"LANGUAGE": "", "LC_ALL": "", "LANG": "id_ID.UTF-8"}, "id"),
        ({"LC_ALL": "C", "LC_MESSAGES": "id_ID"}, "en"),
        ({"LC_MESSAGES": "id-ID", "LANG": "en_GB"}, "id"),
        ({"LANG": "fr_FR"}, "en"),
    ],
)
def test_the_locale_chooses(monkeypatch, environment, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, environment.get(name, ""))
    assert locale_language() == code


def test_an_unknown_language_follows_the_locale(monkeypatch):
    pretend_indonesian(monkeypatch, {"yes": "ya"})
    monkeypatch.setenv("LANGUAGE", "id")
    use_language("../xx")
    assert _("yes") == "ya"


def test_an_empty_message_stays_empty():
    use_language("id")
    assert _("") == ""


async def test_a_change_reaches_running_tasks_but_not_other_readers(monkeypatch):
    pretend_indonesian(monkeypatch, {"yes": "ya"})
    start_language("en")
    other, changed, heard = copy_context(), trio.Event(), []
    other.run(start_language, "en")

    async def listen():
        await changed.wait()
        heard.append(_("yes"))

    async def change():
        use_language("id")
        changed.set()

    async with trio.open_nursery() as nursery:
        nursery.start_soon(listen)
        nursery.start_soon(change)
    assert (heard, _("yes"), other.run(_, "yes")) == (["ya"], "ya", "yes")
