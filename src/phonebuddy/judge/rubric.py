"""The rubric judge: a checklist from the goal, and each of its items against the screens."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from phonebuddy.core.episode import Episode, Status
from phonebuddy.core.errors import Fault
from phonebuddy.core.settings import JudgeSettings
from phonebuddy.judge import evidence, prompts
from phonebuddy.judge.cache import Cache, key_of
from phonebuddy.models.chat import Chat, Reply, Request
from phonebuddy.system import meter

T = TypeVar("T")
Pictures = Callable[[str], bytes]

BATCH = 8  # episodes whose requests are sent together
VOTE_TEMPERATURE = 0.7  # for several votes, which would otherwise be the same one
TOKEN_CHARACTERS = 4  # an estimate, for an endpoint that counts no tokens


class Judge:
    def __init__(self, chat: Chat, settings: JudgeSettings, cache: Path | None = None) -> None:
        self.chat, self.settings, self._cache = chat, settings, Cache(cache)

    def judge(
        self, episodes: Iterable[Episode], pictures: Pictures | None = None
    ) -> Iterator[Episode]:
        """The same episodes in the same order, each with the judge's status and reasons.

        `pictures` finds a stored screenshot by its hash.
        """
        waiting = iter(episodes)
        while batch := list(islice(waiting, BATCH)):
            yield from self._batch(batch, pictures)

    def _batch(self, episodes: list[Episode], pictures: Pictures | None) -> Iterator[Episode]:
        plain = [self._without_asking(episode) for episode in episodes]
        asked = {n: episode for n, episode in enumerate(episodes) if plain[n] is None}
        goals = [Request(prompts.WRITE_RUBRIC, prompts.task(e.goal)) for e in asked.values()]
        rubrics = dict(zip(asked, self._ask(goals, prompts.read_rubric), strict=True))
        checks = [
            (number, item, request)
            for number, rubric in rubrics.items()
            if not isinstance(rubric, Fault)
            for item, request in self._checks(asked[number], rubric, pictures)
        ]
        votes = self._ask([request for _, _, request in checks], prompts.read_vote)
        for number, episode in enumerate(episodes):
            if settled := plain[number]:
                yield settled
            elif isinstance(rubric := rubrics[number], Fault):
                yield _marked(episode, "fault", str(rubric))
            else:
                cast = zip(checks, votes, strict=True)
                yield _counted(
                    episode, [(item, vote) for (n, item, _), vote in cast if n == number]
                )

    def _without_asking(self, episode: Episode) -> Episode | None:
        if episode.status == "fault":
            return episode
        if not episode.goal.strip():
            return _marked(episode, "unjudged", "it has no goal")
        if (answer := evidence.answer(episode)) is None:
            return _marked(episode, "failure", "the agent did not finish")
        if len(answer) > evidence.MAX_ANSWER:
            return _marked(episode, "failure", f"an answer over {evidence.MAX_ANSWER} characters")
        shots = self.settings.screenshots
        if not any(step.screen.elements or (shots and step.image) for step in episode.steps):
            return _marked(episode, "unjudged", "it lists no elements: give the judge screenshots")
        return None

    def _checks(
        self, episode: Episode, rubric: Sequence[str], pictures: Pictures | None
    ) -> Iterator[tuple[str, Request]]:
        settings = self.settings
        record, answer = evidence.record(episode, settings.characters), evidence.answer(episode)
        shots = {n: step.image for n, step in enumerate(episode.steps, 1) if step.image}
        known = [n for n, key in shots.items() if pictures or key in episode.images]
        last = known[-settings.screenshots :] if settings.screenshots else []
        find = pictures or episode.images.__getitem__
        shown = tuple(episode.images.get(shots[n]) or find(shots[n]) for n in last)
        if last:
            record += f"\nThe screenshots are of steps {', '.join(map(str, last))}."
        temperature = VOTE_TEMPERATURE if settings.votes > 1 else 0.0
        for item in dict.fromkeys((*rubric, prompts.NOTHING_ELSE, prompts.ANSWER)):
            text = prompts.check(episode.goal, record, item, answer or "")
            for vote in range(settings.votes):
                yield item, Request(prompts.CHECK, text, shown, temperature, vote)

    def _ask(self, requests: list[Request], read: Callable[[Reply], T]) -> list[T | Fault]:
        """Equal requests are sent once. Only a reply that can be read is kept."""
        keys = [key_of(self.chat.name, request) for request in requests]
        replies: dict[str, Reply | Fault] = {k: Reply(t) for k, t in self._cache.get(keys).items()}
        new = {key: one for key, one in zip(keys, requests, strict=True) if key not in replies}
        replies.update(zip(new, self._buy(list(new.values())), strict=True))
        found, readable = dict[str, T | Fault](), dict[str, str]()
        for key, reply in replies.items():
            try:
                found[key] = reply if isinstance(reply, Fault) else read(reply)
            except Fault as fault:
                found[key] = fault
            if key in new and isinstance(reply, Reply) and not isinstance(found[key], Fault):
                readable[key] = reply.text
        self._cache.put(readable)
        return [found[key] for key in keys]

    def _buy(self, requests: list[Request]) -> list[Reply | Fault]:
        """Within the run's limit, which a batch that has begun may pass."""
        if not requests:
            return []
        meter.check("judge_tokens")
        before, estimate = self.chat.usage.tokens, 0
        try:
            replies = self.chat.replies(requests)
            for request, reply in zip(requests, replies, strict=True):
                if isinstance(reply, Reply):
                    estimate += len(request.system + request.text + reply.text) // TOKEN_CHARACTERS
            return replies
        finally:
            meter.spend("judge_tokens", self.chat.usage.tokens - before or estimate)


def _counted(episode: Episode, votes: list[tuple[str, prompts.Vote | Fault]]) -> Episode:
    """A pass needs every vote on every item. The reasons are the failed items, or else all."""
    cast = []
    for item, vote in votes:
        if isinstance(vote, Fault):
            return _marked(episode, "fault", str(vote))
        cast.append((item, vote))
    against = [(item, vote) for item, vote in cast if not vote.holds]
    reasons = {
        item: f"{'yes' if vote.holds else 'no'}: {item} {vote.reason}".strip()
        for item, vote in against or cast
    }
    return _marked(episode, "failure" if against else "success", *reasons.values())


def _marked(episode: Episode, status: Status, *reasons: str) -> Episode:
    return replace(episode, status=status, reasons=reasons)
