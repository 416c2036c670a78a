"""Brings both games' translations up to date with their source, and compiles them.

python -m tools.catalogs        every language that there is
python -m tools.catalogs de     those, and a new one for both
"""

import io
import sys
from datetime import UTC, datetime
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir

ROOT = Path(__file__).resolve().parents[1]
GAMES = {"side": ("side_amiga", "data/locale"), "squared": ("squared_win", "data/squared/locale")}
_DATE = datetime(2026, 12, 25, tzinfo=UTC)  # fixed, so that a rebuild changes nothing by itself


def template(game: str = "side") -> Catalog:
    """Every message that the source marks."""
    catalog = Catalog(creation_date=_DATE)
    for package in GAMES[game][0], "retro_host":
        for file, _line, message, comments, context in extract_from_dir(
            ROOT / package, keywords=DEFAULT_KEYWORDS, comment_tags=("Translators:",)
        ):
            catalog.add(
                message, locations=[(Path(file).as_posix(), 0)], auto_comments=comments, context=context
            )
    return catalog


def source_of(language: str, game: str = "side") -> Path:
    return ROOT / GAMES[game][1] / language / "LC_MESSAGES" / f"{game}.po"


def read(language: str, game: str = "side") -> Catalog:
    with source_of(language, game).open("rb") as file:
        return pofile.read_po(file)


def compiled(catalog: Catalog) -> bytes:
    file = io.BytesIO()
    mofile.write_mo(file, catalog)
    return file.getvalue()


def update(language: str, game: str, messages: Catalog) -> None:
    path = source_of(language, game)
    catalog = read(language, game) if path.exists() else _new(language, game)
    catalog.update(messages)
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        pofile.write_po(file, catalog, width=110, ignore_obsolete=True, include_lineno=False)
    path.with_suffix(".mo").write_bytes(compiled(read(language, game)))
    for message in catalog:
        strings = message.string if isinstance(message.string, tuple | list) else [message.string]
        if message.id and (message.fuzzy or not all(strings)):
            print(f"{game}, {language}: to translate: {message.id!r}")


def _new(language: str, game: str) -> Catalog:
    return Catalog(
        language,
        header_comment=f"# {game.title()}'s messages. After a change, run: python -m tools.catalogs",
        project=game.title(),
        version="1",
        msgid_bugs_address="none",
        last_translator="none",
        language_team="none",
        revision_date=_DATE,
        fuzzy=False,
    )


def main() -> None:
    for game, (_package, locale) in GAMES.items():
        messages = template(game)
        for language in sorted({*sys.argv[1:], *(folder.name for folder in (ROOT / locale).glob("*/"))}):
            update(language, game, messages)


if __name__ == "__main__":
    main()
