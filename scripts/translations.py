"""Keeps the translations in step with the source.

    python scripts/translations.py                  update the .po files and compile them
    python scripts/translations.py missing > x.json list what is left to translate
    python scripts/translations.py fill x.json      take in each "translation", then compile

A message with a "plural" takes a list, with one translation for each of the language's forms,
or a single string where the language has one form.
"""

import argparse
import json
import sys
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

PACKAGE = Path(__file__).resolve().parent.parent / "lanplay"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
HEADER = """\
# {language} translation of lanplay. It is model-made: corrections are welcome.
# After editing, run: python scripts/translations.py"""


class Undated(Catalog):
    """A catalog whose files change only when its messages do."""

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        return [
            ("Project-Id-Version", "lanplay"),
            ("Language", str(self.locale)),
            ("Plural-Forms", self.plural_forms),
            ("MIME-Version", "1.0"),
            ("Content-Type", "text/plain; charset=utf-8"),
            ("Content-Transfer-Encoding", "8bit"),
        ]


def po_path(package: Path, code: str) -> Path:
    return package / "locale" / code / "LC_MESSAGES" / "lanplay.po"


def saved(package: Path, code: str) -> Catalog:
    path = po_path(package, code)
    return read_po(BytesIO(path.read_bytes() if path.exists() else b""), code, abort_invalid=True)


def current(package: Path, code: str) -> Catalog:
    """The source's messages, file by file, with the translations saved so far."""
    catalog, old = Undated(code, fuzzy=False), saved(package, code)
    catalog.header_comment = HEADER.format(language=catalog.locale.english_name)
    for name in sorted(path.relative_to(package).as_posix() for path in package.rglob("*.py")):
        for _line, words, _comments, _context in extract_from_file(
            "python", package / name, KEYWORDS
        ):
            catalog.add(words, locations=[(f"{package.name}/{name}", None)])
    for message in messages(catalog):
        known = old.get(message.id)
        if known and known.id == message.id and not known.fuzzy:
            message.string, message.user_comments = known.string, known.user_comments
        elif message.pluralizable:
            message.string = ("",) * catalog.num_plurals
        message.flags.clear()  # Babel takes "28% of" for a format
    return catalog


def messages(catalog: Catalog) -> list[Message]:
    return [message for message in catalog if message.id]


def forms(words: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(words) if isinstance(words, list | tuple) else (words or "",)


def is_translated(message: Message) -> bool:
    return all(forms(message.string))


def fields(text: str) -> set[tuple[str, str | None, str | None]]:
    """The words of a mention, as in `{@pass:let it go}`, are to be translated."""
    parsed = (field for _text, *field in Formatter().parse(text) if field[0] is not None)
    return {(name, None if name[:1] == "@" else spec, how) for name, spec, how in parsed}


def fields_match(message: Message) -> bool:
    """A translation has the fields of the English, or of its plural."""
    try:
        return all(fields(form) == fields(forms(message.id)[-1]) for form in forms(message.string))
    except ValueError:  # a brace is unmatched
        return False


def compiled(catalog: Catalog) -> bytes:
    translated = Undated(catalog.locale, fuzzy=False)
    for message in filter(is_translated, messages(catalog)):
        translated[message.id] = message
    file = BytesIO()
    write_mo(file, translated)
    return file.getvalue()


def save(package: Path, catalog: Catalog) -> None:
    path, text = po_path(package, str(catalog.locale)), BytesIO()
    write_po(text, catalog, width=100, include_lineno=False)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(catalog))


def missing(catalog: Catalog) -> list[dict[str, str]]:
    return [
        {
            "file": message.locations[0][0],
            **dict(zip(("message", "plural"), forms(message.id), strict=False)),
            "translation": "",
        }
        for message in messages(catalog)
        if not is_translated(message)
    ]


def fill(catalog: Catalog, entries: list[dict]) -> list[str]:
    """Take in the entries that are sound. Returns a complaint about each of the others."""
    complaints = []
    for entry in entries:
        english, words = entry["message"], forms(entry["translation"])
        if not any(words):
            continue
        if (message := catalog.get(english)) is None:
            complaints.append(f"{english!r} is not in the source.")
        elif len(words) != (count := catalog.num_plurals if message.pluralizable else 1):
            complaints.append(f"{english!r} takes {count} form(s), not {len(words)}.")
        elif not fields_match(Message(message.id, words)):
            complaints.append(f"{english!r} has other {{fields}} than {entry['translation']!r}.")
        else:
            message.string = words if message.pluralizable else words[0]
    return complaints


def main(arguments: list[str] | None = None, package: Path = PACKAGE) -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--language", default="id", metavar="CODE")
    commands = parser.add_subparsers(dest="command")
    commands.add_parser("missing")
    commands.add_parser("fill").add_argument("files", nargs="+", type=Path)
    options = parser.parse_args(arguments)

    catalog, complaints = current(package, options.language), []
    if options.command == "missing":
        sys.stdout.buffer.write(json.dumps(missing(catalog), ensure_ascii=False, indent=1).encode())
        print()
        return 0
    for path in getattr(options, "files", []):
        try:
            complaints += fill(catalog, json.loads(path.read_bytes()))
        except (OSError, ValueError, KeyError, TypeError) as error:
            complaints.append(f"{path} is not a list like the one that `missing` prints: {error}")
    save(package, catalog)
    for complaint in complaints:
        print(complaint, file=sys.stderr)
    print(f"{len(missing(catalog))} of {len(catalog)} messages are left to translate.")
    return 1 if complaints else 0


if __name__ == "__main__":
    sys.exit(main())
