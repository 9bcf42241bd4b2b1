"""`real: android`, on the stand-in's phones, through the real DVC, Appium and UiAutomator2."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.errors import InputError
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.judge.prompts import WRITE_RUBRIC
from phonebuddy.lab import ledger
from phonebuddy.pipeline import exams, paths, real
from phonebuddy.pipeline.preflight import checked_params
from phonebuddy.pipeline.workspace import create
from phonebuddy.rollout.loop import Job
from stand_in import TASKS
from stand_in.lab import BRISK

OWN = {"real": "android", "android.tasks": "data/suites/own.yaml", "android.patience": BRISK}


@pytest.fixture
def own(workspace, edit, vault_secrets):
    shutil.copy(TASKS, workspace / "data/suites/own.yaml")
    (workspace / "data/suites/goals.csv").write_text(
        "goal,app,package,split\nOpen Kith,Kith,org.phoneworld.contacts,train\n"
        "Look at Kith,Kith,,validation\n"
    )
    edit(workspace, OWN)
    return workspace


def test_one_parameter_is_enough_for_the_starter_suite(workspace, edit):
    edit(workspace, {"real": "android"})
    assert real.app_names(checked_params())[:3] == ["Settings", "Contacts", "Clock"]
    edit(workspace, {"collect.explore": {"Clock": 5}})
    with pytest.raises(InputError, match="held-out app can't be explored"):
        checked_params()


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"android.tasks": "own.yaml"}, "move own.yaml to data/suites/"),
        ({"android.tasks": "data/suites/goals.csv"}, "only a judge can check"),
        ({"android.tasks": "data/suites/goals.csv", "judge": {"model": "m"}}, "has no solver"),
        ({"judge": {"model": "m", "key_env": "ABSENT_KEY"}}, "set the variable ABSENT_KEY"),
        ({"android.phones": ["a", "a"]}, "names a serial twice"),
        ({"android.server": "http://me:pw@127.0.0.1:1"}, "can't hold a password"),
        ({"android.server": "lab:4723"}, "URL should be like"),
        ({"android.patience": {"still": 3}}, "still <= reaction"),
    ],
)
def test_what_would_stop_a_run_later_is_refused_at_once(own, edit, changes, message):
    edit(own, changes)
    with pytest.raises(InputError, match=message):
        checked_params()


def test_test_goals_need_no_judge_since_people_can_review_them(own, edit):
    tasks = own / "data/suites/own.yaml"
    tasks.write_text(tasks.read_text() + "  - {id: look, goal: Look at Kith, split: validation}\n")
    assert real.suite(checked_params()).templates["look"].by_rubric


def test_a_scored_episode_is_kept_unless_its_apps_or_its_judges_mind_change(own, edit):
    def ids(changes):
        edit(own, changes)
        with exams.on_real(checked_params()) as exam:
            return {job.id("model") for job in exam.jobs}

    first = ids({"judge": {"model": "m"}})
    (own / "data/suites/notes.txt").write_text("another file")
    assert first == ids({"judge": {"model": "m", "timeout": 9}})
    assert first < ids({"evaluate.real_tasks": 9})
    assert first.isdisjoint(ids({"judge": {"model": "other"}}))
    assert first.isdisjoint(ids({"judge": {"model": "m"}, "android.apps": {"Clock": "org.a.b"}}))


@pytest.mark.servers
@pytest.mark.long
def test_the_whole_recipe_runs_on_android_phones(own, edit, stand_in):
    changes = {"collect.episodes": 6, "collect.explore": {"Kith": 6}, "evaluate.real_tasks": 2}
    edit(own, changes | {"rl.updates": 1, "android.server": stand_in.url})
    done = subprocess.run([Path(sys.executable).with_name("dvc"), "repro"], capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()

    collected = [episode.status for episode in EpisodeStore(paths.COLLECTED)]
    assert collected == ["success"] * 6 + ["unjudged"]
    assert all(phone.actions for phone in stand_in.phones.values())
    assert {path.stem for path in paths.RECONSTRUCTED.glob("*.yaml")} >= {"kith", "vault"}
    assert [len(list(EpisodeStore(paths.RL_EPISODES / b))) for b in ("real", "real_mock")] == [4, 2]
    metrics = json.loads((paths.REPORTS / "metrics.json").read_text())["real"]
    assert (list(metrics["checkpoints"]), metrics["faults"]) == (["sft", "real", "real_mock"], 0)
    page = (paths.REPORTS / "index.html").read_text()
    assert ("Android" in page, "Chromium" in page) == (True, False)

    stores = {shard.parent for shard in own.rglob("episodes-*.parquet")}
    written = [repr(list(EpisodeStore(store))).encode() for store in stores]
    written += [path.read_bytes() for path in own.rglob("*") if path.is_file()]
    assert not any(b"correct horse" in data for data in (*written, done.stdout, done.stderr))


@pytest.mark.servers
def test_a_teacher_works_a_sheet_of_goals_and_the_judge_checks_it(own, edit, stand_in, chat_server):
    from phonebuddy.judge import prompts
    from phonebuddy.models.connecting import connect
    from phonebuddy.policies.teacher import INSTRUCTIONS, Teacher

    def answer(request):
        if request.system == INSTRUCTIONS:
            return "finish" if "New contact" in request.text else "open Kith"
        if request.system == prompts.WRITE_RUBRIC:
            return "- Kith is open."
        return "Verdict: yes" if "New contact" in request.text else "Verdict: no"

    chat = {"model": "m", "url": chat_server(answer).url}
    changes = {"android.tasks": "data/suites/goals.csv", "android.server": stand_in.url}
    edit(own, changes | {"judge": chat, "collect.teacher": dict(chat)})
    params = checked_params()
    with real.arena(params) as arena, connect(params.collect.teacher) as teacher:
        (episode,) = arena.run(Teacher(teacher), [Job(next(arena.tasks("train")))])
    assert (episode.status, len(episode.steps)) == ("success", 2)
    assert episode.reasons[0].startswith("yes: ")


@pytest.mark.servers
@pytest.mark.parametrize(("flags", "left"), [([], 5), (["--allow", "delete"], 4)])
def test_run_stops_before_a_deletion_unless_it_is_allowed(
    own, edit, stand_in, chat_server, flags, left
):
    serial, phone = next(iter(stand_in.phones.items()))
    phone.launch("org.phoneworld.contacts")
    name = phone.phone.states()[1]["contacts.people"][1]["name"]
    replies = iter(["open Kith", f"tap {name}", "tap Delete", "tap Confirm", "finish"])
    server = chat_server(lambda request: next(replies))
    edit(own, {"android.server": stand_in.url, "android.phones": [serial]})
    assert not main(["run", "In Kith, tidy up", "--model", "m", "--url", server.url, *flags])
    assert len(phone.phone.states()[1]["contacts.people"]) == left
    outcomes = {json.loads(line)["outcome"] for line in paths.GUARD_LOG.read_text().splitlines()}
    assert outcomes == {"allowed" if flags else "refused"}
    assert ("the guard refused" in server.seen[-1].text) != bool(flags)


def test_phones_shows_a_parked_phone_and_releases_it(own, edit, capsys):
    edit(own, {"android.phones": [1234, "b"]})
    ledger.write(ledger.Record(serial="1234", parked=True, reason="a code"))
    main(["phones"])
    assert capsys.readouterr().out.splitlines()[1:] == ["b: in service"]
    assert main(["phones", "--release", "b"]) == 2
    main(["phones", "--release", "1234", "--json"])
    assert json.loads(capsys.readouterr().out) == {"phones": [{"serial": "1234", "problem": ""}]}


@pytest.mark.long
def test_a_tiny_qwen_goes_through_every_stage_with_the_paper_profile(
    tmp_path, monkeypatch, edit, vault_secrets, stand_in, chat_server
):
    """Only the model, the equipment and the counts are changed."""
    create(folder := tmp_path / "paper", "paper")
    monkeypatch.chdir(folder)
    shutil.copy(TASKS, "data/suites/own.yaml")
    judge = chat_server(lambda request: "- Done." if request.system == WRITE_RUBRIC else "no")
    equipment = OWN | {"android.server": stand_in.url, "judge.url": judge.url, "processes": 2}
    counts = {"collect.episodes": 4, "rollouts.episodes": 6, "sft.updates": 3, "rl.updates": 2}
    counts |= {"sft.packs_per_update": 2, "rl.groups": 2, "rl.group_size": 2, "rl.probe": 1}
    counts |= {"evaluate.real_tasks": 1, "evaluate.mock_tasks": 2}
    edit(folder, {"model.name": "tiny-qwen3_5", **equipment, **counts})
    done = subprocess.run([Path(sys.executable).with_name("dvc"), "repro"], capture_output=True)
    assert done.returncode == 0, (done.stdout + done.stderr).decode()

    metrics = json.loads(Path("reports/metrics.json").read_text())
    assert list(metrics["real"]["checkpoints"]) == ["sft", "real", "real_mock"]
    form = json.loads(Path("checkpoints/real_mock/prompt_format.json").read_text())
    assert (form["observation"], form["dialect"]) == ("screenshot", "json")
    assert all(step.image for e in EpisodeStore(paths.RL_EPISODES / "real") for step in e.steps)
