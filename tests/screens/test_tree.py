import cProfile
from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonebuddy.core.errors import InputError
from phonebuddy.screens.node import MAX_DEPTH, MAX_NODES, Node
from phonebuddy.screens.tree import elements_of

FULL = (0, 0, 1000, 1000)


def view(kind, bounds, *children, **facts):
    facts.setdefault("package", "app")
    return Node(class_name=f"android.widget.{kind}", bounds=bounds, children=children, **facts)


def frame(*children, bounds=FULL, **facts):
    return view("FrameLayout", bounds, *children, **facts)


def text(words, top, left=20, right=500, **facts):
    return view("TextView", (left, top, right, top + 30), text=words, **facts)


def row(top, *children, **facts):
    return view("LinearLayout", (0, top, 1000, top + 100), *children, **facts)


def people(*names, top=200):
    rows = [
        row(at, text(name, at + 10), text(f"Call {name}", at + 50), clickable=True)
        for at, name in zip(range(top, 1000, 100), names, strict=False)
    ]
    return view("RecyclerView", (0, top, 1000, 1000), *rows)


def read(*windows):
    return elements_of(windows, 1000, 1000)


def labels(*windows):
    return [element.label for element in read(*windows)]


def test_each_list_item_is_one_button_with_its_other_texts_in_a_row_of_its_own():
    found = read(frame(people("Ann", "Bob"), text("People", 60)))
    assert [(e.label, e.role, e.row) for e in found] == [
        ("People", "heading", None),
        ("Ann", "button", 0),
        ("Call Ann", "text", 0),
        ("Bob", "button", 1),
        ("Call Bob", "text", 1),
    ]
    assert found[1].bounds == (0, 200, 1000, 300)


def test_like_siblings_are_rows_without_a_list():
    rows = [row(top, text("Tea", top), text("2.50", top, 800, 950)) for top in (300, 400)]
    assert [e.row for e in read(frame(*rows))] == [0, 0, 1, 1]


def test_a_list_that_takes_the_taps_makes_its_items_buttons():
    items = view("ListView", (0, 300, 1000, 600), row(300, text("Ann", 310)), clickable=True)
    assert [(e.label, e.role) for e in read(frame(items))] == [("Ann", "button")]


@pytest.mark.parametrize(
    ("children", "facts", "label"),
    [
        ([text("Send", 310)], {"description": "sendBtn"}, "Send"),
        ([text("3", 300), text("Inbox", 340)], {}, "Inbox"),
        ([text("3", 300)], {"description": "Inbox"}, "Inbox"),
        ([view("ImageView", (0, 300, 90, 390), description="Share")], {}, "Share"),
        ([], {"resource_id": "app:id/btn_addPhoto"}, "Add photo"),
        ([], {"text": "\ue145"}, "Linear layout"),
    ],
)
def test_a_button_always_has_a_label(children, facts, label):
    assert labels(frame(row(300, *children, clickable=True, **facts)))[0] == label


def test_a_disabled_button_is_only_text():
    (element,) = read(frame(text("Pay", 500, clickable=True, enabled=False)))
    assert (element.label, element.role) == ("Pay", "text")


@pytest.mark.parametrize(
    ("facts", "label", "value"),
    [
        ({"text": "Ann", "hint": "Who"}, "Who", "Ann"),
        ({"text": "Who", "hint": "Who"}, "Who", ""),
        ({"text": "Who", "showing_hint": True}, "Who", ""),
        ({"text": "Search people"}, "Search people", ""),
        ({"text": "Ann"}, "Name", "Ann"),
        ({"text": "hunter2", "password": True}, "Name", "•••••••"),
        ({"text": "hunter2", "description": "hunter2", "password": True}, "Name", "•••••••"),
    ],
)
def test_a_field_has_a_caption_and_a_value(facts, label, value):
    field = view("EditText", (20, 440, 900, 500), focused=True, **facts)
    element = read(frame(text("Name:", 400), field))[-1]
    assert (element.label, element.role, element.value) == (label, "field", value)
    assert element.focused


def test_a_row_with_a_switch_is_one_toggle():
    switch = view("Switch", (800, 320, 950, 380), text="ON", checkable=True, checked=True)
    (element,) = read(frame(row(300, text("Wi-Fi", 330), switch, clickable=True)))
    assert (element.label, element.role, element.value) == ("Wi-Fi", "toggle", "on")


def test_a_spinner_is_a_select_that_holds_its_choice():
    spinner = view("Spinner", (520, 390, 900, 440), text("Red", 400, 540, 800), clickable=True)
    (element,) = read(frame(text("Colour", 400), spinner))
    assert (element.label, element.role, element.value) == ("Colour", "select", "Red")


def test_what_is_hidden_off_screen_or_only_a_wrapper_is_left_out():
    page = frame(
        text("Hidden", 300, visible=False),
        text("Below", 1200),
        view("Button", (0, 900, 500, 700), text="Inverted", clickable=True),
        text("Shown", 500),
        clickable=True,
    )
    assert [(e.label, e.role) for e in read(page)] == [("Shown", "text")]


