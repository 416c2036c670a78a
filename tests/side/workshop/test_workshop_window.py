"""A pack's whole life in a real window, by real clicks and real drops alone."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from side_amiga.base.folders import bundled_data
from side_amiga.formats import palettes
from side_amiga.intuition import font
from tests.side.configs import put
from tests.side.display.test_window import Seen
from tests.side.part_kit import save
from tools.desktop import wait_for
from tools.monkey.side_files import sprite

SKY = 90, 620  # row and column
TEAL, PINK, NAVY = (0, 128, 128), (250, 100, 150), (0, 0, 90)


class Artist(Seen):
    """Clicks on whatever words are on the screen."""

    def __init__(self, desktop, home, *tooltypes):
        self.home = home
        places = {"HOME": str(home), "SIDE_HOME": str(home / "side"), "XDG_DATA_HOME": str(home / "data")}
        home.mkdir(exist_ok=True)
        super().__init__(desktop, "COVER=", "SCALE=1", "SCANLINES=NO", "MUSIC=NO", *tooltypes, **places)

    def find(self, text, bottom=240):
        """The lowest place where it stands in dark or light letters, since buttons are under messages."""
        light = self.picture()[:bottom].astype(int).sum(axis=2)
        rows = font.system().rows(text)
        for ink in (light < 30, light > 700):
            lines = ["".join(line) for line in np.where(ink, "#", ".")]
            for y in range(len(lines) - len(rows), -1, -1):
                for x in (x for x in range(640) if lines[y + 3].startswith(rows[3], x)):
                    if all(lines[y + n].startswith(row, x) for n, row in enumerate(rows)):
                        return x + 4 * len(text), y + 4
        return None

    def press(self, *texts):
        for text in texts:
            place = wait_for(partial(self.find, text), text)
            time.sleep(0.3)  # or it would be the second half of a double click
            self.click(*place)

    def pick(self, menu, *items):
        """With the right button held, which does not depend on how long a click takes."""

        def point_at_the_last():
            """A press that comes while Side is busy is ignored, so all of this may be done again."""
            self.desktop.xdotool("mousemove", *self.point(630, 230), "mouseup", 3, "mousedown", 3)
            with suppress(AssertionError):
                for text, bottom in (menu, 11), *((item, 240) for item in items):
                    place = wait_for(partial(self.find, text, bottom), seconds=3)
                    self.desktop.xdotool("mousemove", *self.point(*place))
                return True

        wait_for(point_at_the_last, items[-1], 30)
        self.desktop.xdotool("mouseup", 3)
        wait_for(lambda: not self.find(menu, 11), "the menus to close")

    def browse(self):
        self.pick("Packs", "Browse...")

    def type(self, text):
        self.desktop.xdotool("type", text)

    def await_sky(self, color):
        wait_for(lambda: np.abs(self.picture()[SKY].astype(int) - color).max() < 12, f"a sky of {color}")

    def packs(self):
        return sorted(path.name for path in (self.home / "side" / "packs").iterdir())


def photo(path, color):
    Image.new("RGB", (1200, 900), color).save(path)
    return Path(path).absolute()


def test_a_pack_is_made_changed_shared_updated_and_removed(desktop, tmp_path):
    gems = [put(f"gem{number}.png", sprite(number)).absolute() for number in range(6)]
    gift = tmp_path / "Beach.zip"
    ann = Artist(desktop, tmp_path / "ann")
    desktop.drop([photo("Beach.jpg", TEAL), *gems, bundled_data() / "music" / "game.med"])
    ann.await_sky(TEAL)
    ann.press("Keep", "OK")
    wait_for(lambda: ann.find("Kept as Beach"), "the pack")
    pack = ann.home / "side" / "packs" / "beach"
    assert len(list(pack.rglob("*.png"))) == 6 and (pack / "game.med").exists()

    ann.browse()
    ann.press("Share...", "Save...", "Save ")
    wait_for(gift.exists, "the zip")
    first = gift.rename(tmp_path / "first.zip")
    photo("Beach.jpg", PINK)  # as a paint program would, and the pack's copy follows
    ann.await_sky(PINK)
    ann.press("Share...", "Save...", "Save ")
    wait_for(gift.exists, "the second zip")
    assert ann.ends() == (0, "")

    bob = Artist(desktop, tmp_path / "bob")
    desktop.drop([first])
    bob.await_sky(TEAL)
    bob.press("Keep")
    wait_for(lambda: bob.find("Kept as Beach"), "the pack")
    desktop.drop([gift])
    bob.press("Keep", "Replace")
    bob.browse()
    bob.await_sky(PINK)
    assert bob.packs() == ["first.zip"]
    bob.press("Delete...")
    wait_for(lambda: bob.find("to the trash?"), "the question")
    bob.press("Delete ")
    wait_for(lambda: bob.packs() == [], "the pack to go")
    assert len(list((bob.home / "data" / "Trash" / "files").iterdir())) == 2
    assert bob.ends() == (0, "")


def test_a_palette_and_two_variants_are_made_and_shared_and_no_art_changes(desktop, tmp_path):
    pack = tmp_path / "ann/side/packs/mini"
    save(pack / "bg.png", Image.new("RGB", (320, 240), TEAL))
    for number in range(6):
        put(pack / f"blocks/{number}.png", sprite(number))
    put(pack / "tooltypes.ini", "NAME=Mini\nBACKGROUND=bg.png\nBLOCKS=blocks\n")
    art = {path: path.read_bytes() for path in pack.rglob("*.png")}
    ann = Artist(desktop, tmp_path / "ann", "PACK=mini")
    ann.pick("Palettes", "New Palette...")
    ann.press("Ramp...")
    ann.click(390, 150)  # the white swatch
    wait_for(lambda: ann.find("How many"), "the question")
    ann.type("14")
    ann.press("OK")
    ann.type("802040")
    ann.press("Save", "OK")
    palette = ann.home / "side/palettes/My palette.gpl"
    wait_for(palette.exists, "the palette")
    assert len(set(palettes.decode(palette.read_bytes()))) == 16
    ann.press("Close")
    ann.pick("Palettes", "Original Colors")

    ann.pick("Palettes", "Edit Colors...")
    for name, color in ("Day", PINK), ("Night", NAVY):
        ann.press("File")
        ann.type(bytes(color).hex())
        ann.press("Save As...")
        wait_for(lambda: ann.find("Name this variant"), "the question")
        ann.type(name)
        ann.press("OK")
        wait_for((pack / f"variants/{name}.png").exists, name)
    ann.press("Close")
    with Image.open(repainted := pack / "blocks/0.png") as block:
        ImageOps.flip(block).save(repainted)
    art[repainted] = repainted.read_bytes()
    ann.browse()
    ann.press("Share...", " No ", "Save...", "Save ")
    wait_for((tmp_path / "Mini.zip").exists, "the zip")
    assert ann.ends() == (0, "")
    assert {path: path.read_bytes() for path in art} == art

    bob = Artist(desktop, tmp_path / "bob")
    desktop.drop([tmp_path / "Mini.zip"])
    bob.press("Keep")
    wait_for(lambda: bob.find("Kept as Mini"), "the pack")
    bob.await_sky(PINK)
    bob.pick("Palettes", "Variants", "Night")
    bob.await_sky(NAVY)
    assert bob.ends() == (0, "")
