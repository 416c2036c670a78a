"""From an artist's pictures to a sheet."""
