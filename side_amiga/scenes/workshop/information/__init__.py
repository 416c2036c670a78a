"""Game > Information."""
