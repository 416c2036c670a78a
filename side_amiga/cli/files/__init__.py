"""`side info` and `side convert`, which take any kind of file."""
