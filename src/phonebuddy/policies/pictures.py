"""A screenshot as a model is shown it."""

from functools import lru_cache
from io import BytesIO

from PIL import Image

from phonebuddy.core.settings import PromptFormat

Size = tuple[int, int]

BLANK_SIZE = (540, 1200)


def size_of(picture: bytes) -> Size:
    return Image.open(BytesIO(picture)).size


def shown_size(size: Size, form: PromptFormat) -> Size:
    width, height = size
    scale = min(1.0, (form.max_pixels / (width * height)) ** 0.5) if form.max_pixels else 1.0
    step, whole = form.side_multiple, int if scale < 1 else round
    return max(1, whole(width * scale / step)) * step, max(1, whole(height * scale / step)) * step


def resized(picture: bytes, form: PromptFormat) -> bytes:
    image = Image.open(BytesIO(picture))
    if (size := shown_size(image.size, form)) == image.size:
        return picture
    return _png(image.convert("RGB").resize(size, Image.Resampling.BICUBIC))


@lru_cache(8)
def blank(size: Size = BLANK_SIZE) -> bytes:
    return _png(Image.new("RGB", size, "white"))


def _png(image: Image.Image) -> bytes:
    image.save(buffer := BytesIO(), "PNG", compress_level=1)
    return buffer.getvalue()
