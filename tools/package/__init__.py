"""The downloads: both games, frozen with PyInstaller."""
