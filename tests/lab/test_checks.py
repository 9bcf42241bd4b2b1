import sqlite3
from contextlib import closing

import pytest

from phonebuddy.core.errors import Fault
from phonebuddy.lab import hooks as hooks_module
from phonebuddy.lab.environment import LabPhone
from phonebuddy.policies.solver import DoNothing
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run

OPEN = {"id": "t", "goal": "Open Kith", "solver": [{"open": "Kith"}]}


def first(suite):
    return suite.tasks("train", [0])[0]


def test_solvers_pass_doing_nothing_fails_and_the_phone_is_left_clean(suite_of, lab):
    phone, device = lab(suite := suite_of())
    tasks = suite.tasks("train", [0, 0, 1])
    assert [e.status for e in demonstrate([phone], tasks)] == ["success"] * 9
    assert {e.status for e in run(DoNothing(), [phone], map(Job, tasks))} == {"failure"}
    assert (len(device.rows("contacts.people")), len(device.rows("vault.memos"))) == (5, 2)
    assert device.wiped == []


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"check": {"absent": "Nothing like this"}}, "passes before the first action"),
        ({"setup": [{"tap": "No such app"}]}, "the step `tap` can't find"),
        ({"inspect": [{"open": "Kit"}]}, "has no app 'Kit'"),
        ({"setup": [{"wipe": "Kit"}]}, "has no app 'Kit'"),
        ({"setup": [{"python": "hooks.py:boom"}]}, "hooks.py:boom raised KeyError"),
        ({"check": {"python": "hooks.py:vague"}}, "should return True or False"),
    ],
)
def test_a_broken_task_is_a_fault_and_is_not_held_against_the_phone(suite_of, lab, changes, reason):
    hooks = "def boom(context): {}['x']\ndef vague(context): return 'fine'"
    suite = suite_of(OPEN | {"check": {"screen": "Contacts"}} | changes, hooks=hooks)
    phone, _ = lab(suite)
    for _ in range(2):
        (episode,) = demonstrate([phone], [first(suite)])
        assert (episode.status, episode.steps) == ("fault", ())
        assert reason in episode.reasons[0]


def test_a_users_functions_set_up_check_and_clean_up(suite_of, lab, tmp_path):
    hooks = f"""
from pathlib import Path
def order(rng, split): return split + "-7"
def make(context): context.values["secret"] = "42"
def check(context): return context.answer == "x" and context.values["secret"] == "42"
def clean(context): Path({str(tmp_path / "cleaned")!r}).write_text(context.values["order"])
"""
    task = {
        "id": "t",
        "goal": "Look at {order}",
        "params": {"order": {"python": "hooks.py:order"}},
        "setup": [{"python": "hooks.py:make"}, {"wipe": "Kith"}],
        "check": {"python": "hooks.py:check"},
        "cleanup": [{"python": "hooks.py:clean"}],
        "solver": [{"answer": "x"}],
    }
    phone, device = lab(suite := suite_of(task, hooks=hooks))
    (episode,) = demonstrate([phone], [first(suite)])
    assert (episode.goal, episode.status, device.wiped) == ("Look at train-7", "success", ["Kith"])
    assert (tmp_path / "cleaned").read_text() == "train-7"


def database(folder, title):
    """As Android leaves one: the newest row is only in the write-ahead log."""
    with closing(sqlite3.connect(folder / "n.db")) as link:
        link.executescript("PRAGMA journal_mode=WAL; CREATE TABLE notes (title)")
        link.execute("INSERT INTO notes VALUES (?)", [title])
        link.commit()
        return {f"/sdcard/{name}": (folder / name).read_bytes() for name in ("n.db", "n.db-wal")}


@pytest.mark.parametrize(("written", "status"), [("O'Neil", "success"), ("Other", "failure")])
@pytest.mark.parametrize("kind", ["contains", "query"])
def test_a_pulled_file_or_database_decides(suite_of, lab, tmp_path, kind, written, status):
    file = {
        "contains": {"path": "/sdcard/n.txt", "contains": "{title}"},
        "query": {
            "path": "/sdcard/n.db",
            "query": "SELECT count(*) FROM notes WHERE title = :title",
        },
    }[kind]
    task = OPEN | {"params": {"title": {"choice": ["O'Neil"]}}, "check": {"file": file}}
    phone, device = lab(suite := suite_of(task))
    files = database(tmp_path, written) | {"/sdcard/n.txt": written.encode()}
    device.before_act = lambda action: action.name == "open_app" and device.files.update(files)
    (episode,) = demonstrate([phone], [first(suite)])
    assert episode.status == status


def test_a_rubric_task_is_left_to_the_judge_unless_a_rule_fails_it(suite_of, lab):
    checks = [[{"rubric": True}], [{"rubric": True}, {"screen": "Nothing like this"}]]
    suite = suite_of(*(OPEN | {"id": f"t{n}", "check": check} for n, check in enumerate(checks)))
    episodes = demonstrate([lab(suite)[0]], suite.tasks("train", [0]))
    assert [episode.status for episode in episodes] == ["unjudged", "failure"]


def test_what_a_fault_left_behind_is_cleaned_before_the_retry(suite_of, lab):
    phone, device = lab(suite := suite_of())

    def unplug_once(action):
        if len(device.phone.states()[1].get("contacts.people", ())) == 6:
            device.before_act = lambda action: None
            raise Fault("unplugged")

    device.before_act = unplug_once
    (episode,) = demonstrate([phone], [first(suite)])
    assert (episode.status, episode.faults, len(device.rows("contacts.people"))) == (
        "success",
        1,
        5,
    )


def test_what_an_interrupted_run_left_behind_is_cleaned_too(suite_of, lab):
    before, device = lab(suite := suite_of())
    (episode,) = demonstrate([before], [first(suite)])
    for step in episode.steps[:-1]:
        device.act(step.decision.action)
    assert len(device.rows("contacts.people")) == 6
    (episode,) = demonstrate([lab(suite, device)[0]], [first(suite)])
    assert (episode.status, episode.faults, len(device.rows("contacts.people"))) == (
        "success",
        0,
        5,
    )


def test_the_next_process_cleans_up_after_an_interrupted_one(suite_of, lab):
    before, device = lab(suite := suite_of())
    add, city, _ = suite.tasks("train", [0])
    before.start(city), before.close()
    assert len(device.rows("contacts.people")) == 6
    LabPhone(device, "phone-0", suite).start(add)
    assert len(device.rows("contacts.people")) == 5


def test_a_function_that_hangs_is_a_fault(suite_of, lab, monkeypatch):
    monkeypatch.setattr(hooks_module, "MAX_SECONDS", 0.01)
    task = OPEN | {"setup": [{"python": "hooks.py:hang"}]}
    suite = suite_of(task, hooks="import time\ndef hang(context): time.sleep(2)")
    with pytest.raises(Fault, match="did not return"):
        lab(suite)[0].start(first(suite))


def test_mending_a_check_makes_a_new_task(suite_of):
    old, new = (first(suite_of(OPEN | {"check": {"screen": label}})) for label in "ab")
    assert old.digest != new.digest


def test_a_phone_that_dies_while_it_is_inspected_gives_no_verdict(suite_of, lab):
    task = OPEN | {"inspect": [{"open": "Kith"}], "check": {"screen": "Nothing like this"}}
    phone, device = lab(suite := suite_of(task))
    phone.start(first(suite))

    def locked(task, answer):
        raise Fault("the phone is locked")

    device.before_act = lambda action: setattr(device, "verdict", locked)
    with pytest.raises(Fault, match="locked"):
        phone.verdict(first(suite), "")
