"""The packs that are pixel art: the reef, and the homage to Side 1.0."""
