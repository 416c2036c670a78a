"""Each thing that can fill the screen."""
