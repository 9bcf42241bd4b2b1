import sys
from dataclasses import replace
from pathlib import Path

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from phonebuddy.cli.desk import Desk
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.task import Task
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline.workspace import create
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.system.processes import LOOPBACK, Service, free_port
from phonebuddy.world import World, WorldEnvironment
from stand_in import VAULT

WORLD = World.load(["contacts"], [VAULT])
ARENA = Arena("mock", WORLD.suite, [WorldEnvironment(WORLD)])
FINISH = {"name": "finish", "arguments": {"text": ""}}


def test_a_success_is_kept_a_failure_is_not_and_a_later_sitting_goes_on(tmp_path):
    store, task = EpisodeStore(tmp_path), next(ARENA.tasks("train"))
    (solved,) = demonstrate([WorldEnvironment(WORLD)], [task])
    desk = Desk(ARENA.phones, ARENA.tasks("train"), store)
    desk.act(dict(FINISH))
    assert desk.state()["outcome"].startswith("Not kept: ")
    with pytest.raises(InputError, match="has ended"):
        desk.act(dict(FINISH))
    desk.start({"again": True})
    for step in solved.steps:
        desk.act(step.decision.action.to_json() | {"note": "to\nkeep"})
    (kept,) = store
    assert (kept.author, kept.status, kept.split) == ("person", "success", "train")
    assert [s.decision.action for s in kept.steps] == [s.decision.action for s in solved.steps]
    assert {s.decision.thought for s in kept.steps} == {"to keep"}
    assert all(store.image(step.image) for step in kept.steps)
    assert Desk(ARENA.phones, ARENA.tasks("train"), store).state()["goal"] != task.goal


def test_no_password_can_be_typed_and_a_free_goal_is_kept_on_the_persons_word(tmp_path):
    task = replace(Task.open_ended("Log in", "mock", 1), split="train")
    desk = Desk(ARENA.phones, iter([task]), store := EpisodeStore(tmp_path), ["hunter2"])
    desk.act({"name": "open_app", "arguments": {"package": "Vault"}})
    fields = {e.label: e for e in desk._attempt.seen.screen.elements}
    for label, text in (("User", "my hunter2"), ("Password", "unknown")):
        desk.act({"name": "click", "arguments": {"points": [list(fields[label].centre)]}})
        with pytest.raises(InputError, match="would store a password"):
            desk.act({"name": "type", "arguments": {"text": text}})
    desk.act(dict(FINISH))
    (kept,) = store
    assert [s.decision.action.name for s in kept.steps] == ["open_app", "click", "click", "finish"]
    assert kept.reasons == ("by the person's word",)


def test_an_episode_that_could_not_be_written_is_saved_at_the_next_task(tmp_path):
    task = replace(Task.open_ended("Look", "mock", 1), split="train")
    desk = Desk(ARENA.phones, iter([task, task]), store := EpisodeStore(tmp_path / "store"))
    store.folder.write_text("in the way")
    with pytest.raises(Fault, match="Not saved yet"):
        desk.act(dict(FINISH))
    store.folder.unlink()
    desk.start({})
    assert ([episode.goal for episode in store], desk.state()["kept"]) == (["Look"], 1)


@pytest.mark.servers
def test_a_person_drives_the_bench_in_the_browser(browser, tmp_path):
    def text(name):
        browser.execute_async_script("queue.then(arguments[0])")
        return browser.find_element("id", name).text

    create(folder := tmp_path / "workspace", "smoke")
    port, program = free_port(), Path(sys.executable).with_name("phonebuddy")
    command = [program, "demonstrate", "--goal", "Look at <b>Money</b>", "--port", str(port)]
    with Service("demonstrate", command, tmp_path / "log", cwd=folder) as service:
        service.wait_until_up(f"http://{LOOPBACK}:{port}/", 180)
        browser.get(f"http://{LOOPBACK}:{port}/")
        assert WebDriverWait(browser, 20).until(lambda _: text("goal")) == "Look at <b>Money</b>"
        for name, words in (("app", "Money\n"), ("note", "seen"), ("answer", "\n")):
            browser.find_element("id", name).send_keys(words)
        assert text("verdict") == "Kept, on your word."
        browser.save_screenshot(tmp_path / "page.png")
    (kept,) = EpisodeStore(folder / "data/imported/demonstrations")
    steps = [(step.screen.app, step.decision.thought) for step in kept.steps]
    assert steps == [("Home", ""), ("Money", "seen")]
