import ast
import gettext
import json

import pytest

from lanplay.i18n import LANGUAGES
from scripts import translations as t

ADVICE = "run scripts/translations.py"


@pytest.fixture(scope="module", params=sorted(LANGUAGES.keys() - {"en"}))
def catalogs(request):
    return t.saved(t.PACKAGE, request.param), t.current(t.PACKAGE, request.param)


def test_every_message_is_translated(catalogs):
    left = t.missing(catalogs[1])
    assert len(left) == 0, f"{ADVICE} missing"


def test_every_marked_message_is_extracted(catalogs):
    """Before Python 3.12 the extractor cannot see into an f-string, so none may hold a message."""
    for path in t.PACKAGE.rglob("*.py"):
        tree = ast.parse(path.read_bytes())
        assert [text for text in marked(tree) if text not in catalogs[1]] == [], path
        f_strings = (node for node in ast.walk(tree) if isinstance(node, ast.JoinedStr))
        assert [text for node in f_strings for text in marked(node)] == [], path


def marked(tree):
    for node in ast.walk(tree):
        match node:
            case ast.Call(ast.Name(name), [ast.Constant(str(text)), *_]) if name in t.KEYWORDS:
                yield text


def test_no_translation_is_stale(catalogs):
    saved, current = ({message.id for message in t.messages(each)} for each in catalogs)
    assert not saved - current, ADVICE


def test_translations_keep_their_fields(catalogs):
    translated = filter(t.is_translated, t.messages(catalogs[0]))
    assert [message.id for message in translated if not t.fields_match(message)] == []


def test_the_compiled_catalog_is_fresh(catalogs):
    saved = catalogs[0]
    mo = t.po_path(t.PACKAGE, str(saved.locale)).with_suffix(".mo")
    assert mo.read_bytes() == t.compiled(saved), ADVICE


def test_messages_go_from_the_source_through_json_to_gettext(tmp_path, capsys):
    source, answers = tmp_path / "words.py", tmp_path / "answers.json"
    source.write_text('_("Hi {name}"); N_("28% of"); ngettext("a card", "{n} cards", n); _("Bye")')
    t.main(["missing"], tmp_path)
    entries = json.loads(capsys.readouterr().out)
    assert entries[2]["plural"] == "{n} cards"
    for entry, words in zip(entries, ["Hai {nama}", "28% dari", "{n} kartu", "Dah"], strict=True):
        entry["translation"] = words
    answers.write_text(json.dumps(entries))

    assert t.main(["fill", str(answers)], tmp_path) == 1
    assert "Hai {nama}" in capsys.readouterr().err
    read = gettext.translation("lanplay", tmp_path / "locale", ["id"])
    assert read.gettext("Hi {name}") == "Hi {name}"
    assert read.gettext("28% of") == "28% dari"
    assert read.ngettext("a card", "{n} cards", 1) == "{n} kartu"

    po = t.po_path(tmp_path, "id")
    before = po.read_bytes()
    source.write_text("\n\n" + source.read_text())
    t.main([], tmp_path)
    assert po.read_bytes() == before
    source.write_text('_("Bye")')
    t.main([], tmp_path)
    assert [(m.id, m.string) for m in t.messages(t.saved(tmp_path, "id"))] == [("Bye", "Dah")]
