"""The store of collected episodes, with a spare copy of those that DVC may not have yet.

`dvc exp run` and `dvc checkout --force` delete every file of an output that dvc.lock lacks, such
as those of an interrupted stage.
"""

import shutil
from itertools import islice
from pathlib import Path

from phonebuddy.core.files import read_own_yaml
from phonebuddy.episodes.inbox import SHARD, Inbox, lacking
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths


def store() -> EpisodeStore:
    return EpisodeStore(paths.COLLECTED, spare=EpisodeStore(paths.SPARE))


def recover() -> int:
    """Put back the episodes that only the spare store has, and count them."""
    main, spare, count = EpisodeStore(paths.COLLECTED), EpisodeStore(paths.SPARE), 0
    lost = lacking(main, spare, excluded.purged())
    while batch := list(islice(lost, SHARD)):
        main.append(batch)
        count += len(batch)
    Inbox(store())  # which takes in the newest
    if _is_locked():
        for file in (*spare.shards("episodes"), *spare.shards("images")):  # none lacks an image
            file.unlink()
        shutil.rmtree(paths.SPARE, ignore_errors=True)
    return count


def _is_locked() -> bool:
    """Whether dvc.lock has the store as it is. Shards are only added, so sizes can tell."""
    lock = read_own_yaml(Path("dvc.lock")) if Path("dvc.lock").exists() else None
    outputs = (lock or {}).get("stages", {}).get("collect", {}).get("outs", [])
    sizes = [shard.stat().st_size for shard in EpisodeStore(paths.COLLECTED).shards("*")]
    return any((out.get("nfiles"), out.get("size")) == (len(sizes), sum(sizes)) for out in outputs)
