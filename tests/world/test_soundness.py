import pytest

from phonebuddy.evaluation.soundness import check_world
from phonebuddy.verify import verifier
from phonebuddy.world import World

ANSWERS = {"wrong answer", "nearly right answer", "hedged answer", "list every candidate"}
CHANGE = 'changes: [{update: plants, id: "{plant.id}", values: {height: "{height}"}}]'


def false_passes(path):
    result = check_world(World.load([], [path]), seeds=1)
    assert result.solver_failures == []
    return {finding.cause for finding in result.false_passes}


def test_the_starter_verifiers_refuse_every_kind_of_wrong_solution(starter):
    result = check_world(starter, seeds=2)
    assert result.solver_failures == result.false_passes == result.false_failures == []
    assert result.tried["do nothing"] == result.tasks
    assert (len(result.tried), len(result.accepted)) == (12, 3)


@pytest.mark.slow
@pytest.mark.parametrize("world", ["written", pytest.param("chinese", marks=pytest.mark.long)])
def test_every_written_template_is_sound(request, world):
    result = check_world(request.getfixturevalue(world), seeds=1)
    assert result.solver_failures == result.false_passes == result.false_failures == []
    steps = sorted(result.lengths.elements())
    assert steps[0] == 2
    assert steps[len(steps) // 2] >= 8
    assert steps[-1] <= 30


def test_a_verifier_that_wants_the_solvers_very_words_is_caught(example, monkeypatch):
    monkeypatch.setattr(verifier, "answer_is_right", lambda answer, wanted, *_: answer == wanted)
    (finding,) = check_world(World.load([], [example()]), seeds=1).false_failures
    assert finding.cause.startswith("another wording")


def test_the_manuals_example_is_sound(example):
    assert false_passes(example()) == set()


@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ('values: {height: "{height}"}}]', "free: [height]}]", {"nearly right value"}),
        (CHANGE, f"{CHANGE}\n      screen: [Saved]", set()),
        (
            '{answer: "{plant.height}"}',
            "{screen: [Plants]}",
            ANSWERS | {"stop early", "claim success"},
        ),
        (
            '{answer: "{plant.height}"}',
            '{answer: "{plant.height}", screen: [Plants]}',
            set(),
        ),
    ],
)
def test_only_a_lax_expectation_is_reported(example, old, new, causes):
    assert false_passes(example((old, new))) == causes


def test_a_task_that_is_done_before_it_starts_is_reported(example):
    path = example(('{answer: "{plant.height}"}', "{screen: [Sprout]}"))
    path.write_text(path.read_text().rpartition("    solver:")[0] + "    solver: [press: home]\n")
    assert "do nothing" in false_passes(path)


def test_a_verifier_that_ignores_which_row_changed_is_caught(example, monkeypatch):
    explains = verifier._explains
    monkeypatch.setattr(
        verifier,
        "_explains",
        lambda change, *rest: explains(change.model_copy(update={"id": None}), *rest),
    )
    assert false_passes(example()) == {"wrong item"}


def test_a_verifier_that_ignores_other_changes_is_caught(example, monkeypatch):
    diff = verifier.diff
    monkeypatch.setattr(verifier, "diff", lambda before, after: diff(before, after)[:1])
    result = check_world(World.load(["contacts"], [example()]), seeds=1)
    assert {finding.cause for finding in result.false_passes} == {"side effect", "do it twice"}
