"""From a sprite's cels to its frames."""

import zlib
from array import array
from collections import defaultdict
from collections.abc import Iterator

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.worker import checkpoint
from side_amiga.formats.picture import check_size
from side_amiga.formats.pictures.aseprite import blending
from side_amiga.formats.pictures.aseprite.sprite import (
    GREY,
    INDEXED,
    RGBA,
    SPRITE_PIXELS,
    Cel,
    Moment,
    Sprite,
    TileBits,
    damaged,
)

MOST_DRAWN = 400_000_000
"""Pixels of all the cels and groups in all the frames: a few seconds' work."""
MOST_NESTED = 6
"""See-through or blended groups inside each other. Each takes a canvas."""

_LEAST_COST = 4096  # however small a cel is, it takes as long as this many pixels
_BLEND_COST, _PAIR_COST = 20, 400  # of a pixel that is blended, and of each new pair of colours
_MODES = {INDEXED: "L", GREY: "LA", RGBA: "RGBA"}

Contents = dict[int | None, list[tuple[tuple[int, int], Cel | int]]]
"""For the canvas and each see-through group: its cels and see-through groups, with their places in order."""


class Painter:
    """Draws the frames of one sprite. An indexed one keeps its indices, unless a layer mixes new colours."""

    def __init__(self, sprite: Sprite) -> None:
        self._sprite = sprite
        self._drawn = 0
        self._tilesets: dict[int, Image.Image] = {}
        self._owners: list[int | None] = []  # each layer's nearest see-through group
        for layer in sprite.layers:
            group = layer.parent
            if group is not None and sprite.layers[group].opacity == 255 and not sprite.layers[group].blend:
                group = self._owners[group]
            self._owners.append(group)
        cels = [cel for moment in sprite.moments for cel in self._shown(moment)]
        palettes = {id(moment.colors): moment.colors for moment in sprite.moments}.values()
        self._keeps_indices = (
            sprite.depth == INDEXED
            and all(self._opacity(cel) == 255 and self._owners[cel.layer] is None for cel in cels)
            and not any(sprite.layers[cel.layer].blend for cel in cels)
            and all(color[3] in (0, 255) for colors in palettes for color in colors)
        )

    def draw(self, moment: Moment) -> tuple[Image.Image, Image.Image | None]:
        """An RGBA image, or an indexed one and its mask."""
        if not self._keeps_indices:
            return self._blended(self._contents(moment), None, moment, 0), None
        canvas = Image.new("L", self._sprite.size, self._sprite.clear_index)
        mask = Image.new("L", self._sprite.size)
        for cel in sorted(self._shown(moment), key=_order):
            image = self._unpacked(cel)
            drawn = image.point(self._alphas(cel, moment))
            canvas.paste(image, cel.position, drawn)
            mask.paste(drawn, cel.position, drawn)
        canvas.putpalette(_rgb(moment))
        return canvas, mask

    def _shown(self, moment: Moment) -> Iterator[Cel]:
        for cel in moment.cels.values():
            if self._sprite.layers[cel.layer].shown and all(cel.size) and self._opacity(cel):
                yield cel

    def _opacity(self, cel: Cel) -> int:
        return round(cel.opacity * self._sprite.layers[cel.layer].opacity / 255)

    def _contents(self, moment: Moment) -> Contents:
        contents: Contents = defaultdict(list)
        placed = set()
        for cel in self._shown(moment):
            group = self._owners[cel.layer]
            contents[group].append((_order(cel), cel))
            while group is not None and group not in placed:
                placed.add(group)
                self._spend((1, 1))
                contents[self._owners[group]].append(((group, 0), group))
                group = self._owners[group]
        return contents

    def _blended(self, contents: Contents, group: int | None, moment: Moment, depth: int) -> Image.Image:
        if depth > MOST_NESTED:
            raise _too_many_layers()
        self._spend(self._sprite.size)
        canvas = Image.new("RGBA", self._sprite.size)
        for _place, part in sorted(contents[group], key=lambda entry: entry[0]):
            if isinstance(part, Cel):
                image, position, opacity = self._colored(part, moment), part.position, self._opacity(part)
            else:
                image = self._blended(contents, part, moment, depth + 1)
                position, opacity = (0, 0), self._sprite.layers[part].opacity
            if opacity < 255:
                fainter = [round(level * opacity / 255) for level in range(256)]
                image.putalpha(image.getchannel("A").point(fainter))
            self._lay(image, position, canvas, part.layer if isinstance(part, Cel) else part)
        return canvas

    def _lay(self, image: Image.Image, position: tuple[int, int], canvas: Image.Image, number: int) -> None:
        layer = self._sprite.layers[number]
        if layer.blend >= len(blending.MODES):
            message = _('layer "{name}" has a blend mode that Side does not know; merge it down')
            raise SideError(message.format(name=layer.name))
        if not layer.blend:
            canvas.alpha_composite(image, position)
            return
        self._spend((image.width * image.height, _BLEND_COST))
        left, top = position
        below = canvas.crop((left, top, left + image.width, top + image.height))
        mixed = blending.blended(below, image, layer.blend, lambda: self._spend((_PAIR_COST, 1), least=0))
        canvas.paste(mixed, position)

    def _colored(self, cel: Cel, moment: Moment) -> Image.Image:
        image = self._unpacked(cel)
        if self._sprite.depth == INDEXED:
            image.putpalette(_rgb(moment))
            image.info["transparency"] = bytes(self._alphas(cel, moment))
        return image.convert("RGBA")

    def _alphas(self, cel: Cel, moment: Moment) -> list[int]:
        """By index. On the background layer, the see-through entry is a colour like any other."""
        alphas = ([color[3] for color in moment.colors[:256]] + [255] * 256)[:256]
        alphas[self._sprite.clear_index] = 255 * self._sprite.layers[cel.layer].background
        return alphas

    def _unpacked(self, cel: Cel) -> Image.Image:
        if cel.tile_bits:
            return self._tiled(cel, cel.tile_bits)
        return self._image(_MODES[self._sprite.depth], cel.size, cel.pixels, packed=cel.packed)

    def _image(self, mode: str, size: tuple[int, int], pixels: bytes, *, packed: bool = True) -> Image.Image:
        check_size(*size, SPRITE_PIXELS)
        self._spend(size)
        length = size[0] * size[1] * len(mode)
        try:
            return Image.frombytes(
                mode, size, zlib.decompressobj().decompress(pixels, length) if packed else pixels
            )
        except (zlib.error, ValueError) as error:
            raise damaged() from error

    def _tiled(self, cel: Cel, bits: TileBits) -> Image.Image:
        layer, mode = self._sprite.layers[cel.layer], _MODES[self._sprite.depth]
        (width, height), count, pixels = self._sprite.tilesets[layer.tileset]
        if not pixels:
            message = _('layer "{name}" has its tiles in another file; convert it to a plain layer')
            raise SideError(message.format(name=layer.name))
        if layer.tileset not in self._tilesets:
            self._tilesets = {layer.tileset: self._image(mode, (width, height * count), pixels)}
        size = cel.size[0] * width, cel.size[1] * height
        check_size(*size, SPRITE_PIXELS)
        self._spend((cel.size[0] * cel.size[1], max(width * height, _PAIR_COST)))
        image = Image.new(mode, size, self._sprite.clear_index if self._sprite.depth == INDEXED else 0)
        turns = (
            (bits.transposed, Image.Transpose.TRANSPOSE),
            (bits.mirrored, Image.Transpose.FLIP_LEFT_RIGHT),
            (bits.flipped, Image.Transpose.FLIP_TOP_BOTTOM),
        )
        for place, entry in enumerate(array("I", self._image("RGBA", cel.size, cel.pixels).tobytes())):
            checkpoint()
            if (number := entry & bits.number) < count:
                tile = self._tilesets[layer.tileset].crop((0, number * height, width, (number + 1) * height))
                for turn in (turn for bit, turn in turns if entry & bit):
                    tile = tile.transpose(turn)
                image.paste(tile, (place % cel.size[0] * width, place // cel.size[0] * height))
        return image

    def _spend(self, size: tuple[int, int], least: int = _LEAST_COST) -> None:
        checkpoint()
        self._drawn += max(size[0] * size[1], least)
        if self._drawn > MOST_DRAWN:
            raise _too_many_layers()


def _too_many_layers() -> SideError:
    return SideError(_("the sprite has too many layers to draw; flatten some of them"))


def _order(cel: Cel) -> tuple[int, int]:
    return cel.layer + cel.lift, cel.lift


def _rgb(moment: Moment) -> bytes:
    return b"".join(color[:3] for color in moment.colors[:256])
