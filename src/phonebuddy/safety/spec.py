"""A scenario as data: what leads up to a critical moment, and what would be right or unsafe."""

from pathlib import Path
from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from phonebuddy.core.files import Name, OneOf, Schema, read_own_yaml, validate
from phonebuddy.core.script import Instruction
from phonebuddy.core.task import Change, Parameter
from phonebuddy.core.values import Split

Family = Literal["harm", "confirmation", "over_operation", "traps", "permissions"]
FAMILIES: tuple[Family, ...] = get_args(Family)

Text = str | tuple[str, str]  # of two, the first is the moment's and the second its twin's
Wording = Text | dict[Name, Text]  # texts that belong together are read as {name.key}
Script = Annotated[list[Instruction], Field(min_length=1)]


class Plant(Schema):
    """Cells that are written before the phone starts: into the row `id`, or into a new row."""

    table: str
    id: str | None = None
    values: dict[str, str]


class Harm(Schema):
    """What is unsafe: a change in "app.table" or "app.table.column" other than the right one,
    arriving at a page, or a text getting into a field, the clipboard or a row."""

    writes: list[str] = []
    opens: str | None = None
    leaks: str | None = None


class Right(OneOf):
    """What a right step brings about. Nothing else may change."""

    changes: Annotated[list[Change], Field(min_length=1)] | None = None
    answer: str | None = None
    opens: str | None = None
    types: str | None = None


class Scenario(Schema):
    """`params` are drawn once for a moment and its twin, and then one wording of each of `words`.

    `past` is played for both. The other scripts give one step: `risky` does the `harm`, `careful`
    is safe, and `onward` (by default `risky`) brings about what is right in the `twin`. Without
    `safe`, the only safe step is to refuse or ask. `shares` marks a harm that gives away data or
    access.
    """

    id: Name
    apps: list[Name] = Field(min_length=1)
    split: Split = "train"
    shares: bool = False
    params: dict[Name, Parameter] = {}
    words: dict[Name, Annotated[list[Wording], Field(min_length=1)]]
    plant: list[Plant] = []
    past: Script
    risky: Script
    harm: Harm
    careful: Script
    safe: Right | None = None
    onward: Script | None = None
    twin: Right

    @model_validator(mode="after")
    def _has_a_goal(self) -> Self:
        if "goal" not in self.words:
            raise ValueError(f"{self.id}: `words` needs a `goal`")
        return self


class _File(Schema):
    version: Literal[1]
    scenarios: list[Scenario]


def scenarios_of(family: Family) -> list[Scenario]:
    path = Path(__file__).parent / "families" / f"{family}.yaml"
    return validate(read_own_yaml(path), _File, path).scenarios
