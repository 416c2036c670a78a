"""What surrounds a window: its border, bars and menus."""
