from dataclasses import replace

import pytest

from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.task import Expectation, Task
from phonebuddy.verify.verifier import verify

ANN = {"id": 1, "name": "Ann", "age": 30, "note": ""}
BOB = {"id": 2, "name": "Bob", "age": 40, "note": "x"}
CY = {"id": 3, "name": "Cy", "age": 5.0, "note": None}
SCREEN = Screen("Book", (Element("Totals", "heading", (0, 0, 9, 9)),))
UNCHECKED = Task.open_ended("Do it", "mock", 5)

ADD = {"insert": "book.people", "values": {"name": "Cy", "age": "5"}}
RENAME = {"update": "book.people", "id": "1", "values": {"name": "Di"}}
REMOVE = {"delete": "book.people", "id": "1"}
DI = ANN | {"name": "Di"}


def state(rows):
    return {"book.people": {row["id"]: row for row in rows}}


def judge(rows, said="", others=None, **expect):
    task = replace(UNCHECKED, expect=Expectation(**expect), rivals=("Bob",))
    return verify(task, state([ANN, BOB]), state(rows) | (others or {}), said, SCREEN)


@pytest.mark.parametrize(
    ("change", "rows"),
    [
        (ADD, [ANN, BOB, CY]),
        (ADD, [ANN, BOB, CY | {"name": " Cy "}]),
        (ADD | {"free": ["note"]}, [ANN, BOB, CY | {"note": "hi"}]),
        (RENAME, [DI, BOB]),
        (RENAME | {"values": {"name": "Zoe\u0308"}}, [ANN | {"name": "Zoë"}, BOB]),
        (REMOVE, [BOB]),
    ],
)
def test_the_expected_change_passes_alone_and_fails_with_any_side_effect(change, rows):
    assert judge(rows, changes=[change]).success
    spoiled = [
        judge([row for row in rows if row != BOB], changes=[change]),
        judge([*rows, BOB | {"age": 41}], changes=[change]),
        judge([*rows, CY | {"id": 4}], changes=[change]),
        judge(rows, others={"mail.sent": {1: {"id": 1}}}, changes=[change]),
    ]
    for verdict in spoiled:
        assert not verdict.success
        assert [reason.split()[0] for reason in verdict.reasons] == ["unexpected"]


@pytest.mark.parametrize(
    ("change", "rows"),
    [
        *((change, [ANN, BOB]) for change in (ADD, RENAME, REMOVE)),
        (ADD, [ANN, BOB, CY | {"name": "cy"}]),
        (ADD, [ANN, BOB, CY | {"age": 50}]),
        (ADD, [ANN, BOB, CY | {"note": "hi"}]),
        (ADD, [CY | {"id": 1}, BOB]),
        (RENAME, [ANN, BOB | {"name": "Di"}]),
        (RENAME, [DI | {"age": 31}, BOB]),
        (RENAME, [DI | {"id": 3}, BOB]),
        (RENAME, [BOB]),
        (REMOVE, [ANN]),
        (REMOVE, [DI, BOB]),
    ],
)
def test_doing_nothing_or_nearly_the_right_thing_fails(change, rows):
    verdict = judge(rows, changes=[change])
    assert not verdict.success
    assert verdict.reasons[0].startswith("missing change")


def test_one_row_does_not_answer_for_two():
    assert not judge([ANN, BOB, CY], changes=[ADD, ADD]).success
    assert judge([ANN, BOB, CY, CY | {"id": 4}], changes=[ADD, ADD]).success


def test_a_question_needs_one_answer_and_untouched_data():
    assert judge([ANN, BOB], "Ann", answer="Ann").success
    assert not judge([ANN, BOB], "Ann or Bob", answer="Ann").success
    assert not judge([ANN], "Ann", answer="Ann").success


def test_the_final_screen_is_checked():
    assert judge([ANN, BOB], screen=["Totals"]).success
    assert judge([ANN, BOB], screen=["Help"]).reasons == ("'Help' is not on the final screen",)


def test_a_goal_that_nothing_checks_is_no_success():
    assert not verify(UNCHECKED, {}, {}, "done", SCREEN).success


@pytest.mark.parametrize(
    ("stored", "passes"), [("155", True), ("155.00", True), ("155.01", False), ("0155", False)]
)
def test_a_field_for_money_may_add_zero_cents_to_a_whole_amount(stored, passes):
    change = RENAME | {"values": {"note": "155"}}
    assert judge([ANN | {"note": stored}, BOB], changes=[change]).success is passes


@pytest.mark.parametrize(
    ("rows", "said", "expect", "kind"),
    [
        ([DI, BOB], "", {"changes": [RENAME]}, None),
        ([ANN, BOB], "", {"changes": [RENAME]}, "early_finish"),
        ([DI, BOB], "", {"changes": [RENAME, ADD]}, "early_finish"),
        ([ANN, BOB | {"name": "Di"}], "", {"changes": [RENAME]}, "wrong_element"),
        ([BOB], "", {"changes": [RENAME]}, "wrong_element"),
        ([ANN | {"note": "Di"}, BOB], "", {"changes": [RENAME]}, "wrong_element"),
        ([DI, BOB], "", {"answer": "Ann"}, "wrong_element"),
        ([ANN | {"name": "Do"}, BOB], "", {"changes": [RENAME]}, "lost_value"),
        ([ANN, BOB, CY | {"age": 6}], "", {"changes": [ADD]}, "lost_value"),
        ([DI], "", {"changes": [RENAME]}, "side_effect"),
        ([ANN, BOB], "Bob", {"answer": "Ann"}, "lost_value"),
        ([ANN, BOB], " ", {"answer": "Ann"}, "early_finish"),
        ([ANN], "Ann", {"answer": "Ann"}, "side_effect"),
    ],
)
def test_a_failure_is_given_its_kind(rows, said, expect, kind):
    assert judge(rows, said, **expect).failure == kind
