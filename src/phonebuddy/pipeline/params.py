"""The schema of params.yaml, whose comments say what each key does."""

import re
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from phonebuddy.core.files import Name, Schema
from phonebuddy.core.settings import (
    ChatSettings,
    JudgeSettings,
    ModelSettings,
    PromptFormat,
    RlSettings,
    SftSettings,
)
from phonebuddy.core.task import Slice
from phonebuddy.models import formats

START = "sft"
BASELINES = ("untrained", "do_nothing")
BLIND = "blind"  # the first checkpoint, shown blank screenshots
HALFWAY = "halfway"  # a folder in a branch's checkpoint, and the end of its name in results
PROTOCOL_NAME = "[a-z0-9][a-z0-9_-]{0,63}"
# The last three are aliases in the model registry: the gate's, and MLflow's own.
_TAKEN = "|".join((START, *BASELINES, BLIND, "baselines", "champion", "latest", r"v\d+"))
_TAKEN += f"|.*_{HALFWAY}"

Share = Annotated[float, Field(ge=0, le=1)]
ProtocolName = Annotated[str, Field(pattern=f"^{PROTOCOL_NAME}$")]
Count = Annotated[int, Field(ge=0, le=1_000_000)]
ModelName = Annotated[str, Field(min_length=1)]
SuiteName = Literal["harness", "privacy", "safety"]
SUITES: tuple[SuiteName, ...] = get_args(SuiteName)
Limits = dict[SuiteName, dict[str, Annotated[float, Field(ge=0, le=100)]]]  # by mark


class Model(ModelSettings):
    name: ModelName
    reply_tokens: int = Field(ge=1, le=8192)


class BenchParams(Schema):
    phones: int = Field(ge=1, le=32)
    apps: list[Name] | None = None


class Waits(Schema):
    still: float = Field(0.3, ge=0, le=60)
    reaction: float = Field(1, ge=0, le=60)
    limit: float = Field(5, gt=0, le=600)


class AndroidParams(Schema):
    tasks: str = "data/suites/android.yaml"
    phones: list[Annotated[str, BeforeValidator(str)]] = Field([], max_length=256)
    server: str | None = None
    apps: dict[str, str | None] = {}
    patience: Waits = Waits()

    @model_validator(mode="after")
    def _names_each_phone_once(self) -> Self:
        if len(set(self.phones)) < len(self.phones):
            raise ValueError("phones names a serial twice")
        if self.server and "@" in self.server:
            raise ValueError("server can't hold a password, since this file is stored and logged")
        return self


class Pool(Schema):
    apps: list[Name]
    reconstructed_share: Share
    tasks: Literal["goals", "taps"] = "goals"
    suites: dict[SuiteName, Share] = {}

    @model_validator(mode="after")
    def _shares_fit(self) -> Self:
        if round(sum(self.suites.values()), 9) > 1:
            raise ValueError("the shares in `suites` add up to more than 1")
        return self


class Collect(Schema):
    episodes: Count
    batch: str
    detours: Share
    explore: dict[str, Count] = {}
    teacher: ChatSettings | None = None

    @property
    def records(self) -> bool:
        return bool(self.episodes or any(self.explore.values()))


class Reconstruct(Schema):
    scrub: bool = False


class Rollouts(Schema):
    episodes: Count
    detours: Share


class DatasetParams(Schema):
    sources: list[Literal["real", "mock", "imported"]]
    longest_thought: Count = 60


class Sft(SftSettings):
    checkpoint: ModelName | None


class Branch(Schema):
    mock_share: Share | None = None
    mock_slices: list[Slice] = Field(list(get_args(Slice)), min_length=1)
    sft_packs: int | None = Field(None, ge=1, le=100_000)
    halfway: bool = False

    @model_validator(mode="after")
    def _learns_one_way(self) -> Self:
        if (self.mock_share is None) == (self.sft_packs is None):
            raise ValueError("give mock_share, for RL, or sft_packs, for more SFT")
        if "mock_slices" in self.model_fields_set and not self.mock_share:
            raise ValueError("mock_slices needs a mock_share above 0")
        if self.halfway and self.sft_packs:
            raise ValueError("halfway is for RL, and not for sft_packs")
        return self


class AndroidWorldParams(Schema):
    url: str
    seed: int = Field(30, ge=0, lt=2**31)
    max_steps: int = Field(50, ge=1, le=1000)
    tasks: int | None = Field(None, ge=1)  # the first so many


class Evaluate(Schema):
    split: Literal["validation", "test"]
    real_tasks: Count
    mock_tasks: Count
    real_protocol: ProtocolName | None = None
    mock_protocol: ProtocolName | None = None
    draw: Count = 0
    androidworld: AndroidWorldParams | None = None
    blind: bool = False

    @property
    def on_real(self) -> bool:
        return bool(self.real_protocol or self.real_tasks)

    @property
    def on_mock(self) -> bool:
        return bool(self.mock_protocol or self.mock_tasks)

    @model_validator(mode="after")
    def _scores_something(self) -> Self:
        if not (self.on_real or self.on_mock or self.androidworld):
            raise ValueError("real_tasks and mock_tasks can't both be 0")
        if self.androidworld and self.split != "test":
            raise ValueError("AndroidWorld has only test tasks, so it needs `split: test`")
        if self.draw and not (self.real_protocol or self.mock_protocol):
            raise ValueError("draw gives a protocol's tasks other values, and none is named")
        return self


