"""The Learn menu's screens, and the review of a game."""
