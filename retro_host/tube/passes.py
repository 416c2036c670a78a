"""A shader that is run over the whole of a target, which is all the OpenGL that the tube needs."""

from collections.abc import Sequence
from itertools import count
from pathlib import Path

import moderngl

from retro_host.fitting import Size

SHADERS = Path(__file__).with_name("shaders")


class Pass:
    """The shaders that `names` lists, after common.glsl and a #define for each of `options`."""

    def __init__(self, context: moderngl.Context, names: str, options: Sequence[str] = ()) -> None:
        head = "#version 330 core\n" + "".join(f"#define {option}\n" for option in options)
        fragment = "".join(map(_source, ["common", *names.split()]))
        self._program = context.program(head + _source("cover"), head + fragment)
        self._triangle = context.vertex_array(self._program, [])

    def run(self, target: moderngl.Framebuffer, **uniforms: object) -> None:
        units = count()
        for name, value in uniforms.items():
            if isinstance(value, moderngl.Texture):
                value.use(unit := next(units))
                value = unit
            # A compiler drops those that the options leave unused.
            if isinstance(uniform := self._program.get(name, None), moderngl.Uniform):
                uniform.value = value
        target.use()
        self._triangle.render(moderngl.TRIANGLES, vertices=3)


class Layer:
    """A texture for one pass to draw on and the next to read."""

    def __init__(self, context: moderngl.Context, size: Size, dtype: str = "f2") -> None:
        self.texture = texture(context, size, 4, dtype=dtype)
        self.target = context.framebuffer(self.texture)

    def release(self) -> None:
        self.target.release()
        self.texture.release()


def texture(
    context: moderngl.Context, size: Size, components: int, data: bytes | None = None, dtype: str = "f1"
) -> moderngl.Texture:
    made = context.texture(size, components, data, dtype=dtype)
    made.repeat_x = made.repeat_y = False
    return made


def _source(name: str) -> str:
    return (SHADERS / f"{name}.glsl").read_text("ascii")
