"""What the workshop's requesters share: the parts of the game that they work with, and their place."""

from collections.abc import Callable, Collection
from itertools import count
from pathlib import Path
from typing import TypeVar

from side_amiga.base import limits
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import folded, printable
from side_amiga.base.worker import Job
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.packs.library import listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import plain_name
from side_amiga.packs.uses import FONTS
from side_amiga.scenes.context import Context
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.showcase import Showcase, blast_idle_ticks, previews_over
from side_amiga.scenes.workshop.thumbnail import Thumbnail
from side_amiga.session.selection import AS_SET
from side_amiga.settings import Origin, Settings
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK
from side_amiga.tooltypes.values import Value

T = TypeVar("T")

RECENT = "RECENT PACKS"
"""The menu choice that holds their names, the latest first, with a slash between them."""
RECENT_FEW = 8
_THUMBNAIL_SIZE = 176, 84
_writes = count()

PART_NAMES = {
    "PICTURE": N_("Sheet"),
    "BACKGROUND": N_("Background"),
    "BLOCKS": N_("Blocks"),
    "EXPLOSION": N_("Explosion"),
    "COVER": N_("Cover"),
    "SONG_START": N_("Title song"),
    "SONG_GAME": N_("Game song"),
    "SOUND_PUSH": N_("Push sound"),
    "SOUND_LINE": N_("Line sound"),
    "SOUND_WAVE": N_("Wave sound"),
    "SOUND_DANGER": N_("Danger sound"),
    "SOUND_NEW": N_("Stack sound"),
    "SOUND_LOST": N_("End sound"),
    "FONT": N_("Font"),
    "HEADING_FONT": N_("Heading font"),
    "FRAME": N_("Frame"),
    "POINTER": N_("Pointer"),
    "PALETTE": N_("Palette"),
}


class Workshop:
    """The running game as the workshop sees it, and what all its requesters do with it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.ui = context.ui
        self.session = context.session

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def tried(self) -> dict[str, Value]:
        """What is on trial, by its tooltype. A file is a `Location`, and a pack is its path as text."""
        given = self.session.loaded.selection.tried
        values = {
            key: text if key == "PACK" else self.settings.value(key) for key, text in given.items() if text
        }
        return {key: value for key, value in values.items() if value is not None}

    def write(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Have the worker do it. It cannot be cancelled, and no later one takes its place."""
        self.ui.worker.start(Job(f"write {next(_writes)}", work, then, title=_("Saving")))

    def use(
        self, listed: ListedPack, then: Callable[[], object] | None = None, *, as_shown: bool = False
    ) -> None:
        """`as_shown` is for a pack made of what is shown: the menu's palette and dither go with it."""

        def used() -> None:
            if self.settings.own_sheet:
                message = _(
                    "The next start will use the pictures in your tooltypes. "
                    "To keep this pack, set PACK={name}"
                )
                self.ui.warn(message.format(name=listed.name))
            if then:
                then()

        names = list(dict.fromkeys((listed.name, *self._recent_names())))[:RECENT_FEW]
        selection = self.session.selection.with_pack(listed.name).with_choices({RECENT: "/".join(names)})
        for key in CHOSEN_FOR_PACK if as_shown else ():
            by_menu = self.settings.origins[key] in (Origin.REMEMBERED, Origin.CHOSEN)
            text = str(self.settings.value(key)) if by_menu else AS_SET
            selection = selection.with_choice_for_pack(plain_name(listed.path), key, text)
        self.session.select(selection, used)

    def use_no_pack(self) -> None:
        self.session.select(self.session.selection.with_pack(""))

    def saved(self, keys: Collection[str], then: Callable[[], object] | None = None) -> None:
        """Show the pack's new values of these keys, which the menu's choices would otherwise hide."""
        self.session.select(
            self.session.selection.without_choices_for_pack(self.session.pack_name, keys), then
        )

    def in_use(self) -> ListedPack | None:
        pack = self.settings.pack
        return listing.listing_of(pack.path) if pack else None

    def recent(self) -> list[ListedPack]:
        """The few packs used or added last. They are in the library's order, so that none jumps about."""
        entries, in_use = listing.entries(), self.in_use()
        used = [in_use.entry] if in_use else []
        used += filter(None, (entries.get(folded(name)) for name in self._recent_names()))
        few: list[ListedPack] = []
        for entry in dict.fromkeys((*used, *listing.newest_first(entries.values()))):
            if len(few) < RECENT_FEW and not (listed := listing.describe(entry)).problem:
                few.append(listed)
        order = list(entries.values())
        return sorted(few, key=lambda listed: order.index(listed.entry))

    def show_part(self, key: str | None = None) -> None:
        """Go to a scene that shows that key's art, or else the blocks. A game on the screen stays."""
        scenes = self.context.scenes
        if not scenes.top.interruptible:
            return
        if key == "COVER" and self.session.loaded.cover:
            if scenes.top.shows != "cover":
                scenes.go(Cover(self.context))
        elif key in FONTS:
            if scenes.top.shows != "table":
                scenes.go()  # back to the high scores
        elif scenes.top.shows != "sheet":
            scenes.go(Showcase(self.context))

    def ask(
        self, title: str, text: str, *choices: tuple[str, Callable[[], object]], default: int = 0
    ) -> None:
        """Cancel is added after the choices."""
        lines = "\n".join(map(printable, text.split("\n")))
        self.ui.ask(Message(title, lines, [*choices, (_("Cancel"), None)], default))

    def ask_for_title(self, title: str, question: str, offered: str, then: Callable[[str], None]) -> None:
        self.ui.ask(Prompt(title, question, offered, limits.NAME_LENGTH, lambda text: then(text or offered)))

    def choose_file(
        self,
        title: str,
        verb: str,
        then: Callable[[Path], object],
        *,
        drawers: bool = False,
        start: Path | None = None,
    ) -> None:
        preview = Thumbnail(self.context, _THUMBNAIL_SIZE, measured=True)
        self.ui.ask(FileRequester.to_open(title, verb, then, drawers=drawers, start=start, preview=preview))

    def _recent_names(self) -> list[str]:
        return [name for name in self.session.selection.choice(RECENT).split("/") if name]


class Docked(Requester):
    """Along the bottom of the screen, so that the pack shows above it, with its explosion playing."""

    docked = True

    def __init__(self, shop: Workshop, title: str) -> None:
        super().__init__(title, width=632)
        self.shop = shop
        self._ticks = 0

    def tick(self) -> None:
        self._ticks += 1

    def idle_ticks(self) -> int:
        return blast_idle_ticks(self._ticks)

    def sprites(self) -> list[Sprite]:
        previews = previews_over(self.shop.context.scenes.top, self._ticks) if self.active else []
        return [*previews, *super().sprites()]


def credit_lines(title: str, author: str, version: str) -> list[str]:
    version = _("version {version}").format(version=version) if version else ""
    return [f"{title}  {version}".strip(), *([_("by {author}").format(author=author)] if author else [])]
