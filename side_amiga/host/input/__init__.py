"""Mouse, keyboard and gamepads."""
