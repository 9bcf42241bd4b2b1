from copy import deepcopy
from io import BytesIO
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from phonebuddy.core.action import SCROLLS, Action
from phonebuddy.core.screen import Element, Screen
from phonebuddy.reconstruct.canvas import blanked
from phonebuddy.reconstruct.layout import arrange
from phonebuddy.reconstruct.pieces import Piece, Shot
from phonebuddy.world import World
from phonebuddy.world.ink import parse_ink
from phonebuddy.world.phone import WorldPhone
from phonebuddy.world.placing import located
from phonebuddy.world.session import Installed
from phonebuddy.world.spec import AppSpec

DOWN = Action("scroll", SCROLLS["down"])
TITLE = Element("Account settings", "heading", (40, 40, 700, 100))
MENU = Element("More options", "button", (860, 40, 980, 100))
EMAIL = Element("ann@example.org", "text", (40, 200, 900, 260))
NAME = Element("Name", "field", (40, 400, 960, 470), "Annabel Lee")
UNLISTED = slice(700, 760)  # rows of the mock's screen


def shot_of(*elements, picture=None):
    return Shot(Screen("A", elements), picture)


def single(shot, element, **keys):
    return Piece({element.role: element.label} | keys, ((shot, (element,)),))


def singles(shot):
    return [single(shot, element) for element in shot.screen.elements]


def opened(page, pictures, names=()):
    tables = {"t": {"rows": len(names), "columns": {"name": {"const": ""}}}}
    spec = {"version": 1, "id": "a", "name": "A", "lines": 12, "tables": tables}
    app = AppSpec.model_validate(spec | {"pages": {"p": page}}).with_pictures(pictures)
    rows = {"a.t": {n: {"id": n, "name": name} for n, name in enumerate(names, 1)}}
    phone = WorldPhone(Installed({"a": app}), lambda _: rows)
    phone.act(Action("open_app", text="A"))
    return phone


def mock(pieces, shots, names=(), hide=None):
    return opened(arrange(pieces, shots, pictures := {}, hide), pictures, names)


def listed(screen):
    return [(element.role, element.label, element.bounds) for element in screen.elements]


def sharpness(pixels):
    return np.abs(np.diff(pixels.astype(int), axis=1)).max()


@pytest.fixture(scope="module")
def drawn():
    """A screen of another size and font, with an icon, and a dim text that it does not list."""
    image = Image.new("RGB", (720, 1280), "white")
    draw = ImageDraw.Draw(image)
    draw.rectangle((0, 0, 720, 140), "#c62828")
    draw.ellipse((642, 70, 682, 110), "#ffeb3b")
    for text, y, size, colour in [
        (TITLE.label, 70, 36, "white"),
        (EMAIL.label, 275, 30, "#1030c0"),
        (NAME.value, 540, 30, "black"),
        ("Call 555 0100 about the card", 760, 30, "#e4e4e4"),
    ]:
        draw.text((40, y), text, colour, ImageFont.load_default(size))
    image.save(file := BytesIO(), "PNG")
    return shot_of(TITLE, MENU, EMAIL, NAME, picture=file.getvalue())


def test_a_mock_of_a_screen_lists_the_same_and_looks_the_same():
    trial = World.load(["trolleo"]).start("trolleo.add")
    screen = trial.step(Action("open_app", text="Trolleo"))
    shot = Shot(screen, screen.screenshot())
    phone = mock(singles(shot), [shot])
    assert listed(phone.observe()) == listed(screen)
    assert np.abs(phone.frame().astype(int) - trial.frame()).mean() < 4


def test_text_is_erased_and_described_and_an_icon_is_kept(drawn):
    page = arrange(singles(drawn), [drawn], pictures := {})
    title, menu = page["header"][0]["strip"]
    assert parse_ink(title["ink"]).colour == "#ffffff"
    assert parse_ink(title["ink"]).size == pytest.approx(50, abs=5)
    assert menu["ink"] == "none"
    title["heading"] = ""
    frame = opened(page, pictures).frame()
    assert sharpness(frame[50:120, :400]) < 10
    assert frame[84, 496].tolist() == pytest.approx((255, 235, 59), abs=12)


