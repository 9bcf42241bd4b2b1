"""A checkpoint behind an endpoint as a policy, prompted as it was trained."""

from collections.abc import Sequence
from dataclasses import dataclass

from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import Fault
from phonebuddy.core.protocols import Capabilities, Observation
from phonebuddy.core.values import digest
from phonebuddy.models.chat import Chat, Refused, Request
from phonebuddy.policies.model import screenshot
from phonebuddy.policies.prompt import Prompter

CHARACTERS = 3  # to a token, since only the server can count those


@dataclass(frozen=True)
class ServedPolicy:
    chat: Chat
    prompter: Prompter

    @property
    def name(self) -> str:
        return f"served:{self.chat.name}:{digest(self.prompter.form.model_dump())[:8]}"

    @property
    def needs(self) -> Capabilities:
        return self.prompter.needs

    def decide(self, observations: Sequence[Observation]) -> list[Decision]:
        """A model that can't be reached raises Fault, which stops the run."""
        views, requests, decisions = [], [], []
        for seen in observations:
            picture = self.prompter.picture(screenshot(seen) if self.needs.screenshots else None)
            views.append(self.prompter.view(seen.goal, seen.screen, picture))
            requests.append(self.prompter.request(views[-1], seen.history, picture, self._fits))
        for seen, view, reply in zip(observations, views, self.chat.replies(requests), strict=True):
            if isinstance(reply, Refused) and seen.history:  # at a first step, all would be
                decisions.append(Decision(None, error=str(reply)))
            elif isinstance(reply, Fault):
                raise reply
            else:
                decisions.append(self.prompter.read(reply.text, view, reply.cut_off))
        return decisions

    def _fits(self, request: Request) -> bool:
        limit = self.prompter.form.max_tokens
        return not limit or len(request.system + request.lead + request.text) <= limit * CHARACTERS
