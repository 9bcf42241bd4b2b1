"""A model in this process as a policy."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from phonebuddy.core.episode import Decision, Episode, Sample, Step
from phonebuddy.core.protocols import Capabilities, Observation
from phonebuddy.policies import pictures
from phonebuddy.policies.dialects import View
from phonebuddy.policies.prompt import Prompter

if TYPE_CHECKING:
    from phonebuddy.models.causal import CausalModel

TOO_LONG = "the prompt does not fit the model"


@dataclass(frozen=True)
class ModelPolicy:
    """It follows its model's own prompt format. If `blind`, it is shown blank screenshots."""

    model: "CausalModel"
    name: str
    reply_tokens: int = 40
    temperature: float = 0.0
    blind: bool = False

    @cached_property
    def _prompter(self) -> Prompter:
        return Prompter(self.model.form)

    @property
    def needs(self) -> Capabilities:
        return self._prompter.needs

    def shown(self, screenshot: bytes | None) -> bytes:
        """The picture that the model gets for a screenshot."""
        picture = self._prompter.picture(screenshot)
        return pictures.blank(pictures.size_of(picture)) if picture and self.blind else picture

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        """A step's luck comes from its rollout, and not from what shares its batch."""
        views, asked, seeds = [], dict[int, Sample](), []
        for number, seen in enumerate(observations):
            picture = self.shown(screenshot(seen) if self.needs.screenshots else None)
            views.append(self._prompter.view(seen.goal, seen.screen, picture))
            if prompt := self._prompt(views[-1], seen.history, picture):
                asked[number] = prompt
                seeds.append(f"{seen.luck}:{len(seen.history)}")
        prompts = list(asked.values())
        samples = self.model.generate(prompts, self.reply_tokens, self.temperature, seeds)
        decisions = [Decision(None, error=TOO_LONG)] * len(views)
        for number, sample in zip(asked, samples, strict=True):
            text, ends = self.model.text(sample.reply), self.model.ends(sample.reply)
            decision = self._prompter.read(text, views[number], cut_off=not ends)
            decisions[number] = replace(decision, sample=sample)
        return decisions

    def imitate(
        self, episode: Episode, find: Callable[[str], bytes] | None = None
    ) -> Iterator[tuple[int, Sample]]:
        """Each step worth learning, by number, exactly as `decide` would meet it.

        `find` gives a stored screenshot by its hash. A step that lacks what the model looks at
        is left out, and so is one too long for the model.
        """
        for number, step in enumerate(episode.steps):
            if not step.decision.action or step.decision.detour:
                continue
            picture = b""
            if self.needs.screenshots:
                if not step.image:
                    continue
                picture = self.shown(find(step.image) if find else episode.images[step.image])
            view = self._prompter.view(episode.goal, step.screen, picture)
            if prompt := self._prompt(view, episode.steps[:number], picture):
                reply = self.model.reply_tokens(self._prompter.write(step.decision, view))
                yield number, replace(prompt, reply=reply)

    def _prompt(self, view: View, history: Sequence[Step], picture: bytes) -> Sample | None:
        room = self.model.context - self.reply_tokens
        limit = min(room, self.model.form.max_tokens or room)
        prompt = self.model.prompt(self._prompter.request(view, history, picture))
        if len(prompt.prompt) > limit:
            shorter = self._prompter.request(
                view, history, picture, lambda one: len(self.model.prompt(one).prompt) <= limit
            )
            prompt = self.model.prompt(shorter)
        return prompt if len(prompt.prompt) <= room else None


def screenshot(seen: Observation) -> bytes | None:
    return seen.screen.screenshot() if seen.screen.screenshot else None
