"""Build a mock of each recorded app."""

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths, real
from phonebuddy.pipeline.params import Params
from phonebuddy.reconstruct.build import reconstruct


def main(params: Params) -> None:
    paths.RECONSTRUCTED.mkdir(parents=True, exist_ok=True)
    if not params.pool.reconstructed_share:
        print("Nothing to do: pool.reconstructed_share is 0.")
        return
    excluded.report()
    store = EpisodeStore(paths.COLLECTED)
    apps = real.app_names(params, held_out=False)  # the store may also hold those of another phone
    explorations = (
        episode
        for episode in store
        if episode.status == "unjudged" and episode.template.removeprefix("explore.") in apps
    )
    built = reconstruct(
        list(excluded.without([*real.demonstrations(params), *explorations])),
        paths.RECONSTRUCTED,
        store,
        corrections=paths.CORRECTIONS,
        scrub=params.reconstruct.scrub,
        held_out=real.held_out(params),
    )
    print(built.describe())