def test_an_inputs_recorded_value_is_not_in_the_picture(drawn):
    assert sharpness(mock(singles(drawn), [drawn]).frame()[480:564]) < 10


def test_a_label_that_changes_is_drawn_even_over_an_icon(drawn):
    page = arrange([single(drawn, MENU, button="{today}")], [drawn], {})
    assert page["header"][0]["strip"][0]["ink"] != "none"


def test_hiding_leaves_no_text_in_the_pictures_but_keeps_icons(drawn):
    def hide(element):
        return "@" in element.label

    pieces = singles(drawn)[:2]
    assert sharpness(mock(pieces, [drawn]).frame()[UNLISTED]) > 12
    frame = mock(pieces, [drawn], hide=hide).frame()
    assert sharpness(frame[200:]) < 6
    assert sharpness(frame[60:110, 470:]) > 60
    plain, private = (np.asarray(Image.open(BytesIO(blanked(drawn, h)))) for h in (None, hide))
    assert sharpness(plain[96:125]) > 60 > 6 > sharpness(private[96:125])
    assert sharpness(private[280:305]) < 6
    assert sharpness(private[20:45, :180]) > 60


def test_arranging_is_repeatable_and_leaves_the_widgets_alone(drawn):
    pieces, first, second = singles(drawn), {}, {}
    widgets = deepcopy([piece.widget for piece in pieces])
    assert arrange(pieces, [drawn], first) == arrange(pieces, [drawn], second)
    assert first == second
    assert 0 < sum(map(len, first.values())) < 10_000
    assert [piece.widget for piece in pieces] == widgets


@pytest.mark.parametrize("picture", [None, b"", b"\xff\xd8 damaged"])
def test_without_a_picture_every_label_is_drawn(picture):
    shot = shot_of(TITLE, MENU, picture=picture)
    page = arrange(singles(shot), [shot], pictures := {})
    assert not pictures
    assert not any("ink" in cell for cell in page["header"][0]["strip"])
    assert listed(opened(page, pictures).observe()) == listed(shot.screen)
    assert Image.open(BytesIO(blanked(shot))).format == "JPEG"


def test_a_page_with_no_pieces_keeps_its_colours(drawn):
    assert mock([], []).observe().elements == ()
    assert mock([], [drawn]).frame()[10, 10].tolist() == pytest.approx((198, 40, 40), abs=4)


def _scrolled_list():
    tab, add = (
        Element("Shop", "button", (0, 900, 500, 1000)),
        Element("Add", "button", (800, 780, 950, 860)),
    )
    shots = []
    for offset in (0, 600):
        tops = {f"r{n}": 200 + 100 * n - offset for n in range(12)} | {"End": 1420 - offset}
        moving = [Element(name, "button", (0, y, 990, y + 80)) for name, y in tops.items()]
        shots.append(shot_of(TITLE, *(e for e in moving if 110 < e.bounds[1] <= 820), add, tab))
    rows = tuple((s, (e,)) for s in shots for e in s.screen.elements if e.label[0] == "r")
    pieces = [single(shots[0], TITLE), Piece({"list": "t", "cells": [{"button": "{name}"}]}, rows)]
    pieces += [single(shots[0], add), single(shots[0], tab)]
    return [*pieces, single(shots[1], shots[1].screen.elements[-3])], shots


def test_a_scrolled_page_scrolls_as_it_was_recorded():
    pieces, shots = _scrolled_list()
    phone = mock(pieces, shots, [f"r{n}" for n in range(12)])
    assert listed(phone.observe()) == listed(shots[0].screen)
    phone.act(DOWN)
    assert listed(phone.observe())[-9:] == listed(shots[1].screen)[1:]


def test_what_was_pinned_stays_when_the_list_empties():
    pieces, shots = _scrolled_list()
    assert listed(mock(pieces, shots).observe())[-2:] == listed(shots[0].screen)[-2:]


