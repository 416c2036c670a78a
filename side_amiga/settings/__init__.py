"""All sources of settings, merged into one frozen value that knows where each came from."""

from side_amiga.settings.loading import Options, check_reload, load_settings, load_translated
from side_amiga.settings.merging import Settings

__all__ = ["Options", "Settings", "check_reload", "load_settings", "load_translated"]
