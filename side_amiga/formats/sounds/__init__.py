"""Samples and songs."""