def test_the_status_bar_shows_only_when_it_is_alone():
    bar = frame(text("9:41", 5), bounds=(0, 0, 1000, 40), package="com.android.systemui")
    assert labels(bar, frame(text("Hello", 500))) == ["Hello"]
    assert labels(bar) == ["9:41"]


PAGE = frame(text("People", 60), people("Ann", "Bob"))
ASK = frame(
    text("Sure?", 520, 220), text("Yes", 600, 220, clickable=True), bounds=(200, 500, 800, 700)
)


@pytest.mark.parametrize(
    "windows",
    [
        [PAGE, ASK],
        [ASK, PAGE],
        [frame(PAGE, view("View", FULL, clickable=True), ASK)],
        [frame(PAGE, frame(ASK, clickable=True))],
        [view("DrawerLayout", FULL, PAGE, ASK)],
    ],
    ids=["window", "window-first", "scrim", "overlay", "drawer"],
)
def test_nothing_behind_a_dialog_or_a_drawer_is_kept(windows):
    assert labels(*windows) == ["Sure?", "Yes"]


def test_a_stacked_page_hides_the_one_below():
    detail = frame(text("Ann Lee", 60), text("Oslo", 800))
    assert labels(frame(PAGE, detail)) == ["Ann Lee", "Oslo"]


def test_drawing_order_decides_which_page_is_on_top():
    top = frame(text("Ann Lee", 60), text("Oslo", 800), drawing_order=2)
    assert labels(frame(top, frame(PAGE, drawing_order=1))) == ["Ann Lee", "Oslo"]


def test_a_layer_of_floating_buttons_hides_no_page():
    buttons = [
        view("ImageButton", (400, top, 490, top + 60), description=name, clickable=True)
        for name, top in (("Add", 200), ("Scan", 800))
    ]
    assert set(labels(frame(PAGE, frame(*buttons)))) == {*labels(PAGE), "Add", "Scan"}


def test_a_keyboard_cuts_off_what_it_lies_over_and_shows_no_keys():
    keys = [text(key, top, 0, 1000, clickable=True) for key, top in (("q", 248), ("z", 970))]
    keyboard = frame(*keys, bounds=(0, 40, 1000, 1000), package="com.android.inputmethod.latin")
    found = read(PAGE, keyboard)
    assert [e.label for e in found] == ["People", "Ann"]
    assert found[1].bounds == (0, 200, 1000, 248)


def test_a_bar_hides_the_rows_that_scroll_under_it():
    bar = frame(text("Home", 330, clickable=True), bounds=(0, 300, 1000, 420))
    assert labels(frame(people("Ann", "Bob"), bar)) == ["Ann", "Call Ann", "Home"]


def test_the_limits_are_reached_but_not_passed():
    node = text("Deep", 500)
    for _ in range(MAX_DEPTH - 1):
        node = frame(node)
    assert labels(node) == ["Deep"]
    with pytest.raises(InputError, match=f"limit of {MAX_DEPTH} levels"):
        read(frame(node))
    with pytest.raises(InputError, match="more views than the limit"):
        read(frame(*[Node()] * MAX_NODES))


def test_work_grows_in_step_with_the_number_of_views():
    def calls(count):
        rows = [row(n % 900, text(f"Row {n}", n % 900), clickable=True) for n in range(count)]
        with cProfile.Profile() as profile:
            assert read(view("ListView", FULL, *rows))
        return sum(entry.callcount for entry in profile.getstats())

    assert calls(4000) < 30 * calls(400)


SECRET = "hunter2"
WORDS = st.sampled_from(["", "", " ", "3", "Save", "a\nb", "\ue145", "设置"])
KINDS = ["View", "TextView", "EditText", "ListView", "Switch", "Spinner", "DrawerLayout", "Toolbar"]
FLAGS = ("clickable", "checkable", "enabled", "focusable", "scrollable", "selected", "heading")


def nodes(children):
    corners = [st.integers(-50, 600)] * 2 + [st.integers(300, 1100)] * 2
    shared = {"bounds": st.tuples(*corners), "children": children, "hint": WORDS}
    shared |= {flag: st.booleans() for flag in FLAGS}
    plain = st.builds(
        Node, class_name=st.sampled_from(KINDS), text=WORDS, description=WORDS, **shared
    )
    secret = st.builds(
        Node, text=st.just(SECRET), password=st.just(True), showing_hint=st.booleans(), **shared
    )
    return plain | secret


TREES = st.recursive(
    nodes(st.just(())), lambda inner: nodes(st.lists(inner, max_size=4).map(tuple)), max_leaves=12
)


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(st.lists(TREES, max_size=2))
def test_any_tree_gives_labelled_elements_on_the_screen_in_whole_rows(windows):
    found = read(*windows)
    for element in found:
        left, top, right, bottom = element.bounds
        assert element.label.strip()
        assert 0 <= left < right <= 1000
        assert 0 <= top < bottom <= 1000
        assert SECRET not in element.label + element.value
    rows = [number for number, _ in groupby(e.row for e in found) if number is not None]
    assert rows == list(range(len(rows)))
