"""Squared: a remake of the Windows 98 knight's-tour puzzle."""

__version__ = "1.2.0"
