"""Merge real, mock and imported demonstrations, and check them with Great Expectations."""

from collections.abc import Iterable
from itertools import chain

from phonebuddy.core.episode import Episode
from phonebuddy.episodes.dataset import build_dataset
from phonebuddy.episodes.indexes import Gallery
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, imported, mock, paths, real, suites
from phonebuddy.pipeline.params import SUITES, Params


def main(params: Params) -> None:
    paths.DATASET.mkdir(parents=True, exist_ok=True)
    if not (sources := params.dataset.sources):
        print("Nothing to do: dataset.sources is empty.")
        return
    excluded.report()
    episodes: Iterable[Episode] = chain(
        real.demonstrations(params) if "real" in sources else (),
        EpisodeStore(paths.ROLLOUTS) if "mock" in sources else (),
    )
    held_out = real.suite(params).held_out() | mock.written(params.pool).suite.held_out()
    held_out |= suites.held_out(SUITES if "imported" in sources else suites.in_pool(params.pool))
    borrowed = imported.demonstrations(params, held_out) if "imported" in sources else ()
    stores = [EpisodeStore(paths.COLLECTED), EpisodeStore(paths.ROLLOUTS)]
    images = Gallery(stores + (imported.stores() if "imported" in sources else []))
    episodes, borrowed = excluded.without(episodes), excluded.without(borrowed)
    counts = build_dataset(episodes, images, held_out, paths.DATASET, borrowed)
    print(", ".join(f"{count} {name.replace('_', ' ')}" for name, count in counts.items()))
