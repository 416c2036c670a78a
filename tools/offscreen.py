"""The tube with no window, for comparing and timing its picture on a machine with no display."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import moderngl

from retro_host.tube.renderer import Renderer


@contextmanager
def offscreen() -> Iterator[Renderer]:
    backend: dict[str, Any] = {"backend": "egl"} if sys.platform == "linux" else {}  # the default needs X
    context = moderngl.create_context(330, standalone=True, **backend)
    try:
        yield Renderer(context)
    finally:
        context.release()
