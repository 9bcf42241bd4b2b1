from dataclasses import replace

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Episode, Step
from phonebuddy.core.screen import Element, Screen
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.lab.accounts import HIDDEN
from phonebuddy.pipeline import paths, real
from phonebuddy.pipeline.preflight import read_params

BLANK = Episode("", "", "", "", "real", "single_app", "train", "new_values", 0, "", (), "success")


def test_only_successes_of_todays_training_templates_are_demonstrations(workspace):
    EpisodeStore(paths.COLLECTED).append(
        [
            replace(BLANK, id="kept", template="money.add_bill"),
            replace(BLANK, id="failed", template="money.add_bill", status="failure"),
            replace(BLANK, id="since held out", template="admin.set_email"),
            replace(BLANK, id="since renamed", template="admin.old_name"),
            replace(BLANK, id="for the checks to refuse", template="money.settle", split="test"),
        ]
    )
    assert [e.id for e in real.demonstrations(read_params())] == [
        "kept",
        "for the checks to refuse",
    ]


def test_bench_apps_widens_the_bench_but_not_what_is_explored(workspace, edit):
    assert real.app_names(read_params()) == ["Money", "Admin"]
    edit(workspace, {"bench.apps": ["money", "forum", "chef", "hub"]})
    params = read_params()
    assert real.app_names(params, held_out=False) == ["Money", "Chef", "Hub"]
    slices = {template.slice for template in real.suite(params).serving("test")}
    assert slices == {"single_app", "cross_app", "mini_app"}


def test_recordings_that_show_a_secret_are_left_out_aloud(workspace, capsys):
    screen = Screen("Money", (Element(HIDDEN, "text", (0, 0, 9, 9)),))
    steps = (Step(screen, Decision(Action("finish"))),)
    EpisodeStore(paths.COLLECTED).append([replace(BLANK, template="money.add_bill", steps=steps)])
    assert not list(real.demonstrations(read_params()))
    assert "Left out 1 recording in which" in capsys.readouterr().out
