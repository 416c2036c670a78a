"""The mixer, and what it plays."""
