"""Moved to `archived`."""

from side_amiga.packs.archived import Archive

__all__ = ["Archive"]
