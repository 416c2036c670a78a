"""Packs > Edit."""
