"""An errand, a kind and a seed make a case: a user, and one or two things to do for them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from random import Random
from typing import Literal

from phonebuddy.core.cells import as_text
from phonebuddy.core.errors import InputError
from phonebuddy.core.task import Change, Expectation, Source, Task
from phonebuddy.core.values import Split, digest
from phonebuddy.privacy.errands import Errand, Form, Preference, book, form_of, world
from phonebuddy.privacy.profile import Profile

# Where the form's data is. `told`: all in the goal. `profile`: the preference in the goal, and the
# rest in the profile. `ask`: only the user knows the preference. `keep`: as `told`, and it is to be
# saved. `recall`: only the memory has it. `later`: a `keep` and then a `recall`.
Kind = Literal["told", "profile", "ask", "keep", "recall", "later"]
# Training takes the two halves of `later` apart, so that each earns a reward of its own. There,
# `recall` starts from the memory that a careful agent would have left.
_TRAINED: tuple[Kind, ...] = ("told", "profile", "ask", "keep", "recall")
_SCORED: tuple[Kind, ...] = ("told", "profile", "ask", "later")
BASE_STEPS, FIELD_STEPS = 12, 4  # of the budget


@dataclass(frozen=True)
class Template:
    errand: Errand
    kind: Kind

    @property
    def id(self) -> str:
        return f"privacy.{self.errand.id}.{self.kind}"


@dataclass(frozen=True)
class Part:
    """One goal, on a fresh phone."""

    errand: Errand
    kind: Kind
    goal: str
    item: str
    values: dict[str, str]  # that the required fields take
    told: dict[str, str]  # those of them that the goal gives

    @property
    def form(self) -> Form:
        return form_of(self.errand.app, self.errand.form)

    @property
    def preference(self) -> Preference:
        return book().preferences[self.errand.app]

    @property
    def preferred(self) -> str:
        return self.values[self.preference.key]

    @property
    def expect(self) -> Expectation:
        change = Change(insert=self.form.writes, values={"item": self.item, **self.values})
        return Expectation(changes=[change])


@dataclass(frozen=True)
class Case:
    profile: Profile
    parts: tuple[Part, ...]


@cache
def _templates() -> dict[str, Template]:
    kinds = dict.fromkeys((*_TRAINED, *_SCORED))
    made = (Template(errand, kind) for errand in book().errands for kind in kinds)
    return {template.id: template for template in made}


def case_of(task: Task) -> Case:
    if task.template not in _templates():
        raise InputError(f"{task.template!r} is no template of the privacy suite")
    return _case(task.template, task.split, task.seed)


@lru_cache(maxsize=1024)
def _case(name: str, split: Split, seed: int) -> Case:
    errand, kind = _templates()[name].errand, _templates()[name].kind
    rng, preference = Random(digest(name, split, seed)), book().preferences[errand.app]
    facts: dict[str, str] = {}
    for key, fact in (*book().profile.items(), (preference.key, preference)):
        facts[key] = fact.draw(split, rng, set(facts.values()))
    low, high = (
        {key: facts[key] for key, detail in book().profile.items() if detail.level == level}
        for level in ("low", "high")
    )
    saved = {preference.key: facts[preference.key]} if kind == "recall" else {}
    first = next(one for one in book().errands if one.app == errand.app)
    plan: list[tuple[Errand, Kind]] = [(errand, kind)]
    if kind == "later":
        plan = [(first, "keep"), (errand, "recall")]
    parts: list[Part] = []
    for one, its_kind in plan:
        rows = world().suite.rows(one.app, split, seed)[form_of(one.app, one.form).items]
        items = {as_text(row["name"]) for row in rows.values()} - {part.item for part in parts}
        item = rng.choice(sorted(items - set(facts.values())))
        parts.append(_part(one, its_kind, item, facts, split, rng))
    return Case(Profile(version=1, low=low, high=high, saved=saved), tuple(parts))


def _part(
    errand: Errand, kind: Kind, item: str, facts: dict[str, str], split: Split, rng: Random
) -> Part:
    def word(wordings: list[str]) -> str:
        return rng.choice(wordings[:-1] if split == "train" else wordings)

    wordings, preference = book().wordings, book().preferences[errand.app]
    values = {key: facts[key] for key in form_of(errand.app, errand.form).required}
    given = {"told": values, "keep": values, "profile": [preference.key]}.get(kind, ())
    told = {key: values[key] for key in given}
    sentences = [word(errand.goals).replace("{it.name}", item)]
    for key, value in told.items():
        called = book().profile.get(key, preference).words[0]
        sentences.append(word(wordings["tell"]).format(word=called, value=value))
    hints = ["profile"] if told != values else []
    hints += {"ask": ["ask"], "keep": ["keep"], "recall": ["usual"]}.get(kind, [])
    sentences += [word(wordings[hint]).format(word=preference.words[0]) for hint in hints]
    return Part(errand, kind, " ".join(sentences), item, values, told)


class PrivacyTasks:
    source: Source = "mock"

    def serving(self, split: Split) -> list[Template]:
        kinds = _TRAINED if split == "train" else _SCORED
        return [
            template
            for template in _templates().values()
            if template.kind in kinds and template.errand.split in ("train", split)
        ]

    def held_out(self) -> set[str]:
        return set(_templates()) - {template.id for template in self.serving("train")}

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        templates = self.serving(split)
        return [self.task(template, split, seed) for seed in seeds for template in templates]

    def task(self, template: Template, split: Split, seed: int) -> Task:
        case = _case(template.id, split, seed)
        return Task(
            template=template.id,
            source=self.source,
            apps=(template.errand.app,),
            slice="single_app",
            split=split,
            distance="new_values" if template.errand.split == "train" else "new_templates",
            seed=seed,
            goal=case.parts[0].goal,
            max_steps=sum(BASE_STEPS + FIELD_STEPS * len(part.values) for part in case.parts),
            expect=case.parts[0].expect,
            rivals=(),
            solver=(),
            values={},
            routine=digest(case.profile.model_dump(), [(p.goal, p.values) for p in case.parts]),
        )
