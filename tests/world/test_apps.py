"""What the written apps promise, taken together."""

import re
from collections import Counter

import pytest

from phonebuddy.core.text import fold
from phonebuddy.core.values import digest
from phonebuddy.world import World
from phonebuddy.world.art.lettering import has_emoji, icon_names
from phonebuddy.world.loading import APPS
from phonebuddy.world.program import widgets_of
from phonebuddy.world.variety import shape


def _links(app, name, page):
    yield from (effect.go for widget in widgets_of(page) for effect in widget.do if effect.go)
    if any(tab.go == name for tab in app.tabs):
        yield from (tab.go for tab in app.tabs)
    if name == next(iter(app.pages)):
        yield from (link.go for link in app.drawer)


def page_graph(app):
    """The pages that each page leads to."""
    return {name: set(_links(app, name, page)) - {name} for name, page in app.pages.items()}


def unreachable(app):
    graph, found = page_graph(app), {next(iter(app.pages)), *filter(None, [app.receives])}
    for _ in graph:
        found = found.union(*(graph[page] for page in found))
    return set(graph) - found


def graph_signature(app):
    """The same for apps whose page graphs differ only in names (a Weisfeiler-Leman hash)."""
    graph = page_graph(app)
    marks = dict.fromkeys(graph, "")
    for _ in graph:
        marks = {
            page: digest(marks[page], sorted(marks[to] for to in graph[page])) for page in graph
        }
    return digest(sorted(marks.values()))


def test_there_are_forty_apps_and_eight_mini_apps_in_sixteen_domains(written):
    whole = [app for app in written.apps.values() if not app.host]
    assert len(whole) >= 40
    assert len(written.apps) - len(whole) >= 8
    assert len({app.domain for app in whole}) >= 16


def test_each_app_has_ten_reachable_pages_and_a_graph_of_its_own(written):
    apps = written.apps.values()
    assert [app.id for app in apps if len(app.pages) < 10 or unreachable(app)] == []
    assert len({graph_signature(app) for app in apps}) == len(apps)


def test_renaming_pages_does_not_disguise_a_page_graph(example):
    def signature(*edits):
        return graph_signature(World.load([], [example(*edits)]).apps["plants"])

    assert signature() == signature(("go: plant]", "go: one]"), ("  plant:\n", "  one:\n"))
    assert signature() != signature(("back, toast", "go: plants, toast"))


def test_templates_are_many_varied_and_worded_in_several_ways(written):
    templates = written.suite.templates
    slices = Counter(template.slice for template in templates)
    assert slices.total() >= 450
    assert slices["cross_app"] >= 100
    assert slices["mini_app"] >= 60
    assert len({shape(template, written.apps) for template in templates}) >= 80
    assert [t.id for t in templates if len(set(t.goals)) < 2] == []
    assert 5 <= sum(template.expect.decline for template in templates) < len(templates) / 10


def test_both_languages_have_the_same_templates_in_the_same_splits(written, chinese):
    def splits(world):
        return {template.id: world.suite.split_of(template) for template in world.suite.templates}

    assert splits(written) == splits(chinese)
    assert all(re.search("[一-龥]", goal) for t in chinese.suite.templates for goal in t.goals)


def test_held_out_apps_and_templates_stay_out_of_training(written):
    suite, phone = written.suite, written.for_split("train")
    assert len({(t.slice, suite.split_of(t)) for t in suite.templates}) == 3 * 3
    for split in ("train", "validation", "test"):
        installed = set(written.for_split(split).apps)
        assert all(installed.issuperset(t.apps) for t in suite.serving(split))
    assert {app.split for app in phone.apps.values()} == {"train"}
    assert len(phone.apps) <= len(written.apps) - 8


@pytest.mark.slow
def test_a_value_that_travels_is_seeded_and_never_in_the_goal(written):
    for template in written.only("across.").suite.templates:
        goals = [written.task(template.id, seed) for seed in range(3)]
        assert "a" not in {name for task in goals for name in task.values}
        for task in goals:
            carried = [text for c in task.expect.changes for text in c.mentions.values()]
            if template.id.split(".")[1] in ("enter", "copy", "share", "chain", "look_up"):
                values = filter(None, [*carried, task.expect.answer])
                assert not any(fold(value) in fold(task.goal) for value in values), task.id


@pytest.mark.slow
def test_the_quick_reader_and_the_strict_one_load_the_same_apps(written):
    strict = World.load([], [APPS])
    assert strict.apps == written.apps


def test_seeded_pictures_and_icons_are_in_the_fonts(written):
    for app in written.apps:
        for table, rows in written.suite.rows(app, "train", 0).items():
            for column, cell in ((c, str(v)) for row in rows.values() for c, v in row.items()):
                if len(cell.rstrip("\ufe0f")) == 1 and ord(cell[0]) > 0x1F000:
                    assert has_emoji(cell), (table, cell)
                assert column != "icon" or cell in icon_names() or has_emoji(cell), (table, cell)
