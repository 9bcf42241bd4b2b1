import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.operations.overrides import Overrides
from phonebuddy.pipeline.params import Params


@pytest.fixture
def path(workspace):
    return workspace / "params.yaml"


def comments(text):
    return [line.partition("# ")[2] for line in text.splitlines() if "# " in line]


def test_values_change_and_comments_stay(path):
    before = path.read_text()
    changes = [" rl.learning_rate = 1e-5", "pool.apps=[notes, chat]", "collect.batch=a=b"]
    Overrides(path, [*changes, "judge.model=big", "bench.phones=1"]).apply()
    params = load(path, Params)
    assert (params.rl.learning_rate, params.pool.apps) == (1e-5, ["notes", "chat"])
    assert (params.collect.batch, params.judge.model, params.bench.phones) == ("a=b", "big", 1)
    assert comments(path.read_text()) == comments(before)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("rl.updates", "should be KEY=VALUE"),
        ("rl..updates=1", "should be KEY=VALUE"),
        ("rl.updates=[", "not valid YAML"),
        ("rl.updates=many", "rl.updates: Input should be a valid integer"),
        ("rl.updatse=1", "rl.updatse: unknown key"),
        ("seed.x=1", "seed, which has no keys"),
        ("rl.groups=3", "whole number of groups"),
    ],
)
def test_a_bad_one_is_named_and_nothing_is_written(path, change, message):
    before = path.read_bytes()
    with pytest.raises(InputError, match=message):
        Overrides(path, ["seed=4", change])
    assert path.read_bytes() == before


def test_undoing_restores_the_file_but_spares_a_later_edit(path):
    before, edit = path.read_bytes(), Overrides(path, ["seed=4"])
    edit.apply()
    edit.undo()
    assert path.read_bytes() == before
    edit.apply()
    path.write_text(path.read_text().replace("seed: 4", "seed: 5"))
    edit.undo()
    assert load(path, Params).seed == 5
