"""Which pack is in use: the one that was chosen, or something that is on trial."""

from collections.abc import Callable, Mapping
from pathlib import Path

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.session.assets import Assets
from side_amiga.session.live_settings import LiveSettings


class PackChoice:
    """If a change raises, nothing has changed."""

    def __init__(
        self, settings: LiveSettings, assets: Assets, preview: Callable[[Path], bytes], warn: Warn
    ) -> None:
        self.preview = preview
        """Makes the picture that goes into a pack's zip."""
        self.tooltypes: dict[str, str] = {}
        """Those that name whatever is on trial: a pack, or files laid over the one in use."""
        self.dropped_folder: Path | None = None
        """The folder that those files were dropped as, if they were."""
        self._settings = settings
        self._assets = assets
        self._warn = warn

    def choose(self, name: str) -> None:
        """An empty name is no pack."""
        self._assets.load(self._settings.read({"PACK": name}))
        self._settings.remember("PACK", name)
        self.tooltypes = {}
        if name and self._settings.current.own_sheet:
            message = _(
                "The next start will use the pictures in your tooltypes. To keep this pack, set PACK={name}"
            )
            self._warn(message.format(name=name))

    def try_out(self, tooltypes: Mapping[str, str]) -> None:
        """With none, the trial ends."""
        self._assets.load(self._settings.read(tooltypes))
        self.tooltypes = dict(tooltypes)

    def refresh(self) -> None:
        """Show at once what the game itself has just saved."""
        self.try_out(self.tooltypes)
