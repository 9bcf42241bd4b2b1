import pandas as pd
import pytest

from phonebuddy.core.action import ACTIONS, Action, point_count
from phonebuddy.core.errors import InputError
from phonebuddy.episodes.checks import AXES, check_steps
from phonebuddy.episodes.dataset import steps_table


@pytest.fixture
def table(make_episode):
    """Rows 0 to 3 are the mock episode "first", and rows 4 to 7 the real episode "second"."""
    return steps_table([make_episode("first", "mock"), make_episode("second")], {"shot"}, ())


def failures(table):
    with pytest.raises(InputError) as caught:
        check_steps(table)
    return [line.strip().split(". ")[0] for line in str(caught.value).splitlines()[1:]]


def test_sound_steps_pass_in_silence(table, capfd):
    assert {check.success for check in check_steps(table)} == {True}
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize(
    ("row", "column", "value", "name"),
    [
        (6, "action", "teleport", "unknown action"),
        (6, "action", None, "absent action"),
        (4, "x1", -1, "point off the screen"),
        (5, "y2", 1001, "point off the screen"),
        (4, "y1", None, "missing point"),
        (5, "x2", None, "missing point"),
        (6, "image", None, "missing image"),
        (6, "image_stored", False, "missing image"),
        (7, "step", 4, "broken step order"),
        (6, "action", "finish", "finish before the last step"),
        (6, "split", "test", "test or validation task"),
        (6, "split", "validation", "test or validation task"),
        (6, "split", None, "absent split"),
        (6, "held_out", True, "held-out template"),
    ],
)
def test_one_bad_cell_fails_its_own_check_and_names_its_episode(table, row, column, value, name):
    table.loc[row, column] = value
    assert failures(table) == [f"{name}: 1 step(s), such as in episode second"]


def test_an_empty_table_fails(table):
    assert failures(table[:0]) == ["empty table: 0 step(s)"]


def test_points_that_are_all_empty_fail(table):
    table[list(AXES)] = float("nan")
    assert failures(table) == ["missing point: 4 step(s), such as in episode first"]


def test_swapped_steps_fail(table):
    swapped = table.iloc[[0, 1, 2, 3, 5, 4, 6, 7]]
    assert failures(swapped) == ["broken step order: 2 step(s), such as in episode second"]


def test_a_duplicated_episode_fails(table):
    doubled = pd.concat([table, table[4:]])
    assert "duplicated episode: 8 step(s), such as in episode second" in failures(doubled)


@pytest.mark.parametrize("name", sorted(ACTIONS))
def test_the_suite_asks_for_the_points_that_each_action_takes(name):
    Action(name, ((1, 1),) * point_count(name), "back")
