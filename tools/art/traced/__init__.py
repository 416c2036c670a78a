"""The ray-traced pictures: the default set and the aurora."""
