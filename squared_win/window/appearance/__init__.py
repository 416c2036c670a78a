"""Colour schemes and the wallpaper: View > Appearance, and `.theme` files."""
