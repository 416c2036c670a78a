"""What the workshop's requesters share: the parts of the game that they work with, and their place."""

from collections.abc import Callable, Collection, Sequence

from pygame import Rect

from side_amiga.base.i18n import N_, _
from side_amiga.base.text import printable
from side_amiga.intuition.canvas import HEIGHT, Sprite
from side_amiga.intuition.gadgets.simple import BUTTON_HEIGHT, Button, button_row
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Action, Message, Requester
from side_amiga.packs.library import listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import plain_name
from side_amiga.packs.uses import FONTS
from side_amiga.scenes.context import Context
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.showcase import Showcase, cells_over
from side_amiga.session.selection import AS_SET
from side_amiga.settings import Origin, Settings
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK
from side_amiga.tooltypes.paths import folded

RECENT = "RECENT PACKS"
"""Among the menu choices: their names, the latest first, with a slash between them."""
RECENT_FEW = 8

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
    def tried(self) -> dict[str, str]:
        """The tooltypes that name the files or the pack on trial."""
        return {key: text for key, text in self.session.selection.tried.items() if isinstance(text, str)}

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
        """Those used last, then those added last; in the library's order, so that none jumps about."""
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
        scenes, cover = self.context.scenes, key == "COVER" and self.session.loaded.cover
        if scenes.top.interruptible and scenes.top.shows != (
            "cover" if cover else "table" if key in FONTS else "sheet"
        ):
            scenes.go(*([Cover(self.context)] if cover else [] if key in FONTS else [Showcase(self.context)]))

    def ask(
        self, title: str, text: str, *choices: tuple[str, Callable[[], object]], default: int = 0
    ) -> None:
        """With Cancel last. If a choice fails, a requester says why."""
        buttons = [(name, self.attempting(action)) for name, action in choices]
        lines = "\n".join(map(printable, text.split("\n")))
        self.ui.ask(Message(title, lines, [*buttons, (_("Cancel"), None)], default))

    def attempting(self, action: Callable[..., object]) -> Callable[..., None]:
        def attempt(*arguments: object) -> None:
            with self.ui.attempt():
                action(*arguments)

        return attempt

    def _recent_names(self) -> list[str]:
        return [name for name in self.session.selection.choice(RECENT).split("/") if name]


class Docked(Requester):
    """Along the bottom of the screen, so that the pack shows above it: two boxes over two rows of buttons."""

    def __init__(self, shop: Workshop, title: str, split: int) -> None:
        super().__init__(title, 632, 118)
        self.rect.bottom = HEIGHT
        self.shop = shop
        self.left = Rect(MARGIN, DRAG_BAR + 2, split, 68)
        self.right = Rect(
            self.left.right + 4, self.left.top, self.bottom_row.width - split - 4, self.left.height
        )

    def sprites(self) -> list[Sprite]:
        return [*cells_over(self.shop.context.scenes.top), *super().sprites()]

    def buttons(self, *rows: Sequence[tuple[str, Action]]) -> list[Button]:
        made: list[Button] = []
        for number, row in enumerate(rows, 1 - len(rows)):
            area = self.bottom_row.move(0, number * (BUTTON_HEIGHT + 2))
            actions = [(text, self.shop.attempting(action)) for text, action in row]
            made += button_row(area, actions, area.width // len(row) - 3)
        return made
