"""The game's own requesters."""
