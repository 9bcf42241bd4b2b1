"""The server's screenshot, `{"pixels": [[[r, g, b], ...], ...]}`, as a JPEG.

A JSON parser would make a list for each of 2.6 million pixels, so rows are read as plain text.
"""

import re
from io import BytesIO
from typing import NamedTuple

import numpy as np
from PIL import Image

QUALITY = 90  # as in the PhoneBuddy authors' runner
MAX_SIDE = 8192

_HEAD = re.compile(rb'\s*\{\s*"pixels"\s*:\s*(?=\[)')
_ROW_END = re.compile(rb"\]\s*\]")
_TAIL = re.compile(rb"\s*\]\s*\}\s*")
_SPACE, _DIGITS = b" \t\r\n", b"0123456789"


class Picture(NamedTuple):
    jpeg: bytes
    size: tuple[int, int]  # width, height


def read(body: bytes | bytearray) -> Picture:
    """Raises ValueError unless it is a whole grid of RGB values."""
    if not (head := _HEAD.match(body)):
        raise ValueError(f"it starts with {bytes(body[:40])!r}")
    rows, at, last = list[bytes](), head.end(), b""
    while len(rows) <= MAX_SIDE and (end := _ROW_END.search(body, at)):
        text = bytes(body[at : end.end()]).translate(None, _SPACE)
        # Most rows of a page repeat the one above.
        rows.append(rows[-1] if text == last else _row(text, b"," if rows else b"["))
        at, last = end.end(), text
    if not rows or len(rows) > MAX_SIDE or not _TAIL.fullmatch(body, at):
        raise ValueError("its rows are cut off, or too many")
    if len(set(map(len, rows))) > 1:
        raise ValueError("its rows differ in length")
    size = len(rows[0]) // 3, len(rows)
    Image.frombytes("RGB", size, b"".join(rows)).save(jpeg := BytesIO(), "JPEG", quality=QUALITY)
    return Picture(jpeg.getvalue(), size)


def _row(text: bytes, opener: bytes) -> bytes:
    width = text[1:].count(b"[") - 1
    shape = opener + b"[" + b",".join([b"[,,]"] * min(width, MAX_SIDE)) + b"]"
    if text.translate(None, _DIGITS) == shape:
        numbers = text[1:].translate(None, b"[]")
        if b",," not in b"," + numbers + b",":
            values = np.fromstring(numbers, np.float32, sep=",")  # an integer type would wrap
            if values.max() <= 255:
                return values.astype(np.uint8).tobytes()
    raise ValueError("a row is no list of [r, g, b], each from 0 to 255")
