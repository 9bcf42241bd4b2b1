"""An offer or an accept, rewritten so that it can stand beside other apps' in one template."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from phonebuddy.core.expressions import SLOT
from phonebuddy.core.functions import OF_A_TABLE
from phonebuddy.core.script import Instruction, flatten
from phonebuddy.core.task import Template
from phonebuddy.core.values import Split
from phonebuddy.world.exchange import VALUE, Accept, Offer
from phonebuddy.world.spec import AppSpec

H = TypeVar("H", Offer, Accept)
Data = dict[str, Any]

_CODE_KEYS = ("if", "where", "requires", "most", "least")
_TABLE_KEYS = ("row", "insert", "update", "delete", "each")
_AGGREGATE = re.compile(rf"\b({'|'.join(OF_A_TABLE)})\(\s*(\w+)(?=\s*[,)])")
_WORD = re.compile(r"'[^']*'|(?<![\w.])([a-z]\w*)(\.?)")
_STEPS = {"fill": 2.5, "paste": 2.5, "set": 3.5, "gather": 4, "repeat": 6, "read": 0.5, "branch": 0}


@dataclass(frozen=True)
class Half(Generic[H]):
    app: AppSpec
    name: str
    spec: H

    @property
    def id(self) -> str:
        return f"{self.app.id}_{self.name}"

    @property
    def apps(self) -> list[str]:
        return [self.app.id, *filter(None, [self.app.host])]

    @property
    def splits(self) -> set[Split]:
        return {self.app.split, self.spec.split}

    @property
    def steps(self) -> float:
        """About how many actions it takes."""
        own = sum(_STEPS.get(line.kind, 1.3) for line in flatten(self.spec.solver))
        return own + (4 if self.app.host else 0)

    def data(self, prefix: str, value: str) -> Data:
        """Its names start with `prefix`, its tables with its app, and `value` has this name."""
        spec, app = self.spec, self.app.id
        scripts = [s for s in vars(spec).values() if isinstance(s, list)]
        lines = flatten([line for s in scripts for line in s if isinstance(line, Instruction)])
        read = {kept.into for line in lines if (kept := line.read or line.gather)}
        names = {f"{n}.": f"{prefix}_{n}." for n, p in spec.params.items() if p.row}
        names |= {
            n: f"{prefix}_{n}" for n in read | {n for n, p in spec.params.items() if not p.row}
        }
        names[VALUE] = value

        def code(source: str) -> str:
            source = _AGGREGATE.sub(rf"\1({app}.\2", source)
            return _WORD.sub(lambda word: names.get(word[0], word[0]), source)

        made: Data = _rewritten(spec.model_dump(exclude_defaults=True), "", code)
        made["params"] = {f"{prefix}_{n}": p for n, p in made.get("params", {}).items()}
        for part in (*made["params"].values(), *made.get("changes", ())):
            part |= {k: f"{app}.{part[k]}" for k in _TABLE_KEYS if "." not in part.get(k, ".")}
        return made


def _rewritten(node: Any, key: str, code: Callable[[str], str]) -> Any:
    if isinstance(node, dict):
        texts = key in ("values", "mentions", "where")  # keyed by columns, whatever they spell
        return {k: _rewritten(child, "" if texts else k, code) for k, child in node.items()}
    if isinstance(node, list):
        return [_rewritten(child, key, code) for child in node]
    if not isinstance(node, str):
        return node
    return (
        code(node) if key in (*_CODE_KEYS, "into", "key") else SLOT.sub(lambda s: code(s[0]), node)
    )


def replaced(node: Any, old: str, new: str) -> Any:
    if isinstance(node, dict):
        return {key: replaced(child, old, new) for key, child in node.items()}
    if isinstance(node, list):
        return [replaced(child, old, new) for child in node]
    return node.replace(old, new) if isinstance(node, str) else node


_SAMPLES: dict[str, Data] = {
    "price": {"money": [5, 90]},
    "date": {"date": [1, 40]},
    "code": {"new": "otp"},
    **{kind: {"new": kind} for kind in ("person", "town", "address", "phone", "email", "time")},
    "reference": {"new": "reference"},
}


def alone(app: AppSpec) -> Iterator[tuple[str, str, Template]]:
    """Each half as a task of its own, with its key and name, to check it without any partner.

    An offer is a question. An accept is an order with a value in it, once for each of its types.
    """

    def task(half: Half[Any], name: str, goal: str, data: Data, **keys: Any) -> Template:
        told = {"id": f"{app.id}.alone.{name}", "apps": half.apps, "goals": [goal]}
        return Template.model_validate(told | {"requires": data.get("requires")} | keys)

    for name, offer in app.offers.items():
        data = (given := Half(app, name, offer)).data("a", "a")
        solver = [*data["solver"], {"answer": "{a}"}]
        keys = {"params": data["params"], "expect": {"answer": data["value"]}, "solver": solver}
        yield "offers", name, task(given, f"offer_{name}", data["says"], data, **keys)
    for name, accept in app.accepts.items():
        data = (taken := Half(app, name, accept)).data("x", "a")
        samples = {kind: _SAMPLES[kind] for kind in accept.types} | {"sample": data.get("sample")}
        for kind, sample in samples.items():
            keys = {"params": {"a": sample, **data["params"]}, "solver": data["solver"]}
            keys["expect"] = {"changes": data["changes"]}
            if sample:
                yield (
                    "accepts",
                    name,
                    task(taken, f"accept_{name}_{kind}", data["says"], data, **keys),
                )
