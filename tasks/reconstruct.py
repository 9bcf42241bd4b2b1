"""Build a mock of each recorded app."""

from phonebuddy.pipeline import excluded, paths
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.rebuilding import rebuild


def main(params: Params) -> None:
    paths.RECONSTRUCTED.mkdir(parents=True, exist_ok=True)
    if not params.pool.reconstructed_share:
        print("Nothing to do: pool.reconstructed_share is 0.")
        return
    excluded.report()
    print(rebuild(params, paths.RECONSTRUCTED).describe())
