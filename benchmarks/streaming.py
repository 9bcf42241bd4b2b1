"""Peak memory of the dataset's checks and of SFT, on 10,000 steps and on the paper's 950,758.

Each runs in a new process. The steps are PhoneWorld's solver episodes, repeated under new ids. SFT
packs all of them for the `tiny` model, and takes ten updates.
"""

import json
import resource
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from phonebuddy.core.episode import Episode
from phonebuddy.core.settings import ModelSettings, SftSettings
from phonebuddy.episodes.dataset import build_dataset
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.world import World, WorldEnvironment

ROOT = Path(__file__).parents[1]
FEW, MANY = 10_000, 950_758


def episodes(steps: int) -> Iterator[Episode]:
    world = World.load(["contacts", "settings"])
    shown = list(demonstrate([WorldEnvironment(world)], world.suite.tasks("train", range(10))))
    for number, episode in enumerate(cycle(shown)):
        yield replace(episode, id=f"{number:020}", steps=episode.steps[:steps])
        if (steps := steps - len(episode.steps)) <= 0:
            return


def dataset(folder: Path, steps: int) -> None:
    assert build_dataset(episodes(steps), (), (), folder)["mock_steps"] == steps


def train(folder: Path, steps: int) -> None:
    from phonebuddy.models.loading import load_trainable
    from phonebuddy.policies.model import ModelPolicy
    from phonebuddy.training import sft
    from phonebuddy.training.runs import Run

    model = load_trainable("tiny", ModelSettings(lora_rank=0))
    settings = SftSettings(epochs=1, updates=10, learning_rate=1e-3, packs_per_update=1)
    sft.train(ModelPolicy(model, ""), EpisodeStore(folder), settings, 0, Run(scratch=folder))


def measured(work: Callable[[Path, int], None], folder: Path, steps: int) -> dict[str, int]:
    start = time.perf_counter()
    work(folder, steps)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak >> (20 if sys.platform == "darwin" else 10)
    return {"megabytes": megabytes, "seconds": round(time.perf_counter() - start)}


def main() -> None:
    results: dict[str, dict[int, dict[str, int]]] = {"dataset": {}, "train": {}}
    for steps in (FEW, MANY):
        with TemporaryDirectory() as folder:
            for work in (dataset, train):
                with ProcessPoolExecutor(1, get_context("spawn")) as process:
                    found = process.submit(measured, work, Path(folder, "dataset"), steps).result()
                results[work.__name__][steps] = found
                print(work.__name__, steps, found, file=sys.stderr)
    ratios = {
        f"{name}_memory": round(found[MANY]["megabytes"] / found[FEW]["megabytes"], 2)
        for name, found in results.items()
    }
    path = ROOT / "reports" / "benchmarks" / "streaming.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text := json.dumps({**results, "ratios": ratios}, indent=2) + "\n")
    print(text)


if __name__ == "__main__":
    main()
