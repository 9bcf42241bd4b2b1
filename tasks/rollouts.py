"""Record solver episodes in PhoneWorld, and keep those that its verifier passes."""

from itertools import chain, islice

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, mock, paths
from phonebuddy.pipeline.params import Params
from phonebuddy.rollout.arena import mixture
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.system.progress import track


def main(params: Params) -> None:
    settings, shares = params.rollouts, mock.shares(params.pool)
    chosen = list(islice(mixture(shares), settings.episodes))
    episodes = chain.from_iterable(
        demonstrate(
            arena.phones,
            [task for home, task in chosen if home is arena],
            detours=settings.detours,
            screenshots=True,
        )
        for arena in shares
    )
    played, purged = track("rollouts", episodes, len(chosen)), excluded.purged()
    verified = (e for e in played if e.status == "success" and e.id not in purged)
    kept = sum(1 for _ in EpisodeStore(paths.ROLLOUTS).record(verified, shard_size=256))
    print(f"{kept} of {len(chosen)} episodes passed the verifier.")
