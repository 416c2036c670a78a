"""The tube's time for a whole frame, offscreen: the figure to take on a server with a graphics card."""

import time
from collections.abc import Iterator
from statistics import median

from side_amiga.host.video.tube import signal_of
from tools.offscreen import offscreen
from tools.tube import PAL, RGB, SIZES, game_frame, picture_of

_BATCH = 10


def measure() -> Iterator[tuple[str, str]]:
    frame = picture_of(game_frame())
    with offscreen() as renderer:
        context = renderer.context
        target = context.simple_framebuffer(SIZES[1080])
        for name, tube in ("without the case", RGB), ("with it", RGB._replace(case=True)):
            times = []
            for _round in range(6):  # the first also compiles the shaders
                began = time.perf_counter()
                for step in range(1, _BATCH + 1):
                    cycled = frame._replace(palette=frame.palette[3 * step :] + frame.palette[: 3 * step])
                    renderer.draw(target, cycled, signal_of(PAL), tube)
                context.finish()
                times.append((time.perf_counter() - began) / _BATCH)
            yield f"a 1080p frame {name}, on {context.info['GL_RENDERER']}", f"{1000 * median(times):.2f} ms"
