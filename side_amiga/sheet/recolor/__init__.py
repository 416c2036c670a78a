"""A sheet in another palette, with its six blocks still told apart."""
