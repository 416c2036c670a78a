"""The menus. They are made anew each time that they open, so their ticks and ghosting are never stale."""
