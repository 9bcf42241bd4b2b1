"""What a suite beside task success gives the pipeline. Each runs in PhoneWorld, in the one loop."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from phonebuddy.core.episode import Episode
from phonebuddy.core.protocols import Policy
from phonebuddy.core.task import Task
from phonebuddy.core.values import Split
from phonebuddy.evaluation.soundness import Soundness
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.loop import Job


@dataclass(frozen=True)
class ExtraSuite:
    """An episode's status is its reward, and its `marks` are its scores, each from 0 to 1.

    The suite's score for a mark is the mean over the episodes that have it.
    """

    name: str
    marks: Mapping[str, str]  # each one's heading. The first sums the suite up: higher is better.
    arena: Callable[[Split], Arena]  # whose `tasks("train")` feed SFT and RL
    tasks: Callable[[Split], list[Task]]  # the fixed list. Any start of it is a fair sample.
    demonstrator: Callable[[Sequence[Job]], Policy]  # passes them all, by what a policy can see
    # Given the seeds and a text that a template's id must hold, it adds to the findings.
    check: Callable[[int, str, Soundness], None]
    agent: Callable[[Policy], Policy] = lambda policy: policy  # what is scored, given a model
    # Given one policy's episodes before scoring, it adds the marks that span several of them.
    marked: Callable[[Sequence[Episode]], Sequence[Episode]] = lambda episodes: episodes