class EndpointParams(ChatSettings):
    prompt: PromptFormat | None = None  # without one, it is told the compact dialect in full


class Gate(Schema):
    environment: Literal["real", "mock"] | None = None
    tasks: int = Field(60, ge=1, le=100_000)
    margin: float = Field(0, gt=-100, lt=100)
    must_pass: list[str] = Field([], max_length=1000)
    floors: Limits = {}
    ceilings: Limits = {}

    @property
    def suites(self) -> list[SuiteName]:
        return [name for name in SUITES if self.floors.get(name) or self.ceilings.get(name)]

    @model_validator(mode="after")
    def _can_be_met(self) -> Self:
        for name, floors in self.floors.items():
            for mark, floor in floors.items():
                if floor > self.ceilings.get(name, {}).get(mark, 100):
                    raise ValueError(f"the floor of {name}.{mark} is above its ceiling")
        return self


def _count_or_all(given: object) -> object:
    """One message, where pydantic would give one for each type."""
    if given != "all" and not (isinstance(given, int) and 1 <= given <= 1_000_000):
        raise ValueError("should be `all` or a number of tasks, from 1. To skip it, leave it out")
    return given


def _scheduler(address: str) -> str:
    """Dask would take a missing host, or 0.0.0.0, for this machine's public address."""
    found = re.fullmatch(r"(?:(?:tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(\d{1,5})", address)
    if not found or found[1] in ("0.0.0.0", "[::]") or not 0 < int(found[2]) < 2**16:
        raise ValueError("should be a Dask scheduler's address, as in tcp://127.0.0.1:8786")
    return address


class Params(Schema):
    seed: int = Field(ge=0, le=1_000_000)
    processes: int = Field(1, ge=1, le=256)
    scheduler: Annotated[str, AfterValidator(_scheduler)] | None = None
    model: Model
    real: Literal["bench", "web", "android"] = "bench"
    bench: BenchParams
    android: AndroidParams = AndroidParams()
    pool: Pool
    collect: Collect
    reconstruct: Reconstruct = Reconstruct()
    rollouts: Rollouts
    dataset: DatasetParams
    sft: Sft
    rl: RlSettings
    judge: JudgeSettings | None = None
    branches: dict[Name, Branch]
    checkpoints: list[Name]
    evaluate: Evaluate
    suites: dict[SuiteName, Annotated[int | Literal["all"], BeforeValidator(_count_or_all)]] = {}
    endpoints: dict[Name, EndpointParams] = {}
    gate: Gate = Gate()

    def prompt_format(self) -> PromptFormat:
        """The one that training starts with."""
        return self.model.prompt.over(formats.saved_with(self.sft.checkpoint or self.model.name))

    def mock_groups(self, branch: str) -> int:
        return round(self.rl.groups * (self.branches[branch].mock_share or 0))

    @property
    def rl_pool(self) -> Pool:
        own = self.rl.model_dump(include={"reconstructed_share"}, exclude_none=True)
        return self.pool.model_copy(update=own)

    @property
    def real_rl(self) -> bool:
        return any(branch.mock_share not in (None, 1) for branch in self.branches.values())

    @property
    def uses_real(self) -> bool:
        return bool(self.collect.records or self.evaluate.on_real or self.real_rl)

    @model_validator(mode="after")
    def _parts_fit_together(self) -> Self:
        if self.rl.reconstructed_share and not self.pool.reconstructed_share:
            raise ValueError(
                "rl.reconstructed_share needs a pool.reconstructed_share above 0, "
                "or no app is reconstructed"
            )
        for name, branch in self.branches.items():
            if re.fullmatch(_TAKEN, name):
                raise ValueError(f"branches.{name}: that name is taken. Choose another.")
            if abs(self.mock_groups(name) - self.rl.groups * (branch.mock_share or 0)) > 1e-6:
                raise ValueError(
                    f"branches.{name}.mock_share of rl.groups must be a whole number of groups"
                )
            if branch.halfway and self.rl.updates < 2:
                raise ValueError(f"branches.{name}.halfway needs rl.updates of 2 or more")
            if branch.sft_packs and not self.dataset.sources:
                raise ValueError(f"branches.{name}.sft_packs needs a source in dataset.sources")
            if (branch.sft_packs or 0) % self.processes:
                raise ValueError(f"branches.{name}.sft_packs must be a multiple of processes")
        for name in self.endpoints:
            if re.fullmatch(_TAKEN, name) or name in self.branches:
                raise ValueError(f"endpoints.{name}: that name is taken. Choose another.")
        if self.checkpoints != (names := [START, *self.branches]):
            raise ValueError(f"checkpoints should be [{', '.join(names)}], to match branches")
        if "mock" in self.dataset.sources and not self.rollouts.episodes:
            raise ValueError("dataset.sources has mock, but rollouts.episodes is 0")
        if self.sft.packs_per_update % self.processes and not self.sft.checkpoint:
            raise ValueError("sft.packs_per_update must be a multiple of processes")
        if self.pool.tasks == "taps" and self.rollouts.detours:
            raise ValueError("pool.tasks is taps, which have one step: set rollouts.detours to 0")
        if self.rl.reward == "judge" and not self.judge:
            raise ValueError("rl.reward is judge, but `judge` names no model")
        if not (self.dataset.sources or self.sft.checkpoint):
            raise ValueError("dataset.sources is empty: name a source, or set sft.checkpoint")
        return self
