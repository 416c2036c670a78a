"""The dialogs of the game."""
