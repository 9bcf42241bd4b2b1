"""Plays a model in PhoneWorld, in this process or on Dask's workers, with the same results.

In bfloat16, what shares a batch can tip a close choice of token. So both play the same fixed parts.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Policy
from phonebuddy.core.settings import PromptFormat
from phonebuddy.core.writing import fingerprint
from phonebuddy.pipeline import cluster, paths
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job

PART = 32  # tasks
_SENT = Path("checkpoint")


@dataclass(frozen=True, kw_only=True)
class LoadedPolicy(ModelPolicy):
    """One that another process can load again."""

    source: str
    identity: str


def identity_of(source: str) -> str:
    """A hash of a folder's model, or else the name of one."""
    weights = [file for file in sorted(Path(source).expanduser().glob("*")) if file.suffix != ".md"]
    return fingerprint(weights) if weights else source


@dataclass(frozen=True, eq=False, kw_only=True)
class SharedArena(Arena):
    """A model at an endpoint plays here as ever, since its key stays on this machine."""

    remake: Callable[[Path], Arena]
    scheduler: str | None

    @classmethod
    def of(cls, arena: Arena, remake: Callable[[Path], Arena], scheduler: str | None) -> Self:
        parts = arena.name, arena.suite, arena.phones, arena.guard
        return cls(*parts, remake=remake, scheduler=scheduler)

    def run(
        self,
        policy: Policy,
        jobs: Iterable[Job],
        screenshots: bool = False,
        *rest: Any,
        **keys: Any,
    ) -> Iterator[Episode]:
        if not isinstance(policy, LoadedPolicy):
            yield from super().run(policy, jobs, screenshots, *rest, **keys)
            return
        jobs = list(jobs)
        parts = [jobs[start : start + PART] for start in range(0, len(jobs), PART)]
        if not (self.scheduler and parts):
            for part in parts:
                yield from super().run(policy, part, screenshots, *rest, **keys)
            return
        folders, source = {paths.OWN_APPS: paths.OWN_APPS}, Path(policy.source).expanduser()
        if source.is_dir() and cluster.size_of(source) <= cluster.MAX_BYTES:
            folders[_SENT] = source
        player = _Player(
            self.remake,
            str(source.resolve()) if source.is_dir() else policy.source,
            policy.identity,
            policy.model.form,
            {key: getattr(policy, key) for key in ("name", "reply_tokens", "temperature", "blind")},
            screenshots,
        )
        for episodes in cluster.share(self.scheduler, player, folders, parts):
            yield from episodes


@dataclass(frozen=True)
class _Player:
    remake: Callable[[Path], Arena]
    source: str
    identity: str
    form: PromptFormat
    settings: dict[str, Any]
    screenshots: bool

    def __call__(self, root: Path) -> Callable[[list[Job]], list[Episode]]:
        from phonebuddy.models.loading import load

        source = str(root / _SENT) if (root / _SENT).is_dir() else self.source
        if identity_of(source) != self.identity:
            raise InputError(
                f"{self.source} is missing, or is another model. One of over "
                f"{cluster.MAX_BYTES:,} bytes is not sent: put it on a disk that the workers share."
            )
        policy = ModelPolicy(load(source, self.form), **self.settings)
        play = partial(self.remake(root).run, policy, screenshots=self.screenshots)
        return lambda jobs: list(play(jobs))
