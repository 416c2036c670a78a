"""The 1996 picture: its geometry and pens, and checking and mending it."""
