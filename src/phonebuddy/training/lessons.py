"""Demonstrations become packs on disk, a window at a time, so that memory stays flat."""

import pickle
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import BinaryIO

from phonebuddy.core.episode import Episode, Sample
from phonebuddy.episodes.unfolding import unfolded
from phonebuddy.models.packing import Pack
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.screens.text import describe

Find = Callable[[str], bytes]  # a stored screenshot, by its hash

BUNDLE = 12  # steps on one screen that go into a pack together; more would make batches too alike
WINDOW_STEPS, WINDOW_BYTES = 5000, 1 << 27  # in which such steps are looked for


class Lessons:
    """Packs by number. A picture stays in its store until its pack is asked for."""

    def __init__(
        self,
        policy: ModelPolicy,
        episodes: Iterable[Episode],
        seed: int,
        file: BinaryIO,
        find: Find | None = None,
    ) -> None:
        self._policy, self._file, self._find = policy, file, find
        self._starts, rng = array("q"), Random(seed)
        for window, keys in self._windows(episodes):
            for pack in policy.model.pack(_bundled(window, rng)):
                self._starts.append(file.tell())
                lean = [
                    (replace(one, picture=b""), keys[one.picture])
                    if one.picture in keys
                    else (one, "")
                    for one in pack
                ]
                pickle.dump(lean, file)

    def __len__(self) -> int:
        return len(self._starts)

    def __getitem__(self, number: int) -> Pack:
        self._file.seek(self._starts[number])
        lean: list[tuple[Sample, str]] = pickle.load(self._file)
        find, shown = self._find, self._policy.shown
        pictures = {key: shown(find(key)) for key in {key for _, key in lean} if key and find}
        return [replace(one, picture=pictures[key]) if key else one for one, key in lean]

    def _windows(
        self, episodes: Iterable[Episode]
    ) -> Iterator[tuple[dict[object, list[Sample]], dict[bytes, str]]]:
        """Samples by their screen, and the hash under which each picture is stored."""
        window: dict[object, list[Sample]] = defaultdict(list)
        keys: dict[bytes, str] = {}
        steps = size = 0
        for episode in chain.from_iterable(map(unfolded, episodes)):
            for number, sample in self._policy.imitate(episode, self._find):
                step = episode.steps[number]
                window[sample.picture or describe(step.screen).partition("\n")[0]].append(sample)
                if sample.picture and step.image and self._find:
                    keys[sample.picture] = step.image
                steps, size = steps + 1, size + len(sample.picture) + 36 * len(sample.prompt)
            if steps >= WINDOW_STEPS or size >= WINDOW_BYTES:
                yield window, keys
                window, keys, steps, size = defaultdict(list), {}, 0, 0
        yield window, keys


def _bundled(window: dict[object, list[Sample]], rng: Random) -> list[Sample]:
    """Shuffled, but with a few steps on the same screen side by side, to share its tokens."""
    bundles = []
    for samples in window.values():
        samples.sort(key=lambda sample: sample.prompt)
        bundles += [samples[n : n + BUNDLE] for n in range(0, len(samples), BUNDLE)]
    rng.shuffle(bundles)
    return [sample for bundle in bundles for sample in bundle]
