import gettext


def pretend_indonesian(monkeypatch, words):
    """Stand in for the catalog, so that a test does not rest on its wording."""
    translations = gettext.NullTranslations()
    translations.gettext = lambda message: words.get(message, message)
    monkeypatch.setattr(gettext, "translation", lambda *arguments: translations)
