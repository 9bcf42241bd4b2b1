"""The commands and tools that an app declares."""

import json

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.core.task import Task
from phonebuddy.verify.verifier import diff
from phonebuddy.world import World
from phonebuddy.world.environment import start

ADD = {"insert": "plants", "values": {"name": "{form.name}"}}
ROW = {"takes": {"name": "text"}, "table": "plants", "where": "name == form.name"}


def phone_with(tmp_path, **keys):
    app = {
        "version": 1,
        "id": "plants",
        "name": "Sprout",
        "tables": {"plants": {"rows": 3, "columns": {"name": {"cycle": ["Fern", "Ivy"]}}}},
        "pages": {
            "plants": {"title": "Plants", "body": [{"list": "plants", "title": "{name}"}]},
            "plant": {"title": "{name}", "table": "plants", "as": "sheet", "body": ["Leafy"]},
        },
    }
    (tmp_path / "plants.yaml").write_text(json.dumps(app | keys))
    return start(World.load([], tmp_path), Task.open_ended("Look", "mock", 5))


def test_a_tool_leaves_the_screen_and_a_command_opens_a_page(tmp_path):
    tools = {"add": {"takes": {"name": "text"}, "do": [ADD], "gives": "{=count(plants)}"}}
    phone = phone_with(tmp_path, tools=tools, commands={"show": ROW | {"do": [{"go": "plant"}]}})
    assert (phone.invoke("plants", "add", {"name": "{id}"}), phone.place()) == ("4", None)
    assert phone.invoke("plants", "show", {"name": "{id}"}) == "ok"
    assert {"{id}", "Leafy"} <= {element.label for element in phone.observe().elements}


@pytest.mark.parametrize(
    ("effect", "result"),
    [({"update": "plants", "values": {"name": "Oak"}}, "Oak"), ({"delete": "plants"}, "Ivy")],
)
def test_a_result_reads_the_row_as_the_call_left_it_or_last_saw_it(tmp_path, effect, result):
    phone = phone_with(tmp_path, tools={"one": ROW | {"do": [effect], "gives": "{name}"}})
    assert phone.invoke("plants", "one", {"name": "Ivy"}) == result


@pytest.mark.parametrize(
    ("name", "words"), [("Ivy", "Full"), ("Fern", "2 rows"), ("Oak", "no rows")]
)
def test_a_refused_call_changes_nothing(tmp_path, name, words):
    do = [ADD, {"go": "plant"}, {"refuse": "Full"}]
    phone = phone_with(tmp_path, commands={"copy": ROW | {"do": do}})
    with pytest.raises(ValueError, match=words):
        phone.invoke("plants", "copy", {"name": name})
    assert (diff(*phone.states()), phone.place()) == ([], None)


@pytest.mark.parametrize(
    ("tool", "words"),
    [
        (ROW | {"do": [{"go": "plant"}]}, "tools can only insert"),
        (ROW | {"do": [ADD], "effect": "none"}, "can't be none"),
        (ROW | {"do": [{"delete": "plants"}], "effect": "change"}, "should be delete"),
        ({"do": [ADD]}, "no input named 'name'"),
        (ROW | {"gives": "{height}"}, "no plants column 'height'"),
        ({"table": "plants", "gives": "{name}"}, "go together"),
        (ROW, "`do` or `gives`"),
    ],
)
def test_a_mistaken_tool_is_refused_when_the_app_loads(tmp_path, tool, words):
    with pytest.raises(InputError, match=f"plants.yaml:1: tools.one.*{words}"):
        phone_with(tmp_path, tools={"one": tool})
