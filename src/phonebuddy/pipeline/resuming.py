"""Real episodes are dear, and some acts can't be undone, so none is played twice."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain

from phonebuddy.core.episode import AWAITS_JUDGE, MAY_HAVE_ACTED, Episode
from phonebuddy.core.protocols import Policy
from phonebuddy.episodes.inbox import Inbox, saved
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job
from phonebuddy.system.progress import track


def complete(
    label: str,
    arena: Arena,
    policy: Policy,
    jobs: Sequence[Job],
    store: EpisodeStore,
    screenshots: bool = False,
) -> tuple[list[Episode], Iterator[Episode]]:
    """The jobs' episodes that the store has, and the others, which it gets as they are taken."""
    inbox = Inbox(store)
    wanted = {job.id(policy.name): job for job in jobs}
    latest = {episode.id: episode for episode in store if episode.id in wanted}
    kept = [e for e in latest.values() if e.status != "fault" or MAY_HAVE_ACTED in e.reasons]
    waiting = [e for e in latest.values() if AWAITS_JUDGE in e.reasons and arena.judge]
    played = {episode.id for episode in (*kept, *waiting)}
    missing = [job for key, job in wanted.items() if key not in played]
    again = arena.judged(_reopened(episode, store) for episode in waiting)
    new = replace(arena, judge=None).run(policy, missing, screenshots)
    if arena.judge:  # who may take minutes
        new = arena.judged(saved(new, partial(_hold, inbox), store.folder))
    record = inbox.record if arena.suite.source == "real" or arena.judge else store.record
    fresh = record(chain(again, new) if waiting or missing else ())
    return kept, track(label, fresh, len(waiting) + len(missing))


def _hold(inbox: Inbox, episode: Episode) -> None:
    if episode.status == "unjudged":
        episode = replace(episode, status="fault", reasons=("it was interrupted", AWAITS_JUDGE))
    inbox.put(episode)


def _reopened(episode: Episode, store: EpisodeStore) -> Episode:
    images = {step.image: store.image(step.image) for step in episode.steps if step.image}
    return replace(episode.reopened(), images=images)
