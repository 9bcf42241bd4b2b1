"""The mocks of a workspace's real apps, from what it has recorded there."""

from pathlib import Path

from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths, real
from phonebuddy.pipeline.params import Params
from phonebuddy.reconstruct.build import Summary, reconstruct


def rebuild(params: Params, folder: Path) -> Summary:
    store = EpisodeStore(paths.COLLECTED)
    apps = real.app_names(params, held_out=False)  # the store may also hold those of another phone
    explorations = (
        episode
        for episode in store
        if episode.status == "unjudged" and episode.template.removeprefix("explore.") in apps
    )
    return reconstruct(
        list(excluded.without([*real.demonstrations(params), *explorations])),
        folder,
        store,
        corrections=paths.CORRECTIONS,
        scrub=params.reconstruct.scrub,
        held_out=real.held_out(params),
    )
