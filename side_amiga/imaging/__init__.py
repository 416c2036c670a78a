"""Colour distance, quantising, remapping, dithering, cycling, scaling and scan lines."""
