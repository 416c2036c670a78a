"""A player that searches its way to the record. It plays `side demo`, and gives Practice its hints."""
