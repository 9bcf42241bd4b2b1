"""What a whole run will cost in phone-hours, judge tokens and disk, at a measured pace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from statistics import fmean

from phonebuddy.core.task import Task
from phonebuddy.judge import prompts
from phonebuddy.judge.rubric import TOKEN_CHARACTERS
from phonebuddy.lab.suite import RealSuite
from phonebuddy.pipeline import collecting, exams, real
from phonebuddy.pipeline.pace import Pace
from phonebuddy.pipeline.params import BASELINES, Params
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.attempt import MAX_INVALID
from phonebuddy.rollout.exploration import outings

RUBRIC_ITEMS = 5  # three from the goal, and the two that every episode gets
PICTURE_TOKENS, VERDICT_TOKENS = 1000, 60
KEPT_TWICE = 2  # in the workspace, and in DVC's cache


@dataclass(frozen=True)
class Cost:
    """Each pair is if every episode goes well, and if every one uses all its steps."""

    stage: str
    episodes: int
    phone_hours: tuple[float, float] = (0, 0)
    judge_tokens: tuple[int, int] = (0, 0)
    megabytes: tuple[float, float] = (0, 0)


@dataclass(frozen=True)
class _Work:
    stage: str
    tasks: Sequence[Task]
    times: int = 1
    steps: float | None = None  # where that is known beforehand
    thinks: bool = True
    pictures: bool = True  # are stored, even if no judge needs them
    all_judged: bool = False


def costs(params: Params, pace: Pace) -> list[Cost]:
    suite = real.suite(params)
    own = suite.templates.values() if isinstance(suite, RealSuite) else ()
    by_rubric = {template.id for template in own if template.by_rubric}
    found = [_cost(work, pace, params, by_rubric) for work in _works(params) if work.tasks]
    protocol = params.evaluate.mock_protocol
    scored = len(exams.in_world(params).tasks) if protocol else params.evaluate.mock_tasks
    others = {
        "PhoneWorld's episodes": scored * _policies(params) * pace.mock_episode_bytes,
        "checkpoints": _checkpoints(params) * pace.checkpoint_bytes,
    }
    sizes = {name: size * KEPT_TWICE / 1e6 for name, size in others.items()}
    return found + [Cost(name, 0, megabytes=(size, size)) for name, size in sizes.items()]


def _checkpoints(params: Params) -> int:
    return len(params.checkpoints) + sum(branch.halfway for branch in params.branches.values())


def _policies(params: Params) -> int:
    return _checkpoints(params) + params.evaluate.blind + len(params.endpoints)


def _works(params: Params) -> Iterator[_Work]:
    drawn = Arena("the real side", real.suite(params), [])
    rl, sees = params.rl, params.prompt_format().sees
    tasks = collecting.tasks(drawn, params.collect)
    yield _Work("collect", tasks, thinks=bool(params.collect.teacher))
    for app, steps in params.collect.explore.items():
        walks = [job.task for job in outings(app, steps, "real")]
        yield _Work(f"explore {app}", walks, steps=steps / max(len(walks), 1), thinks=False)
    for name, branch in params.branches.items():
        if branch.mock_share is not None and (groups := rl.groups - params.mock_groups(name)):
            tasks = list(islice(drawn.tasks("train"), groups * rl.updates))
            judged = rl.reward == "judge"
            yield _Work(f"rl@{name}", tasks, rl.group_size, pictures=sees, all_judged=judged)
    if params.evaluate.on_real:
        with exams.on_real(params.model_copy(update={"judge": None})) as exam:
            yield _Work("evaluate", exam.tasks, _policies(params))
            steps = (MAX_INVALID + 1) // 2  # one finishes at once, and one makes no sense
            yield _Work("baselines", exam.tasks, len(BASELINES), steps, pictures=sees)


def _cost(work: _Work, pace: Pace, params: Params, by_rubric: set[str]) -> Cost:
    count = len(work.tasks) * work.times
    budget = fmean(task.max_steps for task in work.tasks)
    scripted = None if work.thinks else pace.steps
    low, high = (work.steps or scripted or steps for steps in (min(pace.steps, budget), budget))
    judged = work.times * sum(work.all_judged or task.template in by_rubric for task in work.tasks)

    def hours(steps: float) -> float:
        acting = (steps - 1) * pace.step_seconds + steps * pace.model_seconds * work.thinks
        return count * (pace.episode_seconds + acting) / 3600

    def tokens(steps: float) -> int:
        if not (judge := params.judge):
            return 0
        text = len(prompts.CHECK) + min(steps * pace.step_characters, judge.characters)
        check = text / TOKEN_CHARACTERS + min(judge.screenshots, steps) * PICTURE_TOKENS
        return round(judged * RUBRIC_ITEMS * judge.votes * (check + VERDICT_TOKENS))

    def megabytes(steps: float) -> float:
        shown = judged and params.judge and params.judge.screenshots
        size = pace.step_bytes if work.pictures or shown else pace.step_characters
        return count * steps * size * KEPT_TWICE / 1e6

    return Cost(
        work.stage,
        count,
        (hours(low), hours(high)),
        (tokens(low), tokens(high)),
        (megabytes(low), megabytes(high)),
    )
