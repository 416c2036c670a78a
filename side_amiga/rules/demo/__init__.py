"""The demo's player, and the search and pattern that it plays by."""
