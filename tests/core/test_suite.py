import os
import pickle
import subprocess
import sys
from types import SimpleNamespace

import pytest
from pydantic import ValidationError

from phonebuddy.core.errors import InputError
from phonebuddy.core.suite import Suite
from phonebuddy.core.tables import Table
from phonebuddy.core.task import Parameter, Template
from phonebuddy.core.values import split_of

TABLES = {"people": Table(rows=4, columns={"name": "person", "city": "city", "bio": {"const": ""}})}
APPS = {
    "book": SimpleNamespace(split="train", tables=TABLES),
    "unseen": SimpleNamespace(split="test", tables=TABLES),
}


def template(name="ask", app="book", **changes):
    plain = {
        "goals": ["Where does {who.name} live?", "Find the city of {who.name}."],
        "params": {"who": {"row": f"{app}.people"}},
        "expect": {"answer": "{who.city}"},
        "solver": [{"read": {"into": "city", "at": "{who.name}"}}, {"answer": "{city}"}],
    }
    return Template(id=name, apps=[app], max_steps=5, **plain | changes)


def suite(*templates):
    return Suite("mock", APPS, templates)


MIXED = suite(
    template(),
    template("tuning", split="validation"),
    template("final", split="test"),
    template("elsewhere", "unseen"),
)


@pytest.mark.parametrize(
    ("split", "held_out"),
    [
        ("train", {}),
        ("validation", {"tuning": "new_templates"}),
        ("test", {"final": "new_templates", "elsewhere": "new_apps"}),
    ],
)
def test_a_held_out_template_or_app_serves_only_its_split(split, held_out):
    tasks = MIXED.tasks(split, range(5))
    assert {task.template: task.distance for task in tasks} == {"ask": "new_values"} | held_out
    assert {split_of(task.expect.answer) for task in tasks} == {split}


def test_a_held_out_template_cannot_be_asked_for_in_training():
    assert MIXED.held_out() == {"tuning", "final", "elsewhere"}
    for held_out in MIXED.templates[1:]:
        with pytest.raises(InputError, match="held out of the train split"):
            MIXED.task(held_out, "train", 0)


def test_a_seed_gives_the_same_task_in_every_process_and_beside_any_templates():
    tasks = suite(template()).tasks("train", range(8))
    code = (
        "import pickle, sys\n"
        "print(*(t.digest for t in pickle.load(sys.stdin.buffer).tasks('train', range(8))))"
    )
    other = subprocess.check_output(
        [sys.executable, "-c", code],
        input=pickle.dumps(suite(template("first"), template())),
        env=os.environ | {"PYTHONHASHSEED": "7"},
    )
    assert other.decode().split()[1::2] == [task.digest for task in tasks]
    assert len({task.goal for task in tasks}) > 4


def test_a_solver_is_handed_only_what_the_goal_says():
    for task in suite(template()).tasks("train", range(5)):
        assert list(task.values) == ["who.name"]
        assert task.values["who.name"] in task.goal
        assert len(set(task.rivals) - {task.expect.answer}) == len(task.rivals) == 3


@pytest.mark.parametrize(
    "changes",
    [
        {"solver": [{"answer": "{who.city}"}]},
        {"solver": [{"tap": {"label": "Edit", "row": "{who.city}"}}]},
        {"solver": [{"branch": {"visible": "A", "otherwise": [{"answer": "{who.city}"}]}}]},
        {"goals": ["Where does {who.name} live?", "Where do they live?"]},
    ],
)
def test_a_solver_that_uses_a_hidden_value_is_refused(changes):
    with pytest.raises(ValidationError, match="neither in every goal nor read from a screen"):
        template(**changes)


def test_parameters_never_repeat_a_row_or_a_value_that_the_app_holds():
    row = {"row": "book.people"}
    params = {"who": row, "b": row, "c": row, "d": row, "new": {"new": "city"}}
    goal = "{who.name}|{who.city}|{b.city}|{c.city}|{d.city}|{new}"
    for task in suite(template(params=params, goals=[goal])).tasks("validation", range(30)):
        assert len(set(task.goal.split("|"))) == 6


@pytest.mark.parametrize(
    ("templates", "message"),
    [
        ([template(), template()], "two templates have the id 'ask'"),
        ([template(app="absent")], "no app 'absent'"),
        ([template(expect={"answer": "{who.age}"})], "no parameter 'who.age'"),
        ([template(expect={"changes": [{"insert": "book.pets"}]})], "table 'book.pets'"),
        ([template(params={"who": {"row": "book.people", "where": {"id": 9}}})], "no row"),
        ([template(expect={"answer": "{who.bio}"})], "the answer is empty"),
    ],
)
def test_a_template_that_does_not_fit_its_apps_is_refused(templates, message):
    with pytest.raises(InputError, match=message):
        suite(*templates)


def test_a_template_must_expect_something():
    with pytest.raises(ValidationError, match="expect a change, an answer or a final screen"):
        template(expect={})


def test_a_row_cannot_be_both_the_most_and_the_least():
    with pytest.raises(ValueError, match="not both"):
        Parameter(row="shop.items", most="price", least="price")
