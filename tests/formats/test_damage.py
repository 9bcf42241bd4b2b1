"""A damaged shard is named, and is never read as fewer or other rows."""

import re
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.episodes.store import EpisodeStore

SAMPLE = Path(__file__).parent / "v1/episodes"


def pictures(store):
    return {key: store.image(key) for key in store.images()}


READERS = {"episodes": (list, EpisodeStore.finished_ids), "images": (pictures,)}


@pytest.fixture(params=READERS)
def shard(request, tmp_path):
    """As this release writes it."""
    first, *rest = sample = EpisodeStore(SAMPLE)
    EpisodeStore(tmp_path).append([replace(first, images=pictures(sample)), *rest])
    return EpisodeStore(tmp_path).shards(request.param)[0]


def readings(shard):
    """What each reader gives, or None where it names the shard as damaged."""
    for read in READERS[shard.name.partition("-")[0]]:
        try:
            yield read(EpisodeStore(shard.parent))
        except InputError as error:
            yield None if re.match(f"{re.escape(str(shard))} is damaged", str(error)) else error


def test_an_emptied_or_cut_shard_is_named(shard):
    data = shard.read_bytes()
    assert all(readings(shard))
    for length in (0, 4, len(data) - 1, *Random(0).sample(range(len(data)), 50)):
        shard.write_bytes(data[:length])
        assert all(found is None for found in readings(shard)), length


def test_a_flipped_byte_is_named_unless_it_changes_nothing(shard):
    data, sound, random = shard.read_bytes(), list(readings(shard)), Random(0)
    headers = [(place, 2) for place in range(4, 80)]  # of the first pages, which count their rows
    anywhere = [(random.randrange(len(data)), random.randrange(1, 256)) for _ in range(200)]
    for place, bits in headers + anywhere:
        shard.write_bytes(data[:place] + bytes([data[place] ^ bits]) + data[place + 1 :])
        for found, wanted in zip(readings(shard), sound, strict=True):
            assert found is None or found == wanted, place