def test_rows_side_by_side_make_a_grid():
    corners = [(20 + 330 * (n % 3), 200 + 150 * (n // 3)) for n in range(5)]
    tiles = [Element(f"r{x}{y}", "button", (x, y, x + 300, y + 120)) for x, y in corners]
    shot = shot_of(*tiles)
    grid = Piece({"list": "t", "cells": [{"button": "{name}"}]}, tuple((shot, (t,)) for t in tiles))
    assert listed(mock([grid], [shot], [t.label for t in tiles]).observe()) == listed(shot.screen)


def test_a_control_from_another_visit_keeps_a_free_place_or_ends_the_body():
    free, clashing = (
        Element("Undo", "button", (40, 300, 400, 360)),
        Element("X", "button", NAME.bounds),
    )
    shot, other = shot_of(EMAIL, NAME), shot_of(free, clashing)
    found = {e.label: e for e in mock(singles(shot) + singles(other), [shot]).observe().elements}
    assert found["Undo"] == free
    assert found["X"].bounds[1] >= NAME.bounds[3]


def test_a_conditional_control_takes_its_picture_with_it(drawn):
    frames = [mock([single(drawn, MENU, **{"if": test})], [drawn]).frame() for test in "10"]
    assert frames[0][84, 496].tolist() == pytest.approx((255, 235, 59), abs=12)
    assert frames[1][84, 496].tolist() == pytest.approx((198, 40, 40), abs=6)


def _random_pieces(rng, picture):
    """Overlaps, empty bounds and irregular lists, on three screens and a stray one."""
    elements, plans = [[] for _ in range(4)], []

    def line(screen, labels):
        made = []
        for label in labels:
            x, y = (rng.choice([0, 500, 1000, *rng.sample(range(1000), 5)]) for _ in "xy")
            y = made[0].bounds[1] if made and rng.random() < 0.8 else y
            wide, tall = rng.choice([0, 90, 1000]), rng.choice([0, 30, 30, 60, 60, 900])
            made.append(Element(label, "button", (x, y, min(x + wide, 1000), min(y + tall, 1000))))
        elements[screen] += made
        return screen, tuple(made)

    def cell(label):
        return {"button": label, "do": [{"toast": f"{label}!"}]}

    for number in range(rng.randint(0, 12)):
        labels, screen = [f"b{number}.{n}" for n in range(rng.randint(1, 2))], rng.randrange(4)
        if rng.random() < 0.25:
            seen = [line(rng.choice([screen, screen, 1]), labels) for _ in range(rng.randint(1, 4))]
            plans.append(({"list": "t", "cells": [cell(f"{x}{{name}}") for x in labels]}, seen))
        else:
            widget = {"row": list(map(cell, labels))} if labels[1:] else cell(labels[0])
            plans.append((widget, [line(screen, labels)]))
    pinned = elements[0][: rng.randint(0, 3)]
    shots = [shot_of(*dict.fromkeys(own + pinned), picture=picture) for own in elements]
    pieces = [Piece(widget, tuple((shots[n], row) for n, row in seen)) for widget, seen in plans]
    return pieces, shots[: rng.randint(1, 3)]


@pytest.mark.parametrize("seed", range(40))
def test_every_piece_can_be_reached_and_tapped(drawn, seed):
    pieces, shots = _random_pieces(Random(seed), None if seed % 5 else drawn.picture)
    page = arrange(pieces, shots, pictures := {}, (lambda e: "1" in e.label) if seed % 2 else None)
    phone, pressed = opened(page, pictures, "xyz"), set()
    cells = [c for p in pieces for c in p.widget.get("cells") or p.widget.get("row") or [p.widget]]
    wanted = {cell["button"].format(name=name) for cell in cells for name in "xyz"}
    for _ in range(80):
        for element in phone.observe().elements:
            if element.interactive and element.label not in pressed:
                phone.act(Action("click", (element.centre,)))
                assert phone.observe().elements[-1].label == f"{element.label}!"
                pressed.add(element.label)
        phone.act(DOWN)
    assert pressed == wanted
    named = {w.backdrop for _, w, _ in located(phone._session.visit.sheet.spec)} - {None}
    assert named == set(pictures)
    assert phone.frame().any()
