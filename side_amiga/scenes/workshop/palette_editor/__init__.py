"""The palette editor: what can be done to a palette, and the requester that does it."""
