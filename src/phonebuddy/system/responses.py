"""Reading an HTTP response within a size and a time."""

import time
from collections.abc import Iterable

import httpx

from phonebuddy.core.errors import Fault


def read_within(chunks: Iterable[bytes], limit: int, deadline: float, too_long: str) -> bytearray:
    """Past `limit` bytes it raises Fault(too_long), and past the deadline httpx.ReadTimeout."""
    body = bytearray()
    for chunk in chunks:
        body += chunk
        if len(body) > limit:
            raise Fault(too_long)
        if time.monotonic() > deadline:  # httpx only limits each silence
            raise httpx.ReadTimeout("")
    return body
