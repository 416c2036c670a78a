"""Making and changing packs inside the game."""
