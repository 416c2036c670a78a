"""Puzzles: making them, reasoning about them, and the codes that spell them out."""
