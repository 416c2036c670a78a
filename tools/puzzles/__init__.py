"""Makes the bundled puzzles."""
