"""Settings of trainers and models. They are apart from those, so that checking needs no torch."""

import re
from typing import Annotated, Literal, Self

from pydantic import Field, JsonValue, model_validator

from phonebuddy.core.files import Schema

Template = Annotated[str, Field(max_length=100_000)]


class PromptFormat(Schema):
    """How a policy is shown a phone, and how it replies. A checkpoint keeps its own."""

    version: Literal[1] = 1
    observation: Literal["elements", "screenshot", "both"] = "elements"
    dialect: str = "compact"
    system: Template | None = None  # Jinja, in place of the dialect's
    user: Template | None = None
    thinking: bool = False  # the chat template's `enable_thinking`
    coordinates: Annotated[int, Field(ge=1, le=100_000)] | Literal["pixels"] = 1000
    max_pixels: int | None = Field(None, ge=1024, le=100_000_000)
    side_multiple: int = Field(1, ge=1, le=1024)
    processor: dict[str, JsonValue] = {}  # settings of the model's own image processor
    max_tokens: int | None = Field(None, ge=16, le=10_000_000)  # of a prompt

    @property
    def sees(self) -> bool:
        return self.observation != "elements"

    def over(self, saved: "PromptFormat | None") -> "PromptFormat":
        """A checkpoint's format, changed by the keys that were given here."""
        changes = {key: getattr(self, key) for key in self.model_fields_set}
        return saved.model_copy(update=changes) if saved else self


class ModelSettings(Schema):
    lora_rank: int = Field(ge=0, le=1024)
    lora_on: Literal["attention", "all"] = "attention"
    lora_depth: float = Field(1, gt=0, le=1)
    pack_tokens: int = Field(512, ge=16, le=1_000_000)
    gradient_checkpointing: bool = False
    prompt: PromptFormat = PromptFormat()


class SftSettings(Schema):
    epochs: float = Field(gt=0, le=100)
    updates: int | None = Field(None, ge=1, le=10_000_000)  # in place of `epochs`
    learning_rate: float = Field(gt=0, le=0.1)
    final_learning_rate: float = Field(0, ge=0, le=0.1)
    packs_per_update: int = Field(ge=1, le=100_000)
    save_every: int = Field(25, ge=1)

    @model_validator(mode="after")
    def _decays(self) -> Self:
        if self.final_learning_rate > self.learning_rate:
            raise ValueError("final_learning_rate can't be above learning_rate")
        return self


class RlSettings(Schema):
    updates: int = Field(ge=1, le=100_000)
    groups: int = Field(ge=1, le=10_000)
    group_size: int = Field(ge=2, le=1000)
    learning_rate: float = Field(gt=0, le=0.1)
    temperature: float = Field(gt=0, le=5)
    reward: Literal["verifier", "judge"] = "verifier"  # on real apps
    passes: int = Field(1, ge=1, le=100)
    clip: float = Field(0.2, gt=0, lt=1)
    kl: float = Field(0, ge=0, le=100)
    replay: bool = False
    rest: int = Field(0, ge=0, le=100_000)
    length_discount: float = Field(0, ge=0, le=1)
    probe: int = Field(4, ge=0, le=10_000)
    reconstructed_share: float | None = Field(None, ge=0, le=1)  # with None, the pool's own

    def as_sft(self, packs: int) -> SftSettings:
        """For a control that imitates in place of RL: as many updates, at the same rate."""
        return SftSettings(
            epochs=1,
            updates=self.updates,
            learning_rate=self.learning_rate,
            final_learning_rate=self.learning_rate,
            packs_per_update=packs,
            save_every=1,
        )


class ChatSettings(Schema):
    """A model at an OpenAI-compatible `url`, or without one, a Hugging Face model run here."""

    model: str = Field(min_length=1)
    url: str | None = None
    key_env: str | None = None  # the name of the variable that holds the key
    reply_tokens: int = Field(512, ge=1, le=100_000)
    parallel: int = Field(8, ge=1, le=256)
    timeout: float = Field(120, gt=0, le=3600)

    @model_validator(mode="after")
    def _holds_no_secret(self) -> Self:
        """These messages don't repeat the value, which may be a key in the wrong place."""
        host, port = r"(?:[\w-]{1,63}(?:\.[\w-]{1,63})*|\[[\da-fA-F:]+\])", r"(?::[0-6]?\d{1,4})?"
        if self.url and not re.fullmatch(rf"https?://{host}{port}(/[\w./~%:+-]*)?", self.url, re.A):
            raise ValueError("url should be like https://HOST/v1, with no password, key or query")
        if self.key_env and not re.fullmatch(r"[A-Z_][A-Z0-9_]{0,63}", self.key_env):
            raise ValueError("key_env should be a variable's name, in capitals, and not the key")
        return self


class JudgeSettings(ChatSettings):
    votes: int = Field(1, ge=1, le=15)
    screenshots: int = Field(0, ge=0, le=200)
    characters: int = Field(24_000, ge=500, le=2_000_000)

    def essentials(self) -> dict[str, object]:
        """Without how it is reached, so that work goes on when that is mended."""
        return self.model_dump(exclude={"url", "key_env", "parallel", "timeout"})

    @model_validator(mode="after")
    def _can_see(self) -> Self:
        if self.screenshots and not self.url:
            raise ValueError("a local judge reads no screenshots. Serve it, and give its url.")
        return self
