"""The second mock, for recorded goals that inference gives no task."""

from dataclasses import replace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.screen import HOME, Screen
from phonebuddy.reconstruct import specs
from phonebuddy.reconstruct.build import VERBATIM, reconstruct
from phonebuddy.world import World, WorldEnvironment

# The goal names a row that the write does not depend on, so the main mock lifts no task.
FORM = """
version: 1
id: post
name: Post
tables:
  letters: {rows: 0, columns: {to: first_name}}
  boxes: {rows: 4, columns: {name: city}}
pages:
  start: {title: Post, body: [{list: boxes, title: "{name}", do: [go: box]}, {button: Help}]}
  box: {title: "{name}", table: boxes, body: [{button: Write, do: [go: form]}]}
  form:
    title: A letter
    body:
      - {field: To, name: to}
      - {button: Send, do: [{insert: letters, values: {to: "{form.to}"}}, go: sent]}
  sent: {title: Thank you, body: [{button: Close, do: [back]}]}
templates:
  - id: write
    goals: ["In Post, from {box.name}, write to {who}."]
    params: {who: {new: first_name}, box: {row: boxes}}
    expect: {changes: [{insert: letters, values: {to: "{who}"}}]}
    solver:
      [open: Post, tap: "{box.name}", tap: Write, fill: {field: To, text: "{who}"}, tap: Send]
"""


def test_a_value_that_no_screen_shows_again_is_still_practised_and_checked(record, tmp_path):
    (tmp_path / "post.yaml").write_text(FORM)
    recorded = record(World.load([], [tmp_path / "post.yaml"]), 3)
    built = reconstruct(recorded, tmp_path / "out")
    assert (built.tasks, built.verbatim_tasks, built.dropped) == (0, 1, ())
    world = World.load([], [tmp_path / "out" / VERBATIM])
    played = record(world, 5, "validation")
    assert {episode.status for episode in played} == {"success"}
    assert {e.goal for e in played}.isdisjoint(e.goal for e in recorded)

    phone = (environment := WorldEnvironment(world)).start(
        task := world.suite.tasks("validation", [0])[0]
    )
    for action in (step.decision.action for step in played[0].steps[:-1]):
        phone.act(Action("type", text="Another") if action.name == "type" else action)
    assert not environment.verdict(task, "").success

    reconstruct([replace(e, goal="", status="unjudged") for e in recorded], tmp_path / "out")
    assert not list((tmp_path / "out" / VERBATIM).glob("*.yaml"))


@pytest.fixture
def letters(record, tmp_path):
    def letters(spec=FORM):
        (tmp_path / "post.yaml").write_text(spec)
        return record(World.load([], [tmp_path / "post.yaml"]), 3)

    return letters


def test_a_form_that_needs_no_row_is_kept_in_the_main_mock(letters, record, tmp_path):
    spec = FORM.replace("from {box.name}, ", "").replace('tap: "{box.name}", ', "")
    spec = spec.replace("{button: Help}", "{button: Write, do: [go: form]}")
    built = reconstruct(letters(spec), tmp_path / "out")
    assert (built.tasks, built.verbatim_tasks) == (1, 0)
    assert {e.status for e in record(World.load([], [tmp_path / "out"]), 3)} == {"success"}


def templates(folder):
    return World.load([], [folder / VERBATIM]).suite.templates


def test_inputs_whose_labels_make_one_name_are_each_checked(letters, tmp_path):
    spec = FORM.replace("{field: To, name: to}", "{field: To 1, name: to}\n      - {field: To 2}")
    spec = spec.replace("fill: {field: To,", "fill: {field: To 2, text: Oslo}, fill: {field: To 1,")
    reconstruct(letters(spec.replace("{who}.", "{who} in Oslo.")), tmp_path / "out")
    (template,) = templates(tmp_path / "out")
    assert len(template.expect.changes[0].values) == 2


def test_a_failure_in_it_leaves_the_main_mock(letters, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(specs, "kept_forms", lambda app, _: 1 / 0 if app.verbatim else {})
    assert reconstruct(letters(), tmp_path / "out").dropped == ("post.write",)
    assert list(World.load([], [tmp_path / "out"]).apps) == ["post"]
    assert "as-recorded is left out" in caplog.text


def test_a_form_that_leaves_the_app_is_no_failure(letters, tmp_path, caplog):
    episode = letters()[0]
    *steps, last = episode.steps
    left = replace(
        episode, steps=(*steps, replace(last, screen=Screen(HOME, last.screen.elements)))
    )
    assert reconstruct([left], tmp_path / "out").dropped == ("post.write",)
    assert not caplog.text


def test_corrections_rename_its_apps_and_drop_its_tasks_by_the_main_ids(letters, tmp_path):
    (first, *more), fixes = letters(), tmp_path / "fixes.yaml"
    recorded = [first, *(replace(e, template="post.write_2") for e in more)]
    fix = "{merge: {name: Mail}, drop_tasks: [rebuilt.post.write]}"
    fixes.write_text(f"version: 1\napps: {{post: {fix}}}")
    reconstruct(recorded, tmp_path / "out", corrections=fixes)
    (template,) = templates(tmp_path / "out")
    assert (template.id, template.solver[0].open) == ("rebuilt.post.write_2", "Mail")


def test_it_is_scrubbed_too(letters, tmp_path):
    recorded = letters(FORM.replace("Thank you", "Ask ann@corp.io"))
    assert reconstruct(recorded, tmp_path / "out", scrub=True).verbatim_tasks == 1
    assert "ann@corp.io" not in (tmp_path / "out" / VERBATIM / "post.yaml").read_text()
