"""The second mock, for recorded goals that inference gives no task."""

from dataclasses import replace

from phonebuddy.core.action import Action
from phonebuddy.reconstruct.build import VERBATIM, reconstruct
from phonebuddy.world import World, WorldEnvironment

FORM = """
version: 1
id: post
name: Post
tables: {letters: {rows: 0, columns: {to: first_name}}}
pages:
  start: {title: Post, body: [{button: Write, do: [go: form]}, {button: Help}]}
  form:
    title: A letter
    body:
      - {field: To, name: to}
      - {button: Send, do: [{insert: letters, values: {to: "{form.to}"}}, go: sent]}
  sent: {title: Thank you, body: [{button: Close, do: [back]}]}
templates:
  - id: write
    goals: ["In Post, write to {who}."]
    params: {who: {new: first_name}}
    expect: {changes: [{insert: letters, values: {to: "{who}"}}]}
    solver: [open: Post, tap: Write, fill: {field: To, text: "{who}"}, tap: Send]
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
