import gettext


def pretend_indonesian(monkeypatch, words):
    """Stand in for the catalog, so that a test does not rest on its wording."""
    translations, english = gettext.NullTranslations(), gettext.NullTranslations()
    translations.gettext = lambda message: words.get(message, message)
    monkeypatch.setattr(
        "lanplay.i18n._catalog", lambda code: translations if code == "id" else english
    )
