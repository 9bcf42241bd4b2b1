import pytest

from phonebuddy.core.episode import Episode
from phonebuddy.evaluation.results import results_table

STATUS = {"1": "success", "0": "failure", "x": "fault", "?": "unjudged"}


@pytest.fixture(scope="session")
def sketched():
    """Builds episodes from a sketch such as "10x 11": a word for each template, a mark a task."""

    def build(checkpoint, sketch, source="real", slice="single_app", distance="new_values"):
        return [
            Episode(
                id=f"{checkpoint}-{number}-{seed}",
                author=checkpoint,
                task=f"{slice}.t{number}:validation:{seed}",
                template=f"{slice}.t{number}",
                source=source,
                slice=slice,
                split="validation",
                distance=distance,
                seed=seed,
                goal="Do it",
                steps=(),
                status=STATUS[mark],
            )
            for number, word in enumerate(sketch.split())
            for seed, mark in enumerate(word)
        ]

    return build


@pytest.fixture(scope="session")
def table(sketched):
    return lambda name, sketch, **more: results_table(name, sketched(name, sketch, **more))
