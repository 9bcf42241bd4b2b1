import json

import pytest

from phonebuddy.core.action import SCROLLS, Action, direction


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        (Action("click", ((0, 1000),)), {"points": [[0, 1000]]}),
        (Action("long_press", ((1, 2),), milliseconds=9), {"points": [[1, 2]], "duration": 9}),
        (Action("button_press", text="back"), {"type": "back"}),
        (Action("open_app", text="Notes"), {"package": "Notes"}),
        (Action("wait", milliseconds=5), {"time": 5}),
        (Action("finish", text="é"), {"text": "é"}),
    ],
)
def test_an_action_has_the_papers_json_form(action, arguments):
    assert action.to_json() == {"name": action.name, "arguments": arguments}
    assert Action.from_json(json.loads(json.dumps(action.to_json()))) == action


@pytest.mark.parametrize(
    ("parts", "message"),
    [
        (("fly",), "unknown action"),
        (("drag", ((1, 1),)), "takes 2"),
        (("click", ((1001, 0),)), "off the screen"),
        (("button_press", (), "power"), "unknown button"),
    ],
)
def test_an_ill_formed_action_cannot_be_made(parts, message):
    with pytest.raises(ValueError, match=message):
        Action(*parts)


def test_a_swipe_has_the_direction_that_it_brings_content_from():
    assert [direction(*points) for points in SCROLLS.values()] == list(SCROLLS)
    assert direction((9, 9), (0, 0)) == "down"
