"""The window, and how a frame gets into it."""
