"""Which tasks RL tries next, and what it remembers of those that it has tried.

Every task has fresh values, so what is rested and replayed is its template.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from phonebuddy.core.episode import Episode
from phonebuddy.core.settings import RlSettings
from phonebuddy.core.task import Task
from phonebuddy.rollout.arena import Arena
from phonebuddy.training.grpo import Group, rewards

REST_AFTER = 2  # groups in a row that all failed, or that all passed
MAX_SKIPS = 1000  # resting tasks in a row, after which all count as resting, and one is taken


@dataclass
class Record:
    """Of one template, in one source."""

    groups: int = 0
    successes: int = 0
    alike: int = 0  # the length of its run of groups with one outcome
    outcome: float | None = None
    rests_until: int = 0
    best: Episode | None = None  # its latest success


@dataclass
class Curriculum:
    settings: RlSettings
    records: dict[tuple[str, str], Record] = field(default_factory=dict)
    drawn: dict[str, int] = field(default_factory=lambda: {"real": 0, "mock": 0})

    def draw(
        self, source: str, stream: Iterator[tuple[Arena, Task]], count: int, update: int
    ) -> list[tuple[Arena, Task]]:
        """Another task takes a resting one's place, so the mix of sources stays as it is."""
        chosen: list[tuple[Arena, Task]] = []
        skips = 0
        while len(chosen) < count:
            arena, task = next(stream)
            self.drawn[source] += 1
            record = self.records.get((task.source, task.template))
            skips = skips + 1 if record and update <= record.rests_until else 0
            if not 0 < skips < min(MAX_SKIPS, 4 * len(self.records)):
                chosen.append((arena, task))
                skips = 0
        return chosen

    def resting(self, update: int) -> int:
        return sum(update <= record.rests_until for record in self.records.values())

    def learn(self, groups: Sequence[Group], update: int) -> list[Group]:
        """The groups to train on. With replay, one that all failed gains an earlier success."""
        trained: list[Group] = []
        for group in groups:
            trained.append(group)
            if not (values := [reward for _, reward in rewards(group)]):
                continue
            record = self.records.setdefault((group[0].source, group[0].template), Record())
            outcome = values[0] if len(set(values)) == 1 and len(values) > 1 else None
            record.alike = 0 if outcome is None else 1 + record.alike * (outcome == record.outcome)
            record.groups, record.outcome = record.groups + 1, outcome
            record.successes += int(sum(values))
            if self.settings.rest and record.alike >= REST_AFTER:  # longer each time
                record.rests_until = update + self.settings.rest * (record.alike - REST_AFTER + 1)
            if self.settings.replay and any(values):
                wins = (episode for episode in group if episode.status == "success")
                record.best = _for_replay(min(wins, key=lambda episode: len(episode.steps)))
            elif record.best:
                trained[-1] = [*group, record.best]
        return trained


def _for_replay(episode: Episode) -> Episode:
    """Without the sampler's figures, which are those of older weights.

    Acts that the model did not choose stay, since its length is compared with other episodes'.
    """
    steps = tuple(
        replace(
            step, decision=replace(step.decision, sample=sample and replace(sample, chances=()))
        )
        for step in episode.steps
        if (sample := step.decision.sample) or step.decision.action
    )
    return replace(episode, steps=steps, images={})
