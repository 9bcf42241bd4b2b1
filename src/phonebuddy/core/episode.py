"""The record of one attempt at a task."""

from dataclasses import dataclass, field, replace
from typing import Literal

from phonebuddy.core.action import Action
from phonebuddy.core.screen import Screen
from phonebuddy.core.task import AnySlice, Distance, Source
from phonebuddy.core.values import Split

# "unjudged" is for a recording that nothing checked: an exploration, or an import with no verdict.
Status = Literal["success", "failure", "fault", "unjudged"]
Failure = Literal[
    "wrong_element",
    "loop",
    "early_finish",
    "lost_value",
    "side_effect",
    "invalid_reply",
    "out_of_steps",
]
Tokens = tuple[int, ...]
# Scores, by name. Those whose name starts with "success" are 0 in an episode that is cut short.
Marks = tuple[tuple[str, float], ...]
REFUSED = "the guard refused"  # how the `error` of such a step starts
OUT_OF_STEPS = "out of steps"  # the reason of an episode whose last action was not carried out
CUT_OFF = "the reply was too long"  # the `error` of a step whose reply reached the limit
# The last reasons of two faults that no later run plays again.
MAY_HAVE_ACTED = "not tried again, since its act may have happened"
AWAITS_JUDGE = "the judge is asked again in the next run"


@dataclass(frozen=True, slots=True)
class Sample:
    """The very tokens and pixels that a model read, and the tokens that it wrote."""

    prompt: Tokens
    reply: Tokens = ()
    picture: bytes = field(default=b"", repr=False)  # JPEG or PNG
    # As the sampler had them: each reply token's log-probability, and their summed entropy.
    chances: tuple[float, ...] = field(default=(), compare=False)
    entropy: float = field(default=0.0, compare=False)


@dataclass(frozen=True, slots=True)
class Decision:
    """A policy's choice. Without an action the step is invalid, and `error` says why."""

    action: Action | None
    thought: str = ""
    reply: str = ""  # a model's own words
    error: str = ""
    detour: bool = False  # a deliberate wrong tap: history, never a training target
    # The index of the step that set the sub-goal which this one serves.
    under: int | None = field(default=None, repr=False)
    sample: Sample | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True, slots=True)
class Step:
    """The screen before a decision, and that decision."""

    screen: Screen
    decision: Decision
    image: str | None = None  # the screenshot's content hash
    result: str = field(default="", repr=False)  # what a call gave back


@dataclass(frozen=True, slots=True)
class Verdict:
    success: bool
    reasons: tuple[str, ...] = ()
    open: bool = False  # no rule failed, and a judge or a person has the last word
    failure: Failure | None = None  # where the check can tell
    credit: float = 0.0  # of a failure, below 1, where the check gives some for a part
    marks: Marks = ()


@dataclass(frozen=True, slots=True)
class Episode:
    """`id` hashes the task, the author and the rollout's number."""

    id: str
    author: str  # a demonstrator's name, or a checkpoint's fingerprint
    task: str
    template: str
    source: Source
    slice: AnySlice
    split: Split
    distance: Distance
    seed: int
    goal: str
    steps: tuple[Step, ...]
    status: Status
    reasons: tuple[str, ...] = ()
    faults: int = 0  # attempts that the equipment spoiled
    failure: Failure | None = None
    credit: float = 0.0  # as in Verdict. It counts in a score, and never in a reward.
    versions: tuple[tuple[str, str], ...] = ()  # of the real apps that it used, by name
    marks: Marks = ()
    # Screenshots not yet stored, by hash. A stored episode's come from its store.
    images: dict[str, bytes] = field(default_factory=dict, compare=False, repr=False)

    def reopened(self) -> "Episode":
        """As it was before a judge failed to answer."""
        return replace(self, status="unjudged", reasons=())
