"""The tube with no window, for comparing and timing its picture on a machine with no display."""

import sys

import moderngl
import pygame

from side_amiga.host.video.config import DisplayConfig, TubeConfig
from side_amiga.host.video.tube.renderer import Renderer
from side_amiga.imaging.scaling import Size
from side_amiga.intuition.canvas import Frame, Sprite


class Offscreen:
    def __init__(self, size: Size) -> None:
        backend = {"backend": "egl"} if sys.platform == "linux" else {}  # the default one needs X
        self.context = moderngl.create_context(330, standalone=True, **backend)
        self.target = self.context.simple_framebuffer(size)
        self.renderer = Renderer(self.context)

    def picture(
        self, frame: Frame, display: DisplayConfig, tube: TubeConfig, pointer: Sprite | None = None
    ) -> pygame.Surface:
        self.renderer.draw(self.target, frame, display, tube, pointer)
        return pygame.image.frombytes(self.target.read(), self.target.size, "RGB", True)

    def close(self) -> None:
        self.context.release()
