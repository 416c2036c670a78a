"""Brings Side's translations up to date with its source, and compiles them.

python -m tools.catalogs        every language in data/locale
python -m tools.catalogs de     those, and a new one
"""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

ROOT = Path(__file__).resolve().parents[1]
LOCALE = ROOT / "data" / "locale"
_DATE = datetime(2026, 12, 25, tzinfo=UTC)  # fixed, so that a rebuild changes nothing by itself


def template() -> Catalog:
    """Every message that the source marks."""
    catalog = Catalog(creation_date=_DATE)
    for package in "side_amiga", "retro_host":
        for file, _line, message, comments, _context in extract_from_dir(
            ROOT / package, keywords=DEFAULT_KEYWORDS, comment_tags=("Translators:",)
        ):
            catalog.add(message, locations=[(Path(file).as_posix(), 0)], auto_comments=comments)
    return catalog


def source_of(language: str) -> Path:
    return LOCALE / language / "LC_MESSAGES" / "side.po"


def read(language: str) -> Catalog:
    with source_of(language).open("rb") as file:
        return pofile.read_po(file)


def compiled(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalog)
    return file.getvalue()


def update(language: str, messages: Catalog) -> None:
    path = source_of(language)
    catalog = read(language) if path.exists() else _new(language)
    catalog.update(messages)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(language)))
    for message in catalog:
        strings = message.string if isinstance(message.string, tuple | list) else [message.string]
        if message.id and (message.fuzzy or not all(strings)):
            print(f"{language}: to translate: {message.id!r}")


def _new(language: str) -> Catalog:
    return Catalog(
        language,
        header_comment="# Side's messages. After a change, run: python -m tools.catalogs",
        project="Side",
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        revision_date=_DATE,
        fuzzy=False,
    )


def main() -> None:
    messages = template()
    for language in sorted({*sys.argv[1:], *(folder.name for folder in LOCALE.glob("*/"))}):
        update(language, messages)


if __name__ == "__main__":
    main()
