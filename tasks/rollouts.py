"""Record solver episodes in PhoneWorld, and keep those that its verifier passes."""

from collections.abc import Iterable

from phonebuddy.core.values import digest
from phonebuddy.core.writing import fingerprint
from phonebuddy.pipeline import cluster, excluded, mock, paths
from phonebuddy.pipeline.mock_recordings import Recorder, Shard, Unfinished, parts
from phonebuddy.pipeline.params import Params
from phonebuddy.system.progress import Progress


def main(params: Params) -> None:
    pool, settings, purged = params.pool, params.rollouts, excluded.purged()
    apps = [paths.OWN_APPS, *([paths.RECONSTRUCTED] if pool.reconstructed_share else [])]
    inputs = params.model_dump(include={"pool", "rollouts"}), sorted(purged), fingerprint(apps)
    run = Unfinished(digest(inputs, cluster.release()))
    recorder = Recorder(pool, settings.detours, frozenset(purged))
    missing = (part for part in parts(pool, settings.episodes) if part.number not in run.numbers)
    shards: Iterable[Shard]
    if params.scheduler and settings.episodes:
        shards = cluster.share(params.scheduler, recorder, {path: path for path in apps}, missing)
    else:
        shards = map(recorder(mock.HERE), missing)
    if done := run.count():
        print(f"Resuming after {done} episodes.")
    progress = Progress("rollouts", settings.episodes, done)
    for shard in shards:
        run.add(shard)
        progress.advance(by=shard.played)
    kept = run.count()
    run.move_to(paths.ROLLOUTS)
    print(f"{kept} of {settings.episodes} episodes passed the verifier.")
