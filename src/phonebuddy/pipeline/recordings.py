"""The store of collected episodes, with a spare copy of those that DVC may not have yet.

`dvc exp run` and `dvc checkout --force` delete every file of an output that dvc.lock lacks, such
as those of an interrupted stage.
"""

import shutil
from dataclasses import replace
from pathlib import Path

from phonebuddy.core.episode import MAY_HAVE_ACTED
from phonebuddy.core.files import read_own_yaml
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths


def store() -> EpisodeStore:
    return EpisodeStore(paths.COLLECTED, spare=EpisodeStore(paths.SPARE))


def recover() -> int:
    """Put back the episodes that only the spare store has, and count them."""
    main, spare, count = EpisodeStore(paths.COLLECTED), EpisodeStore(paths.SPARE), 0
    done = main.finished_ids() | excluded.purged()
    wanted = {episode.id: episode for episode in spare if episode.id not in done}  # the last tries
    faults = {episode.id: episode for episode in main if episode.id in wanted} if wanted else {}
    for episode in wanted.values():
        fault = faults.get(episode.id)
        if fault and (fault == episode or MAY_HAVE_ACTED in fault.reasons):
            continue
        images = {step.image: spare.image(step.image) for step in episode.steps if step.image}
        main.append([replace(episode, images=images)])
        count += 1
    if _is_locked():
        for shard in (*spare.shards("episodes"), *spare.shards("images")):  # none lacks an image
            shard.unlink()
        shutil.rmtree(paths.SPARE, ignore_errors=True)
    return count


def _is_locked() -> bool:
    """Whether dvc.lock has the store as it is. Shards are only added, so sizes can tell."""
    lock = read_own_yaml(Path("dvc.lock")) if Path("dvc.lock").exists() else None
    outputs = (lock or {}).get("stages", {}).get("collect", {}).get("outs", [])
    sizes = [shard.stat().st_size for shard in EpisodeStore(paths.COLLECTED).shards("*")]
    return any((out.get("nfiles"), out.get("size")) == (len(sizes), sum(sizes)) for out in outputs)
