"""The Amiga's dialogs."""
