"""The Learn menu's screens, and the review of a game. None is loaded until one is asked for."""
