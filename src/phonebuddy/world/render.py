"""Draws a layout. A block is drawn once, as a tile, and a frame is its tiles copied into place."""

from collections import OrderedDict
from collections.abc import Callable
from functools import lru_cache
from io import BytesIO
from threading import Lock

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from phonebuddy.world.art import pictures
from phonebuddy.world.art.canvas import Colour
from phonebuddy.world.art.lettering import icon_mask, line_mask, width, wrap
from phonebuddy.world.blocks.pen import Block, Mark, Rectangle
from phonebuddy.world.blocks.strip import StripBlock
from phonebuddy.world.layout import Layout, Theme
from phonebuddy.world.palette import palette, rgb
from phonebuddy.world.scene import Scene

Frame = NDArray[np.uint8]
Pixels = NDArray[np.uint32]  # red, green, blue and a spare byte, as Pillow keeps them
Paste = Callable[..., None]

QUALITY = 85
TILE_BYTES = 128 << 20  # for the whole process
JPEGS = 256
_SHRINKS = (0, 2, 4, 6)  # few sizes, since each has glyphs of its own to draw

_tiles: OrderedDict[tuple[Block, Theme, int], Pixels] = OrderedDict()
_jpegs: OrderedDict[object, bytes] = OrderedDict()
_held = 0
_lock = Lock()


def render(layout: Layout) -> Frame:
    pixels = _pixels(layout)
    return pixels.view(np.uint8).reshape(*pixels.shape, 4)[..., :3]


def jpeg(layout: Layout) -> bytes:
    """Encoding costs more than drawing, and phones often show the same screen."""
    key = _looks(layout)
    with _lock:
        if (data := _jpegs.get(key)) is not None:
            _jpegs.move_to_end(key)
            return data
    buffer = BytesIO()
    _canvas(_pixels(layout)).save(buffer, "JPEG", quality=QUALITY)
    with _lock:
        data = _jpegs[key] = buffer.getvalue()
        if len(_jpegs) > JPEGS:
            _jpegs.popitem(last=False)
    return data


def _looks(layout: Layout) -> object:
    """All that `_pixels` reads."""
    blocks = tuple((placed.block, placed.y, placed.height) for placed in layout.placed)
    under = layout.under and _looks(layout.under)
    return type(layout), layout.metrics, layout.theme, layout.ground, blocks, under


def _canvas(pixels: Pixels) -> Image.Image:
    """An image that draws straight into the array."""
    image = Image.frombuffer("RGBX", pixels.shape[::-1], pixels, "raw", "RGBX", 0, 1)
    image.readonly = 0
    return image


@lru_cache(256)
def _packed(colour: Colour) -> int:
    return int(np.frombuffer(bytes((*colour, 255)), np.uint32)[0])


@lru_cache(8)
def _wallpaper(across: int, down: int, dark: bool) -> Pixels:
    data = pictures.wallpaper(across, down, dark).convert("RGBX").tobytes()
    return np.frombuffer(data, np.uint32).reshape(down, across)


def _scene(scene: Scene) -> Pixels:
    """Its strips overlap, and may start above the screen."""
    across, down = scene.metrics[:2]
    pixels = np.full((down, across), _packed(rgb(scene.ground)), np.uint32)
    for block, _, y, height, _, _ in scene.placed:
        if not block.ground:
            _backdrops(pixels, block)
            _paint(pixels, block.marks, scene.theme, y)
        elif (top := max(y, 0)) < (bottom := min(y + height, down)):
            pixels[top:bottom] = _tile(block, scene.theme, y)[top - y : bottom - y]
    return pixels


def _backdrops(pixels: Pixels, block: Block) -> None:
    for data, area in block.backdrops if isinstance(block, StripBlock) else ():
        size = max(area[2] - area[0], 1), max(area[3] - area[1], 1)
        picture, mask = _decoded(data, size)
        _canvas(pixels).paste(picture, area[:2], mask)


@lru_cache(32)  # a list's rows share one
def _decoded(data: bytes, size: tuple[int, int]) -> tuple[Image.Image, Image.Image]:
    with Image.open(BytesIO(data)) as file:
        picture = file.convert("RGBA").resize(size, Image.Resampling.BICUBIC)
    return picture.convert("RGBX"), picture.getchannel("A")


def _pixels(layout: Layout) -> Pixels:
    if isinstance(layout, Scene):
        return _scene(layout)
    (across, down), theme = layout.metrics[:2], layout.theme
    colours, done = palette(theme), 0  # the rows above `done` have their ground
    if layout.under:
        pixels, done = _pixels(layout.under), down
        pixels >>= 1  # half of each byte, once the bit that crossed over is gone
        pixels &= 0x7F7F7F7F
    else:
        pixels = np.empty((down, across), np.uint32)

    def ground(end: int) -> None:
        if layout.ground == "wallpaper":
            pixels[done:end] = _wallpaper(across, down, theme.dark)[done:end]
        else:
            pixels[done:end] = _packed(colours[layout.ground])

    for block, _, y, height, _, _ in layout.placed:
        whole = bool(block.ground) and not (block.inset or block.metrics.cut)
        if (end := min(y, down) if whole else down) > done:
            ground(end)
            done = end
        if not block.ground:
            _paint(pixels, block.marks, theme, y)
        elif (height := min(height, down - y)) > 0 <= y:
            left, right = block.inset, across - block.inset - block.metrics.cut
            pixels[y : y + height, left:right] = _tile(block, theme, y)[:height, left:right]
            done = max(done, y + height)
    if done < down:
        ground(down)
    return pixels


