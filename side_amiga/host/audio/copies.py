"""Temporary files for SDL to decode from.

Given a Python file, SDL would wait for the interpreter with the sound device locked, while another thread
may hold the interpreter and wait for the device.
"""

import os
import tempfile
from contextlib import suppress
from pathlib import Path


class Copy:
    """A sound's bytes in a temporary file, until it is closed."""

    def __init__(self, data: bytes, format: str) -> None:
        handle, self.name = tempfile.mkstemp(f".{format.lower()}", "side-sound-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(data)
        except OSError:
            self.close()
            raise

    def close(self) -> None:
        """Windows alone refuses to remove a file that is playing, so it may take a second call."""
        with suppress(OSError):
            Path(self.name).unlink()
