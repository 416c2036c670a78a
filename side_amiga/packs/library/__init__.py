"""The bundled and installed packs, and the user's palettes."""