def _tile(block: Block, theme: Theme, y: int) -> Pixels:
    global _held
    over_wallpaper, (across, down) = block.ground == "wallpaper", block.metrics[:2]
    key = block, theme, y if over_wallpaper else 0
    with _lock:
        if (tile := _tiles.get(key)) is not None:
            _tiles.move_to_end(key)
            return tile
    colours, tile = palette(theme), np.empty((block.height, across), np.uint32)
    if over_wallpaper:
        behind = _wallpaper(across, down, theme.dark)[y : y + block.height]
        tile[: len(behind)] = behind
    else:
        tile.fill(_packed(colours.get(block.ground) or rgb(block.ground)))
        _backdrops(tile, block)
    _paint(tile, block.marks, theme, 0)
    with _lock:
        _held += 0 if key in _tiles else tile.nbytes
        _tiles[key] = tile
        while _held > TILE_BYTES:
            _held -= _tiles.popitem(last=False)[1].nbytes
    return tile


def _paint(pixels: Pixels, marks: list[Mark], theme: Theme, y: int) -> None:
    # Image.paste checks and converts for longer than it draws, so its core is called directly.
    image, colours = _canvas(pixels), palette(theme)
    paste: Paste = image.im.paste
    for kind, (left, top, right, bottom), text, size, name, how in marks:
        if right <= left or bottom <= top:
            continue
        top, bottom = top + y, bottom + y
        if not name:
            _art(image, kind, text, how, (left, top, right, bottom), size, theme.dark)
            continue
        colour = colours.get(name) or rgb(name)
        if kind == "box":
            _box(paste, (left, top, right, bottom), colour, size)
        elif kind == "icon":
            paste(colour, (left, top, right, bottom), icon_mask(text, size).im)
        elif text:
            mask = _fitted(text[:300], size, how, right - left)
            wide, tall = mask.size
            x = right - wide if "r" in how else (left + right - wide) // 2 if "c" in how else left
            top = (top + bottom - tall) // 2
            paste(colour, (x, top, x + wide, top + tall), mask.im)


@lru_cache(8192)
def _fitted(text: str, size: int, how: str, room: int) -> Image.Image:
    bold = "b" in how
    for less in _SHRINKS if "s" in how else (0,):
        if width(text, smaller := max(size - less, min(size, 13)), bold) <= room:
            return line_mask(text, smaller, bold)
    return line_mask(wrap(text, smaller, bold, room, 1)[0], smaller, bold)


@lru_cache(128)
def _corners(radius: int) -> tuple[Image.Image, ...]:
    """Each quarter of a disc with a smooth edge, as a mask: left to right, then top to bottom."""
    disc = Image.new("L", (8 * radius, 8 * radius))
    ImageDraw.Draw(disc).ellipse((0, 0, 8 * radius - 1, 8 * radius - 1), 255)
    disc = disc.reduce(4)
    return tuple(
        disc.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


def _corner_areas(area: Rectangle, radius: int) -> list[Rectangle]:
    left, top, right, bottom = area
    places = [(x, y) for y in (top, bottom - radius) for x in (left, right - radius)]
    return [(x, y, x + radius, y + radius) for x, y in places]


def _box(paste: Paste, area: Rectangle, colour: Colour, radius: int) -> None:
    left, top, right, bottom = area
    radius = min(radius, (right - left) // 2, (bottom - top) // 2)
    if radius <= 0:
        paste(colour, area)
        return
    start, end = _caps(radius, bottom - top)
    paste(colour, (left, top, left + radius, bottom), start.im)
    paste(colour, (left + radius, top, right - radius, bottom))
    paste(colour, (right - radius, top, right, bottom), end.im)


@lru_cache(512)
def _caps(radius: int, height: int) -> tuple[Image.Image, Image.Image]:
    """The left and the right end of a rounded box, as masks."""
    cap, corners = Image.new("L", (radius, height), 255), _corners(radius)
    cap.paste(corners[0], (0, 0))
    cap.paste(corners[2], (0, height - radius))
    return cap, cap.transpose(Image.Transpose.FLIP_LEFT_RIGHT)


def _art(
    image: Image.Image, kind: str, subject: str, seed: str, area: Rectangle, radius: int, dark: bool
) -> None:
    across, down = area[2] - area[0], area[3] - area[1]
    if kind == "picture":
        art = pictures.picture(subject, seed, across, down)
    elif kind == "map":
        art = pictures.street_map(subject, across, down, dark)
    else:
        art = (pictures.avatar if kind == "avatar" else pictures.barcode)(subject, across)
    radius = min(radius, across // 2, down // 2)
    # Under each corner is the tile's plain ground, which is put back around the curve.
    behind = image.getpixel((max(area[0], 0), min(max(area[1], 0), image.height - 1)))
    image.im.paste(art.im, (area[0], area[1], area[0] + art.width, area[1] + art.height))
    if radius and isinstance(behind, tuple):
        for corner, mask in zip(_corner_areas(area, radius), _outside(radius), strict=True):
            image.im.paste(behind, corner, mask.im)


@lru_cache(128)
def _outside(radius: int) -> tuple[Image.Image, ...]:
    return tuple(mask.point(lambda level: 255 - level) for mask in _corners(radius))
