"""The settings behind the View menu and Sound."""

from squared_win.i18n import N_
from squared_win.store.profile import Profile

AIDS = {
    "possible-moves": N_("Possible &Moves"),
    "path": N_("&Path"),
    "exit-counts": N_("&Exit Counts"),
    "marks": N_("&Color-blind Marks"),
}
ZOOMS = (50, 75, 100, 150, 200)
MONITOR, TUBE, FLAT = "monitor", "tube", "flat"  # a setting, which is empty until the player chooses


class Options:
    """The choices of the menus, as they are remembered."""

    def __init__(self, profile: Profile) -> None:
        self.profile = profile

    def is_on(self, name: str) -> bool:
        return self.profile.settings.get(name) == "on"

    def switch(self, name: str) -> None:
        self.profile.set(name, "off" if self.is_on(name) else "on")

    @property
    def sound(self) -> bool:
        return not self.is_on("silence")

    @property
    def zoom(self) -> int:
        return next((zoom for zoom in ZOOMS if str(zoom) == self.profile.settings.get("zoom")), 100)

    def set_zoom(self, zoom: int) -> None:
        self.profile.set("zoom", str(zoom))

    def step_zoom(self, by: int) -> None:
        self.set_zoom(ZOOMS[max(0, min(ZOOMS.index(self.zoom) + by, len(ZOOMS) - 1))])
