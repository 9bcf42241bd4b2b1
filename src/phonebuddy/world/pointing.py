"""One-step tasks: a page is open, and the goal names a thing on it to tap.

Only things that the seeded rows put there are asked for, so a page's look can't be learnt by heart.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Verdict
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Instruction, Target
from phonebuddy.core.task import Source, Task
from phonebuddy.core.values import Split, digest
from phonebuddy.screens.targets import element_at, matches
from phonebuddy.world.catalogue import World
from phonebuddy.world.phone import WorldPhone

FEWEST, MOST = 4, 8  # tasks on one screen
LONGEST_LABEL = 30
_OTHER_SEEDS = (2**40, 2**40 + 1)


@dataclass(frozen=True)
class Page:
    app: str
    name: str

    @property
    def id(self) -> str:
        return f"tap.{self.app}.{self.name}"


@dataclass(frozen=True)
class Pointing:
    """A suite with a template for each page that lists seeded rows."""

    world: World
    source: Source = "mock"

    def serving(self, split: Split) -> list[Page]:
        return [p for p in self._pages.values() if self._split(p) in ("train", split)]

    def held_out(self) -> set[str]:
        return {page.id for page in self._pages.values() if self._split(page) != "train"}

    def tasks(self, split: Split, seeds: Iterable[int]) -> list[Task]:
        """A task's seed is its screen's times MOST, plus its number on that screen."""
        return [
            self._task(page, split, seed * MOST + number, element)
            for seed in seeds
            for page in self.serving(split)
            for number, element in enumerate(self._targets(page, split, seed))
        ]

    def start(self, task: Task) -> WorldPhone:
        return self._open(self._pages[task.template], task.split, task.seed // MOST)

    @cached_property
    def _pages(self) -> dict[str, Page]:
        installed = self.world.installed
        apps = (key for key, app in self.world.apps.items() if not app.host)
        pages = (Page(app, name) for app in apps for name in installed.program(app).sheets)
        return {p.id: p for p in pages if len(self._targets(p, self._split(p), 0)) >= FEWEST}

    def _split(self, page: Page) -> Split:
        return self.world.apps[page.app].split

    def _open(self, page: Page, split: Split, seed: int) -> WorldPhone:
        world = self.world
        rows = partial(world.suite.rows, split=split, seed=seed)
        phone = WorldPhone(world.installed, rows, world.suite.language)
        first = world.installed.program(page.app).first.name == page.name
        phone.jump(page.app, [] if first else [(page.name, 1)])
        return phone

    def _targets(self, page: Page, split: Split, seed: int) -> list[Element]:
        phone = self._open(page, split, seed)
        if phone.place() != (page.app, page.name):
            return []
        screen = phone.observe()
        others = [self._open(page, split, other).observe().elements for other in _OTHER_SEEDS]
        found = [
            element
            for element in screen.elements
            if element.interactive
            and 0 < len(element.label) <= LONGEST_LABEL
            and not all(element in elements for elements in others)
            and matches(screen, Target(label=element.label)) == [element]
        ]
        Random(digest(page.id, split, seed)).shuffle(found)
        return found[:MOST]

    def _task(self, page: Page, split: Split, seed: int, element: Element) -> Task:
        return Task(
            template=page.id,
            source="mock",
            apps=(page.app,),
            slice="single_app",
            split=split,
            distance="new_values" if self._split(page) == "train" else "new_apps",
            seed=seed,
            goal=f"Tap {element.label}",
            max_steps=1,
            expect=None,
            rivals=(),
            solver=(Instruction.model_validate({"tap": "{label}"}),),
            values={"label": element.label},
            language=self.world.suite.language,
            one_step=True,
        )


class PointingEnvironment:
    """It is its own phone. A task passes if its one action is a tap that lands on the target."""

    capabilities = Capabilities(elements=True, screenshots=True)

    def __init__(self, suite: Pointing) -> None:
        self._suite, self._screen = suite, Screen("", ())
        self._touched: Element | None = None

    def start(self, task: Task) -> "PointingEnvironment":
        self._screen, self._touched = self._suite.start(task).observe(), None
        return self

    def observe(self) -> Screen:
        return self._screen

    def act(self, action: Action) -> None:
        self._touched = element_at(self._screen, *action.points) if action.name == "click" else None

    def verdict(self, task: Task, answer: str) -> Verdict:
        if [self._touched] == matches(self._screen, Target(label=task.values["label"])):
            return Verdict(True)
        touched = self._touched.label if self._touched else "nothing"
        return Verdict(False, (f"it tapped {touched}",), failure="wrong_element")

    def close(self) -> None:
        self._touched = None
