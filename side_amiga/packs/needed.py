"""The files that a pack really reads. They are what Share sends."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, Location
from side_amiga.packs.pack import VARIANTS, Pack
from side_amiga.sheet.build.cells import chosen
from side_amiga.sheet.build.cutting import cut, open_source
from side_amiga.sheet.geometry import BLOCKS
from side_amiga.sheet.parts import read_files, read_part
from side_amiga.sheet.variants import read_variant
from side_amiga.tooltypes.groups import FileGroup
from side_amiga.tooltypes.recipe import NO_KEY, Grid, Pick, picks_text, recipe_of


class Needed(NamedTuple):
    key: str
    """The tooltype that names the files, or the folder that they are found in."""
    location: Location
    files: Sequence[Asset]
    lines: Mapping[str, str] = {}
    """The tooltypes that must change, where the rest of a folder's pictures are left out."""
    exact: bool = True
    """Whether it looks just the same without them."""


def files_read(pack: Pack) -> Iterator[Needed]:
    """What cannot be read is left out, as it is from the game. The pack's check says why."""
    for key, location in (*((VARIANTS, file) for file in pack.variants.values()), *pack.files.items()):
        try:
            needed = Needed(key, location, read_files(location))
            if key == VARIANTS:  # any picture may lie in that folder, and only a variant is ever shown
                read_variant(needed.files[0], staged=True)
            if isinstance(location, FileGroup) and location.is_folder and len(needed.files) > 1:
                needed = _only_shown(needed, pack.values)
        except SideError:
            continue
        yield needed


def _only_shown(folder: Needed, values: Mapping[str, object]) -> Needed:
    """Without the folder's pictures that the game never shows, which may be private."""
    key, explosion = folder.key, folder.key == "EXPLOSION"
    recipe = recipe_of(key, values.get)
    source = open_source(folder.files, lambda _rule, _message: None)
    found = cut(source, recipe, explosion=explosion)
    sprites = chosen(found, recipe)[: None if explosion else len(BLOCKS)]
    pages = [[shot.page for shot in sprite.shots] for sprite in sprites]
    shown = [n for n, (_name, own) in enumerate(source.files) if any(own[0] in each for each in pages)]
    spans = [list(source.files[number][1]) for number in shown]
    # Pictures are picked by number where they can be, since a picture may go under another name.
    picks: list[Pick] = [
        spans.index(own) + 1 if own in spans else pick for pick, own in zip(recipe.pick, pages, strict=False)
    ]
    files = [folder.files[number] for number in shown]
    fewer = folder._replace(files=files, lines={f"{key}_PICK": picks_text(picks)})
    if len(files) == len(folder.files):
        return fewer
    # The others had a say in which colour is see-through, and kept a lone picture from being cut up.
    whole = {f"{key}_GRID": str(Grid(*found.pages[spans[0][0]].size))} if len(files) == 1 else {}
    keyed = {f"{key}_KEY": bytes(found.key).hex().upper() if found.key else NO_KEY}
    seen = read_part(key, folder.files, recipe).value
    ways = [{**fewer.lines, **whole, **more} for more in ({}, keyed)]
    for lines in ways:
        with suppress(SideError):
            if read_part(key, files, recipe_of(key, {**values, **lines}.get)).value == seen:
                return fewer._replace(lines=lines)
    return fewer._replace(lines=ways[0], exact=False)
