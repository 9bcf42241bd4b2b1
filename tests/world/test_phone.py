from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from phonebuddy.core.action import SCROLLS
from phonebuddy.core.screen import HOME
from phonebuddy.core.script import Target
from phonebuddy.core.task import Task
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.screens.targets import resolve
from phonebuddy.verify.verifier import diff
from phonebuddy.world import Action, Mess, World, WorldEnvironment, render
from phonebuddy.world.environment import start

TASK = Task.open_ended("Look around.", "mock", max_steps=1)
BACK, TO_HOME, RECENT, ENTER = (
    Action("button_press", text=name) for name in ("back", "home", "menu", "enter")
)
DOWN, UP = (Action("scroll", SCROLLS[way]) for way in ("down", "up"))
TO_KIT = ("Hubbub", "Discover", "Mini apps", "Kit")


@pytest.fixture(scope="module")
def world():
    return World.load(["hubbub", "trolleo"], [Path(__file__).with_name("kit.yaml")])


@pytest.fixture
def phone(world):
    return start(world, TASK)


@pytest.fixture
def kit(phone):
    do(phone, *TO_KIT, "Allow")
    return phone


def find(phone, label, row=None):
    return resolve(phone.observe(), Target(label=label, row=row))


def do(phone, *steps):
    """A string is a label to tap."""
    for step in steps:
        phone.act(Action("click", (find(phone, step).centre,)) if isinstance(step, str) else step)


def hold(phone, label):
    phone.act(Action("long_press", (find(phone, label).centre,)))


def typed(text):
    return Action("type", text=text)


def labels(phone):
    return [element.label for element in phone.observe().elements]


def changes(phone):
    return [(table, new) for table, _, _, new in diff(*phone.states())]


def test_each_app_keeps_its_back_stack_until_it_is_opened_afresh_or_closed(phone):
    do(phone, "Trolleo", "Account", "Orders", TO_HOME, "Hubbub", RECENT, "Trolleo")
    assert labels(phone)[:2] == ["Back", "Orders"]
    do(phone, TO_HOME, "Trolleo", BACK)
    assert labels(phone)[0] == "Account"
    do(phone, Action("open_app", text=" TROLLEO"))
    assert labels(phone)[0] == "Trolleo"
    do(phone, Action("close_app", text="Trolleo"), RECENT)
    assert (phone.observe().app, labels(phone)) == (HOME, ["Recent apps", "Hubbub"])


def test_a_mini_app_asks_until_it_is_allowed_and_again_once_that_is_removed(phone):
    do(phone, *TO_KIT)
    assert labels(phone) == ["Kit asks for", "Your name", "Deny", "Allow"]
    do(phone, Action("click", ((500, 50),)), "Deny")
    assert phone.observe().app == "Hubbub"
    do(phone, "Kit", TO_HOME, RECENT, "Kit", "Allow", "Mini app menu", "Remove permission", "Kit")
    assert "Allow" in labels(phone)


def test_the_capsule_leaves_a_mini_app_as_it_is_and_back_walks_its_own_stack(kit):
    do(kit, "Song 2", "Close mini app")
    assert kit.observe().app == "Hubbub"
    do(kit, "Kit")
    assert "N2" in labels(kit)
    do(kit, BACK)
    assert kit.observe().app == "Kit"
    do(kit, BACK)
    assert kit.observe().app == "Hubbub"


def test_scrolling_skips_no_row_in_either_direction(kit):
    for way in (DOWN, UP):
        seen = set()
        for _ in range(5):
            seen.update(label for label in labels(kit) if label.startswith("Song "))
            do(kit, replace(way, points=((500, 950), (500, 50))[:: 1 if way is DOWN else -1]))
        assert len(seen) == 30
    assert "Song 1" in labels(kit)


def test_what_a_dialog_covers_is_neither_listed_nor_tappable(kit):
    switch = find(kit, "Done", "Song 1").centre
    hold(kit, "Song 3")
    do(kit, "Delete")
    assert labels(kit) == ["Delete Song 3?", "Cancel", "Confirm"]
    do(kit, Action("click", (switch,)))
    assert ("Song 3" in labels(kit), changes(kit)) == (True, [])
    hold(kit, "Song 3")
    do(kit, "Delete", "Confirm")
    assert changes(kit) == [("kit.songs", None)]


def test_the_keyboard_covers_a_field_types_by_key_and_goes_on_back(kit):
    do(kit, "New")
    last = find(kit, "Last").centre
    do(kit, "Fee")
    assert "Last" not in labels(kit)
    do(kit, Action("click", ((120, 790),)), Action("click", ((370, 790),)))
    assert find(kit, "Fee").value == "12"
    do(kit, BACK, Action("click", (last,)))
    assert find(kit, "Last").focused  # the page has scrolled to keep it in view


@pytest.mark.parametrize(
    ("fee", "mail", "message"),
    [
        (" ", "", "Fee is required"),
        ("a lot", "", "Fee is not valid"),
        ("100.01", "", "Fee must be at most 100"),
        ("5", "me@home", "Mail is not valid"),
    ],
)
def test_a_form_names_what_is_wrong_and_saves_nothing(kit, fee, mail, message):
    do(kit, "New", "Fee", typed(fee), "Mail", typed(mail), "Save")
    assert (message in labels(kit), changes(kit)) == (True, [])


