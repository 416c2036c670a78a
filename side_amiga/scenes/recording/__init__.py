"""Recordings of a game, as GIF or WebP."""
