"""An app that is reached only through another, and a row that is reached only through its list."""

from dataclasses import replace
from pathlib import Path

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.reconstruct.build import reconstruct
from phonebuddy.world import World

MALL, ROTA = (Path(__file__).parent / f"{name}.yaml" for name in ("mall", "rota"))


@pytest.fixture(scope="module")
def recorded(record):
    return record(World.load([], [MALL, ROTA]), 12)


def test_a_mini_app_is_rebuilt_behind_its_host_with_its_task(recorded, record, hand, tmp_path):
    assert reconstruct(recorded, tmp_path).dropped == ()
    world = World.load([], [tmp_path])
    assert {app.id: app.host for app in world.apps.values()} == {"mall": None, "rota": "mall"}
    assert "Teams" not in hand(world, "Rota").labels
    played = record(world, 20, "validation")
    assert {(e.slice, e.status) for e in played} == {("mini_app", "success")}


def test_a_delete_that_no_screen_confirmed_is_not_taken_for_a_visit(recorded, tmp_path):
    def unconfirmed(episode):
        *steps, deleting, last = episode.steps
        return replace(episode, steps=(*steps, deleting, replace(last, screen=deleting.screen)))

    vague = [replace(unconfirmed(episode), goal="Delete someone.") for episode in recorded]
    assert reconstruct(vague, tmp_path).dropped == ("rota.drop",)


def test_a_button_that_opens_an_absent_app_is_refused():
    with pytest.raises(InputError, match="opens the app 'rota', which is not loaded"):
        World.load([], [MALL])


def test_a_delete_is_known_from_its_goal_where_the_next_list_is_stale(recorded, tmp_path):
    def stale(episode):
        *steps, listing, deleting, last = episode.steps
        return replace(
            episode, steps=(*steps, listing, deleting, replace(last, screen=listing.screen))
        )

    assert reconstruct(list(map(stale, recorded)), tmp_path).dropped == ()
    (template,) = World.load([], [tmp_path]).suite.templates
    assert [change.kind for change in template.expect.changes] == ["delete"]
