"""From `app add` to a task that runs on the app and on its mock."""

import json
import runpy
from contextlib import closing

import pytest

from phonebuddy.cli.drafter import Drafter
from phonebuddy.cli.main import main
from phonebuddy.core.episode import Verdict
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.lab import ledger
from phonebuddy.pipeline import lab, mock, paths
from phonebuddy.pipeline.preflight import checked_params, read_params
from phonebuddy.policies.compact import parse_reply
from phonebuddy.rollout.arena import Arena
from phonebuddy.rollout.demonstrations import demonstrate
from stand_in.lab import BRISK
from web_app import Pets

OWN = paths.SUITES / "own.yaml"


@pytest.fixture
def pets(workspace, monkeypatch, tmp_path):
    monkeypatch.setenv(ledger.FOLDER_VARIABLE, str(tmp_path / "ledger"))
    with closing(Pets()) as server:
        assert main(["app", "add", "Pets", server.url]) == 0
        yield server


def do(drafter, *commands):
    for command in (*commands, "finish"):
        drafter.act(parse_reply(command, drafter._screen).action.to_json())
    return drafter.state()


def test_adding_an_app_moves_the_real_side_to_it_and_keeps_the_users_comments(pets):
    OWN.write_text(OWN.read_text() + "# mine\n")
    assert main(["app", "add", "Vets", "HTTP://LocalHost:80", "--split", "test"]) == 0
    params, text = read_params(), OWN.read_text()
    assert (params.real, params.collect.explore) == ("web", {"Pets": 300})
    apps = {name: (app.url, app.split) for name, app in lab.suite(params).apps.items()}
    assert apps == {"Pets": (pets.url, "train"), "Vets": ("http://localhost/", "test")}
    assert "# mine" in text
    assert "# Every stage checks" in paths.PARAMS.read_text()
    with pytest.raises(InputError, match="has no task yet"):
        checked_params()


def test_an_android_package_gets_a_file_beside_the_starter_suite(workspace):
    starter = (paths.SUITES / "android.yaml").read_bytes()
    assert main(["app", "add", "Notes", "com.example.notes"]) == 0
    params = read_params()
    assert (params.real, lab.suite(params).packages) == ("android", {"Notes": "com.example.notes"})
    assert (paths.SUITES / "android.yaml").read_bytes() == starter


@pytest.mark.parametrize(
    ("name", "where", "message"),
    [
        ("pets", "http://127.0.0.1:1", "has Pets already"),
        ("Again", "{url}other", "has that app already, as Pets"),
        ("Home", "http://127.0.0.1:1", "phone's own screens"),
        ("{x}", "http://127.0.0.1:1", "no braces"),
        ("A", "localhost:3000", "should be like https://"),
        ("A", "file:///etc/hosts", "should be like https://"),
        ("A", "http://me:hunter2@localhost/", "no password"),
        ("A", "http://a, MAP * b/", "should be like https://"),
        ("A", "notes", "like com.example.notes"),
        ("Wiki", "wiki.example.com", "has Pets, and can't train on both"),
    ],
)
def test_a_refused_app_changes_no_file(pets, capsys, name, where, message):
    before = OWN.read_bytes(), paths.PARAMS.read_bytes()
    assert main(["app", "add", name, where.format(url=pets.url)]) == 2
    assert message in (said := capsys.readouterr().err)
    assert "hunter2" not in said
    assert (OWN.read_bytes(), paths.PARAMS.read_bytes()) == before


def test_an_app_can_be_added_where_a_missing_file_asks_for_one(pets):
    OWN.unlink()
    with pytest.raises(InputError, match="phonebuddy app add"):
        read_params()
    assert main(["app", "add", "Pets", pets.url]) == 0
    assert list(lab.suite(read_params()).apps) == ["Pets"]


def test_an_android_app_does_not_join_a_file_of_web_apps(workspace, edit, pets, capsys):
    edit(workspace, {"android.tasks": str(OWN), "real": "bench", "collect.explore": {}})
    before = OWN.read_bytes(), paths.PARAMS.read_bytes()
    assert main(["app", "add", "Notes", "com.example.notes"]) == 2
    assert "share a file with Android" in capsys.readouterr().err
    assert (OWN.read_bytes(), paths.PARAMS.read_bytes()) == before


def test_setup_runs_before_the_first_task_is_recorded(workspace, edit, capsys):
    edit(workspace, {"android.server": "http://127.0.0.1:1", "android.phones": ["mine"]})
    assert main(["app", "add", "Notes", "com.example.notes"]) == 0
    assert main(["setup"]) == 0
    assert "phones: mine" in capsys.readouterr().out


