"""The well on the screen."""
