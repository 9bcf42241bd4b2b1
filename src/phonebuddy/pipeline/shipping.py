"""Plays a checkpoint against the registry's champion, and moves the alias if it wins."""

from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Policy
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.gate import CANDIDATE, CHAMPION, Duel, Ruling, limited, rule
from phonebuddy.evaluation.marks import Marksheet
from phonebuddy.evaluation.report import Context, write_report
from phonebuddy.evaluation.results import results_table
from phonebuddy.pipeline import evaluated, exams, paths, registry, scoring, suite_scoring
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.resuming import complete
from phonebuddy.policies.solver import DoNothing
from phonebuddy.system.locks import alone

REPORT = paths.REPORTS / "gate"


class Contest(NamedTuple):
    candidate: registry.Version
    champion: registry.Version | None
    ruling: Ruling
    goals: dict[str, str]  # by task
    report: Path
    marks: list[Marksheet]  # the candidate's


def contest(name: str, params: Params) -> Contest:
    """The same two models are never played again on a task, so asking twice can't change the
    answer. Without a champion, the candidate must beat a policy that does nothing."""
    where, params = exams.for_gate(params)
    settings, limit = params.gate, params.model.reply_tokens
    with ExitStack() as stack:
        stack.enter_context(alone(paths.LOCKS / "gate", "the gate is already running"))
        real = where == "real"
        exam = stack.enter_context(exams.on_real(params)) if real else exams.in_world(params)
        exam = exams.including(exam, settings.must_pass)
        candidate, champion = registry.register(name), registry.champion()
        if candidate == champion:
            raise InputError(f"{name} is the champion already. Train again, or name another.")

        def policy(version: registry.Version | None) -> Policy:
            folder = version and stack.enter_context(registry.files(version))
            return scoring.model_policy(str(folder), limit) if folder else DoNothing()

        model = policy(candidate)
        duel = Duel(model, policy(champion), exam.jobs)
        store, label = EpisodeStore(paths.GATE_EPISODES), f"the gate on {exam.place}"
        ended = chain(*complete(label, exam.arena, duel, duel.jobs, store, screenshots=True))
        rows = results_table("", ended)
        rows["checkpoint"] = rows["episode"].map(duel.sides)
        sides = {side: rows[rows["checkpoint"] == side] for side in (CHAMPION, CANDIDATE)}
        ruling = rule(sides[CANDIDATE], sides[CHAMPION], settings.margin, settings.must_pass)
        sheets = [
            suite_scoring.score(CANDIDATE, model, suite, params, paths.GATE_EPISODES / suite)
            for suite in settings.suites
        ]
        ruling = limited(ruling, sheets, settings.floors, settings.ceilings)
        facts = {
            "The gate's answer": f"{ruling.answer}: {ruling.reason}",
            "Candidate": f"{candidate.name}, version {candidate.number}",
            "Champion": f"{champion.name}, version {champion.number}"
            if champion
            else "none: a policy that does nothing",
        }
        played = evaluated.played(rows, store.folder)
        context = Context(
            played=played, marks=sheets, split="validation", real=params.real, facts=facts
        )
        write_report(pd.concat(sides.values(), ignore_index=True), REPORT, context)
        registry.note(candidate, {"gate": ruling.answer, "gate_reason": ruling.reason})
        if ruling.answer == "ship":
            registry.promote(candidate, over=champion)
    goals = {task.id: task.goal for task in exam.tasks}
    return Contest(candidate, champion, ruling, goals, REPORT / "index.html", sheets)