class HomeScreen:
    """As the browser's, it has a held-out app only for a task of that app's split."""

    capabilities = Capabilities(elements=True)

    def start(self, task):
        self.apps = ["Pets", *["Vets"] * (task.split == "test")]
        self.front = HOME
        return self

    def observe(self):
        icons = (
            Element(name, "button", (0, 99 * n, 99, 99 * n + 90))
            for n, name in enumerate(self.apps)
        )
        return Screen(self.front, tuple(icons) if self.front == HOME else ())

    def act(self, action):
        name = self.apps[action.points[0][1] // 99] if action.points else action.text
        self.front = name if name in self.apps else HOME

    def verdict(self, task, answer):
        return Verdict(self.front == "Vets")


def test_a_task_can_be_drafted_on_a_held_out_app(pets):
    assert main(["app", "add", "Vets", "http://127.0.0.1:1", "--split", "test"]) == 0
    suite = lab.suite(read_params())
    drafter = Drafter(Arena("the web", suite, [HomeScreen()]), suite, ())
    drafter.start({"goal": "Open Vets."})
    drafter.confirm(do(drafter, "open Vets"))
    assert drafter.state()["outcome"].startswith("Saved as vets.")
    assert len(lab.suite(read_params()).serving("test")) == 1


@pytest.mark.servers
def test_one_demonstration_becomes_a_task_on_the_app_and_on_its_mock(pets, workspace, edit, capsys):
    with lab.arena(read_params()) as arena, closing(Drafter(arena, arena.suite, ())) as drafter:
        adding = ("tap Pets", "tap Add a pet", "tap Name")
        drafter.start({"goal": "In Pets, add a pet named Tom."})
        drafter.confirm(do(drafter, *adding, "type Tom", "tap Save"))
        assert "Again, the check of pets.add_pet" in drafter.state()["outcome"]
        assert not lab.suite(read_params()).templates

        pets.pets[:] = ["Rex"]
        drafter.start({"goal": "In Pets, add a pet named Tom."})
        do(drafter, *adding, "type Tom", "tap Save")
        drafter.record({"part": "cleanup"})
        drafter.confirm(do(drafter, "tap Pets", "tap Tom", "tap Delete"))
        assert drafter.state()["outcome"].startswith("Saved as pets.add_pet. It passed twice")
    assert pets.pets == ["Rex"]

    edit(workspace, {"collect.episodes": 2, "collect.explore": {}, "collect.detours": 0})
    for stage in ("collect", "reconstruct"):
        runpy.run_path(f"tasks/{stage}.py")["main"](checked_params())
    (rebuilt,) = mock.reconstructed()
    played = list(demonstrate(rebuilt.phones, rebuilt.suite.tasks("train", range(5))))
    assert {(e.template, e.status) for e in played} == {("rebuilt.pets.add_pet", "success")}
    assert len({episode.goal for episode in played}) > 2

    capsys.readouterr()
    assert main(["estimate", "--json"]) == 0
    estimate = json.loads(capsys.readouterr().out)
    episodes = {row["stage"]: row["episodes"] for row in estimate["stages"] if row["episodes"]}
    assert episodes == {
        "collect": 2,
        "rl@real": 8,
        "rl@real_mock": 4,
        "evaluate": 12,
        "baselines": 8,
    }
    assert (estimate["pace"]["steps"], estimate["blocked"]) == (6, {})
    assert 0 < estimate["phone_hours"][0] < estimate["phone_hours"][1]
    assert pets.pets == ["Rex"]


@pytest.mark.servers
def test_a_task_is_drafted_on_an_android_phone(workspace, edit, stand_in, monkeypatch, tmp_path):
    monkeypatch.setenv(ledger.FOLDER_VARIABLE, str(tmp_path / "ledger"))
    edit(workspace, {"android.server": stand_in.url, "android.patience": BRISK})
    assert main(["app", "add", "Kith", "org.phoneworld.contacts"]) == 0
    with lab.arena(read_params()) as arena, closing(Drafter(arena, arena.suite, ())) as drafter:
        drafter.start({"goal": "In Kith, add Abe Quux."})
        do(drafter, "open Kith", "tap New contact", "tap Name", "type Abe Quux", "tap Save")
        drafter.record({"part": "cleanup"})
        drafter.confirm(do(drafter, "open Kith", "tap Abe Quux", "tap Delete", "tap Confirm"))
        assert drafter.state()["outcome"].startswith("Saved as kith.add. It passed twice")
        assert "Quux" not in drafter.state()["outcome"]
