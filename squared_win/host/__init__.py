"""The real display, keyboard and mouse, and the loop that joins the window to them."""
