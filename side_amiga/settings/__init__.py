"""All sources of settings, merged into one frozen value that knows where each came from."""

from side_amiga.settings.loading import Options, load_settings
from side_amiga.settings.merging import Origin, Settings

__all__ = ["Options", "Origin", "Settings", "load_settings"]