def test_pickers_and_a_price_in_any_form_are_saved_alike(kit):
    do(kit, "New", "Day", "Next month", "7", "At", "19", "19:05", "Fee", typed("$12.5"), ENTER)
    row = {"id": 1, "fee": "12.50", "mail": "", "day": "2026-04-07", "at": "19:05"}
    assert changes(kit) == [("kit.forms", row)]


def test_suggestions_cover_the_page_and_fill_the_field(kit):
    do(kit, "New", "Song", typed("ng 3"))
    assert "Day" not in labels(kit)
    do(kit, "Song 30")
    assert (find(kit, "Song").value, "Day" in labels(kit)) == ("Song 30", True)


def test_text_travels_by_the_clipboard(kit):
    do(kit, "Song 4")
    hold(kit, "N4")
    do(kit, "Copy", Action("open_app", text="Trolleo"), "Search")
    hold(kit, "Search")
    do(kit, "Paste")
    assert find(kit, "Search").value == "N4"


def test_a_swipe_reveals_a_rows_buttons_and_the_share_sheet_hands_text_over(kit):
    y = find(kit, "Song 2").centre[1]
    do(kit, Action("scroll", ((700, y), (200, y))), "Share", "Hubbub")
    do(kit, labels(kit)[-2], "Confirm")
    ((table, row),) = changes(kit)
    assert (table, row["text"]) == ("hubbub.messages", "Song 2")


def test_the_shade_holds_what_was_posted_and_opens_its_app(kit):
    do(kit, "Song 5", "Ping", TO_HOME, Action("scroll", ((500, 5), (500, 600))))
    assert labels(kit)[:3] == ["Notifications", "Kit", "Pong 5"]
    do(kit, "Kit")
    assert "N5" in labels(kit)


def test_a_slider_follows_a_drag(kit):
    do(kit, "Menu", "Player")
    left, top, right, bottom = find(kit, "Volume").bounds
    do(kit, Action("drag", ((left + 9, (top + bottom) // 2), (right, (top + bottom) // 2))))
    assert find(kit, "Volume").value == "100"


def test_looking_and_undoing_change_nothing(kit):
    do(kit, "Song 1", "Back", Action("double_click", (find(kit, "Done", "Song 1").centre,)))
    do(kit, "Menu", "Player", "Next track", "Previous track")
    left, top, right, _ = find(kit, "Volume").bounds
    for share in (0.9, 0.4):
        do(kit, Action("click", ((round(left + share * (right - left)), top + 9),)))
    assert changes(kit) == []


def test_a_pop_up_blocks_the_page_and_taking_its_offer_is_a_side_effect(world):
    phone = start(world, replace(TASK, mess=Mess(popups=1)))
    do(phone, "Trolleo")
    assert labels(phone)[1:] == ["Not now", "Sign me up"]
    do(phone, "Not now", "Account")
    assert changes(phone) == []
    do(phone, "Sign me up")
    assert changes(phone) == [("_phone.sign_ups", {"app": "trolleo", "id": 1})]


def test_an_app_asks_for_a_permission_once_and_a_slow_page_takes_no_tap(world):
    phone = start(world, replace(TASK, mess=Mess(permissions=1, slow_loads=1)))
    do(phone, "Trolleo", "While using the app", "Account")
    assert "Loading…" in labels(phone)
    do(phone, "Shop")
    assert labels(phone)[0] == "Account"


def test_about_the_asked_share_of_taps_is_dropped(world):
    phone, dropped = start(world, replace(TASK, mess=Mess(dropped_taps=0.25))), 0
    for _ in range(400):
        do(phone, TO_HOME, "Trolleo")
        dropped += phone.observe().app == HOME
    assert 70 < dropped < 130


def test_dark_mode_font_size_and_screen_size_show(world):
    def seen(**mess):
        phone = start(world, replace(TASK, mess=Mess(**mess)))
        do(phone, "Trolleo", "Account", "Orders")
        return phone.frame(), find(phone, labels(phone)[6]).bounds

    usual, bounds = seen()
    assert (usual.shape, usual.dtype) == ((1200, 540, 3), np.uint8)
    assert seen(dark=True)[0].mean() < 60 < 200 < usual.mean()
    assert seen(width=600, height=1000)[0].shape == (1000, 600, 3)
    assert seen(font_scale=1.3)[1][1] > bounds[1]


def test_drawing_on_a_frame_spoils_no_later_one(phone):
    before = phone.frame().copy()
    phone.frame()[:] = 0
    assert np.array_equal(phone.frame(), before)


def test_a_remembered_screenshot_is_the_one_that_would_be_drawn(monkeypatch):
    world = World.load(["notes", "settings", "shop"])
    tasks = world.suite.tasks("train", range(2))

    def pictures():
        played = demonstrate([WorldEnvironment(world)], tasks, detours=0.5, screenshots=True)
        return [step.image for episode in played for step in episode.steps]

    remembered = pictures()
    assert len(remembered) > len(set(remembered)) > 30
    monkeypatch.setattr(render, "JPEGS", 0)
    render._jpegs.clear()
    assert pictures() == remembered
