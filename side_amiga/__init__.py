"""Side: push squares into a well from the side and line up four."""

__version__ = "1.2.0"
