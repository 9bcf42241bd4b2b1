"""`phonebuddy run --harness`, with a scripted model at an endpoint."""

import json
from pathlib import Path

import pytest
from ruamel.yaml import YAML

from phonebuddy.cli.main import main
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.workspace import create
from stand_in.lab import BRISK

COMMANDS = """version: 1
commands:
  find:
    app: Kith
    link: "kith://people?name={name}&exact=1"
    takes: {name: text}
    effect: none
    says: ["Search Kith for {name}"]
  remind:
    app: Jot
    intent: org.phoneworld.REMIND
    extras: {text: "{text}", minutes: "{minutes}", quiet: true, level: 3}
    takes: {text: text, minutes: integer}
    effect: change
    says: ["In Jot, remind me of {text} in {minutes} minutes"]
  nothing: {app: Jot, intent: org.phoneworld.NOTHING, effect: change, says: [Do nothing in Jot]}
  wifi: {setting: wifi, takes: {state: [on, off]}, effect: change, says: ["Turn {state} Wi-Fi"]}
  fly: {setting: airplane_mode, takes: {state: [on]}, effect: change, says: ["Flight {state}"]}
  dark: {setting: dark_mode, takes: {state: [on, off]}, effect: change, says: ["Dark {state}"]}
"""


@pytest.fixture
def work(tmp_path, monkeypatch, chat_server):
    create(tmp_path / "work", "default")
    monkeypatch.chdir(tmp_path / "work")

    def work(goal, harness, *flags, replies=()):
        replies = iter(replies)
        url = chat_server(lambda request: next(replies)).url
        return main(["run", goal, "--harness", str(harness), "--model", "m", "--url", url, *flags])

    return work


def saved():
    return json.loads(Path("reports/run.json").read_text())


def test_it_prints_and_saves_the_trace_and_warns_of_an_unbacked_claim(work, capsys):
    goal = "Switch bold text on in Dial. Then tidy up Jot."
    assert not work(goal, "world", replies=["open Jot", "finish I deleted two notes."])
    assert [node["route"] for node in saved()["trace"]] == ["command", "gui"]
    assert saved()["trace"][1]["steps"][0]["did"] == "open Jot"
    printed = capsys.readouterr().out
    assert " 2. gui: Tidy up Jot.\n     3. open Jot\n" in printed
    assert "Warning: unbacked: the answer claims 'I deleted two notes'" in printed


@pytest.mark.parametrize(("flags", "outcome"), [([], "refused"), (["--allow", "send"], "allowed")])
def test_the_guard_is_on_in_phoneworld(work, cell, capsys, flags, outcome):
    goal = f'In Chirp, send "hi" to {cell("chat.friends", "name")}.'
    assert not work(goal, "world", "--json", *flags)
    assert json.loads(paths.GUARD_LOG.read_text())["outcome"] == outcome
    assert json.loads(capsys.readouterr().out)["trace"][0].get("result") == (
        "ok" if flags else None
    )


def test_a_crash_exits_with_3_and_keeps_the_trace(work, depot, capsys):
    assert work("Switch bold text on in Dial. Then upset the depot.", depot()) == 3
    assert "the MCP server depot failed in the tool crash" in capsys.readouterr().err
    assert [node["call"] for node in saved()["trace"]] == ["settings.bold", "depot.crash"]


def test_a_harness_that_does_not_fit_the_phone_is_refused(work, capsys):
    Path("own.yaml").write_text(COMMANDS)
    assert work("Open Jot", "own.yaml") == 2
    assert "`commands` need --phone android" in capsys.readouterr().err
    assert work("Open Jot", "world", "--phone", "bench") == work("Open Jot", "absent.yaml") == 2


@pytest.mark.servers
def test_commands_reach_android_through_the_real_driver(work, stand_in, vault_secrets):
    serial, phone = next(iter(stand_in.phones.items()))
    Path("data/suites/goals.csv").write_text(
        "goal,app,package,split\nOpen Kith,Kith,org.phoneworld.contacts,train\n"
        "Open Jot,Jot,org.phoneworld.notes,validation\n"
    )
    params = YAML().load(paths.PARAMS)
    params["android"].update(
        server=stand_in.url,
        phones=[serial],
        tasks="data/suites/goals.csv",
        patience=BRISK,
    )
    YAML().dump(params, paths.PARAMS)
    Path("own.yaml").write_text(COMMANDS)
    text = "Bo's tea; $(date) & more"
    goal = (
        f'Turn on Wi-Fi. Then flight on. Then dark on. Then in Jot, remind me of "{text}" in 5 '
        'minutes. Then search Kith for "A&B". Then begin a new one. Then do nothing in Jot.'
    )
    assert not work(goal, "own.yaml", "--phone", "android", replies=["tap New contact", "finish"])
    assert phone.switches == {"wifi_on": "1", "airplane_mode_on": "1", "night": "yes"}
    remind, find, _ = phone.intents
    assert remind == [
        *("-a", "org.phoneworld.REMIND", "-p", "org.phoneworld.notes", "--es", "text", text),
        *("--ei", "minutes", "5", "--ez", "quiet", "true", "--ei", "level", "3"),
    ]
    assert find[2:] == ["-d", "kith://people?name=A%26B&exact=1", "-p", "org.phoneworld.contacts"]
    assert phone.phone.place() == ("contacts", "new")
    assert saved()["trace"][-2]["result"] == "error: Jot does not take this link or intent"
