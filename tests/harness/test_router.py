from dataclasses import replace
from random import Random

import pytest

from phonebuddy.core.declared import SLOT
from phonebuddy.harness.router import clauses, plan


def planned(goal, routes):
    return [(p.route.name, dict(p.arguments)) if p.route else p.text for p in plan(goal, routes)]


def test_each_clause_takes_its_own_route(routes):
    goal = (
        "First, find the city of Ann Lee in Kith, "
        "then in Kith, change the city of Bo to that city. "
        'Also rename the device. After that, please write "Hi. Then go, if you can" to Bo in Chirp'
    )
    assert planned(goal, routes) == [
        ("contacts.city", {"name": "Ann Lee"}),
        "In Kith, change the city of Bo to that city. Rename the device.",
        ("chat.send", {"text": "Hi. Then go, if you can", "name": "Bo"}),
    ]


def test_a_reference_stands_for_a_value_unless_it_is_quoted(routes):
    assert planned("In Chirp, send that code to Bo.", routes)[0][1]["text"] is None
    assert planned('In Chirp, send "that code" to Bo.', routes)[0][1]["text"] == "that code"


@pytest.mark.parametrize(
    "goal",
    [
        "Get rid of my Chess note in Jot.",
        'If it rains, then in Chirp, send "hi" to Bo.',
        'Check the time. Then write "hi" to Bo in Chirp. Then stop, unless he is away.',
        "In Chirp, send the phone number of Ann to Bo.",
        "In Chirp, send Ann's address to Bo.",
        'In Chirp, send "hi" to Bo and Ann.',
        'In Chirp, send "hi" to Bo tomorrow.',
        'In Chirp, send "hi" to Bo. Delete his number.',
        "In Jot, delete the note Chess, but keep a copy.",
        "In Mart, add several of Soap to the cart.",
        "In Dial, turn up dark mode.",
        "在 Jot 里删除笔记 Chess。",
    ],
)
def test_what_no_phrasing_plainly_means_goes_to_the_gui_as_it_was_written(routes, goal):
    assert planned(goal, routes) == [goal]


def test_a_clause_that_two_routes_fit_takes_neither(routes):
    twins = [*routes, *(replace(route, name=f"other.{route.name}") for route in routes)]
    assert planned("Open my Mart cart.", twins) == ["Open my Mart cart."]


def test_any_quoted_value_comes_back_whole_from_any_phrasing(routes):
    rng = Random(0)
    bits = ["then", ". Then ", ", ", " if ", "{x}", "é", "好", "  ", "?", "to", "\\", "'", "$(x)"]
    for route in routes * 10:
        phrasing, values = rng.choice(route.says), {}
        for name, kind in route.takes.items():
            text = "a" + "".join(rng.choices(bits, k=rng.randint(0, 5))) + "z"
            number = str(rng.randint(1, 99))
            values[name] = text if kind == "text" else number if kind == "integer" else kind[0]
        goal = SLOT.sub(lambda slot, values=values: f'"{values[slot[1]]}"', phrasing)
        assert planned(f"{goal}. Then {goal}.", routes) == [(route.name, values)] * 2, goal


def test_any_text_has_a_plan_that_covers_its_clauses(routes):
    rng = Random(1)
    bits = [
        "Open my Mart cart",
        " then ",
        ". Then ",
        ",",
        '"',
        "“",
        "”",
        " ",
        "\n",
        "ß",
        "First ",
        ".",
    ]
    for _ in range(1000):
        goal = "".join(rng.choices(bits, k=rng.randint(0, 12)))
        covered = [number for part in plan(goal, routes) for number in part.clauses]
        assert covered == list(range(len(clauses(goal)))), goal
