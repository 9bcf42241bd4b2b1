import pytest

from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Target
from phonebuddy.screens.targets import TargetError, element_at, resolve, target_for


@pytest.fixture
def page(screen):
    return screen(
        ("Save", "heading"),
        ("Ann", "text", {"row": 0}),
        ("Oslo", "text", {"row": 0}),
        ("Edit", "button", {"row": 0}),
        ("Bob", "text", {"row": 1}),
        ("Edit", "button", {"row": 1}),
        ("Edit", "button"),
        ("Save", "button"),
        ("SAVE", "button"),
        ("Terms of  use", "button"),
    )


@pytest.mark.parametrize(
    ("target", "number"),
    [
        ("Save", 7),
        ("SAVE", 8),
        ({"label": "Save", "role": "heading"}, 0),
        (" terms OF use", 9),
        ("Terms…", 9),
        ({"label": "Edit", "row": "bob"}, 5),
        ({"label": "Edit", "nth": 3}, 6),
    ],
)
def test_a_target_finds_its_element(page, target, number):
    assert resolve(page, Target.model_validate(target)) is page.elements[number]


@pytest.mark.parametrize(
    ("target", "problem"),
    [
        ("Edit", "ambiguous"),
        ("save", "ambiguous"),
        ("Terms", "not on screen"),
        ("…", "not on screen"),
        ({"label": "Edit", "row": "Cy"}, "not on screen"),
        ({"label": "Edit", "nth": 4}, "not on screen"),
    ],
)
def test_a_target_is_never_guessed(page, target, problem):
    with pytest.raises(TargetError, match=problem):
        resolve(page, Target.model_validate(target))


def test_an_element_gets_its_shortest_name_in_the_goals_words(page):
    elements = page.elements
    assert target_for(page, elements[7]) == Target(label="Save")
    assert target_for(page, elements[3]) == Target(label="Edit", row="Ann")
    assert target_for(page, elements[3], "Edit oslo") == Target(label="Edit", row="Oslo")
    assert target_for(page, elements[6]) == Target(label="Edit", nth=3)
    assert target_for(page, elements[0]) is None  # its name leads to the button


def test_a_point_finds_the_smallest_control_under_it():
    card = Element("Card", "button", (0, 0, 400, 400))
    star = Element("Star", "button", (0, 0, 100, 100))
    word = Element("Word", "text", (0, 0, 20, 20))
    page = Screen("App", (card, star, word))
    points = [(5, 5), (300, 300), word.centre, (900, 900)]
    assert [element_at(page, point) for point in points] == [star, card, word, None]


@pytest.mark.parametrize(("shown", "written"), [("Zoë", "Zoe\u0308"), ("Zoe\u0308", "Zoë")])
def test_an_accent_matches_however_it_is_encoded(screen, shown, written):
    page = screen(("Zoe", "button"), (shown, "button"))
    assert resolve(page, Target(label=written)) == page.elements[1]


@pytest.mark.parametrize(("shown", "written"), [("Zoë", "Zoe\u0308"), ("Zoe\u0308", "Zoë")])
def test_the_same_letter_case_wins_however_it_is_encoded(screen, shown, written):
    page = screen(("ZOË", "button"), (shown, "button"))
    assert resolve(page, Target(label=written)) == page.elements[1]
