"""The squared paper in the middle of the window."""
