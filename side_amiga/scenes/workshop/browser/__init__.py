"""Packs > Browse, and what its buttons do."""
