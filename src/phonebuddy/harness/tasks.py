"""The mixed tasks. Each template is put together from the parts in tasks.yaml."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

from phonebuddy.core.files import read_own_yaml
from phonebuddy.core.script import Instruction
from phonebuddy.core.suite import Suite
from phonebuddy.core.task import Source, Task, Template
from phonebuddy.core.values import Split
from phonebuddy.world import World
from phonebuddy.world.loading import STARTER, paths_in

_HOLE = "<value>"
_JOINS = ("Then", "After that,", "Next,")  # one for each wording. Training never has the last.


@dataclass(frozen=True)
class Piece:
    """What the GUI does for one clause."""

    solver: tuple[Instruction, ...]
    gives: bool


def script(pieces: Sequence[Piece]) -> tuple[Instruction, ...]:
    ending = [Instruction(answer="{value}")] if pieces[-1].gives else []
    return (*(line for piece in pieces for line in piece.solver), *ending)


class Mixed:
    source: Source = "mock"

    def __init__(self) -> None:
        self.world = World.load([path.stem for path in paths_in(STARTER)])
        self.pieces: dict[str, list[Piece]] = {}  # by template
        data = read_own_yaml(Path(__file__).with_name("tasks.yaml"))
        made = [
            self._template(split, {name: data["parts"][name] for name in names})
            for split, templates in data["templates"].items()
            for names in templates
        ]
        fewer = [one.model_copy(update={"goals": one.goals[:-1]}) for one in made]
        self._suites = {
            split: Suite(
                "mock", self.world.apps, fewer if split == "train" else made, checked=False
            )
            for split in get_args(Split)
        }

    def serving(self, split: Split) -> list[Template]:
        return self._suites[split].serving(split)

    def held_out(self) -> set[str]:
        return self._suites["train"].held_out()

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        return self._suites[split].tasks(split, seeds)

    def _template(self, split: str, parts: dict[str, Any]) -> Template:
        params: dict[str, Any] = {}
        pieces, changes, wordings, given = [], [], [], None
        for name, part in parts.items():
            params |= part.get("params", {})
            says = part["says"]
            if given:
                (words, expected), typed = given, "{value}"
                says = [text.replace(f'"{_HOLE}"', _HOLE) for text in says]
            else:
                words = expected = typed = f"{{{name}_value}}"
                params |= {f"{name}_value": part["sample"]} if "sample" in part else {}
            wordings.append(_filled(says, words))
            changes += _filled(part.get("changes", []), expected)
            given = part.get("gives")
            lines = map(Instruction.model_validate, _filled(part["solver"], typed))
            pieces.append(Piece(tuple(lines), bool(given)))
        self.pieces[key := f"harness.{'_'.join(parts)}"] = pieces
        opened = {line.open or (line.tap and line.tap.label) for line in script(pieces)}
        apps = [app for app in self.world.apps.values() if app.name in opened]
        within = "mini_app" if any(app.host for app in apps) else "single_app"
        expect = {
            "changes": changes,
            "answer": given and given[1],
            "screen": part.get("screen", []),
        }
        return Template.model_validate(
            {
                "id": key,
                "apps": [app.id for app in apps],
                "slice": "cross_app" if sum(not app.host for app in apps) > 1 else within,
                "split": split,
                "goals": [self._goal(wordings, number) for number in range(len(_JOINS))],
                "params": params,
                "expect": expect,
                "solver": list(script(pieces)),
            }
        )

    def _goal(self, wordings: list[list[str]], number: int) -> str:
        first, *rest = (says[number % len(says)] for says in wordings)
        names = ("I ", *(app.name for app in self.world.apps.values()))
        rest = [text if text.startswith(names) else text[0].lower() + text[1:] for text in rest]
        return f" {_JOINS[number]} ".join([first, *rest])


def _filled(node: Any, text: str) -> Any:
    return json.loads(json.dumps(node).replace(_HOLE, text))


@cache
def mixed() -> Mixed:
    return Mixed()
