"""The `collect` stage, with PhoneWorld in the place of real apps."""

import runpy
import shutil
from contextlib import nullcontext
from dataclasses import replace

import pytest
from recorded import episode, ids

from phonebuddy.cli.main import main
from phonebuddy.core.episode import MAY_HAVE_ACTED
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import mock, paths, real, recordings
from phonebuddy.pipeline.preflight import read_params
from phonebuddy.rollout.demonstrations import demonstrate
from stand_in import TASKS
from stand_in.lab import BRISK


@pytest.fixture
def collect(workspace, edit, monkeypatch):
    edit(workspace, {"pool.apps": ["contacts"], "collect.episodes": 2})
    monkeypatch.setattr(real, "arena", lambda params: nullcontext(mock.written(params.pool)))

    def collect(batch):
        edit(workspace, {"collect.batch": batch})
        runpy.run_path("tasks/collect.py")["main"](read_params())
        return list(EpisodeStore(paths.COLLECTED))

    return collect


def test_a_new_batch_adds_new_goals_and_the_same_batch_adds_nothing(collect):
    first = collect("monday")
    both = collect("tuesday")
    assert both[:2] == first
    assert len({one.goal for one in both}) == 4
    assert {one.seed for one in first}.isdisjoint(one.seed for one in both[2:])
    assert collect("tuesday") == both


def test_recordings_that_dvc_deleted_come_back_but_a_purged_one_does_not(collect):
    kept, private = collect("monday")
    assert main(["purge", private.id, "--yes"]) == 0
    assert collect("monday") == [kept]
    shutil.rmtree(paths.COLLECTED)
    assert collect("tuesday")[0] == kept
    assert EpisodeStore(paths.COLLECTED).image(kept.steps[-1].image)
    assert private.id not in ids(paths.COLLECTED)


def test_a_recording_comes_back_once_and_a_warning_that_it_may_have_acted_is_kept(workspace):
    fault = replace(episode("b"), status="fault", reasons=("unplugged",))
    acted = replace(fault, reasons=("unplugged", MAY_HAVE_ACTED))
    recordings.store().append([fault])
    for one in (episode("a"), episode("a"), acted):  # as when the main store's write is tried again
        EpisodeStore(paths.SPARE).append([one])
    assert [recordings.recover(), recordings.recover()] == [2, 0]
    assert list(EpisodeStore(paths.COLLECTED)) == [fault, acted, episode("a")]


def test_a_purged_mock_episode_is_not_made_again(workspace, edit):
    edit(workspace, {"pool.reconstructed_share": 0, "rollouts.episodes": 3})
    stage = runpy.run_path("tasks/rollouts.py")["main"]
    stage(read_params())
    private, *others = EpisodeStore(paths.ROLLOUTS)
    assert main(["purge", private.id, "--yes"]) == 0
    shutil.rmtree(paths.ROLLOUTS)
    stage(read_params())
    assert list(EpisodeStore(paths.ROLLOUTS)) == others


@pytest.mark.servers
@pytest.mark.long
def test_the_bench_records_the_pins_of_the_apps_that_an_episode_used(workspace, edit):
    edit(workspace, {"collect.episodes": 6})
    runpy.run_path("tasks/collect.py")["main"](read_params())
    lock = (paths.PINS / "apps/requirements.lock").read_text().split()
    packages = {"Money": "ihatemoney", "Admin": "django"}
    for one in EpisodeStore(paths.COLLECTED):
        assert set(dict(one.versions)) == {step.screen.app for step in one.steps} & set(packages)
        assert one.versions
        for app, pins in one.versions:
            assert pins.split()[0].startswith(f"{packages[app]}==")
            assert pins.split()[0] in lock


@pytest.mark.servers
def test_android_records_the_version_code_of_the_apps_that_an_episode_used(
    workspace, edit, vault_secrets, stand_in
):
    shutil.copy(TASKS, "data/suites/own.yaml")
    phones = {"android.server": stand_in.url, "android.phones": list(stand_in.phones)[:1]}
    brisk = {"android.patience": BRISK}
    edit(workspace, {"real": "android", "android.tasks": "data/suites/own.yaml"} | phones | brisk)
    with real.arena(read_params()) as arena:
        task = next(task for task in arena.tasks("train") if task.apps == ("Kith",))
        (one,) = demonstrate(arena.phones, [replace(task, max_steps=2)])
    assert one.versions == (("Kith", "org.phoneworld.contacts==1"),)


def test_a_failed_recording_is_not_played_again_and_the_user_hears_how_to(collect, capsys):
    first = collect("monday")
    assert "failed before" not in capsys.readouterr().out
    EpisodeStore(paths.COLLECTED).append([replace(first[0], status="failure")])
    assert len(collect("monday")) == 3
    assert "1 recording failed before" in capsys.readouterr().out
