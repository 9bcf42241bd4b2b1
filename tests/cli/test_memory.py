"""`phonebuddy memory`, and the file behind it."""

import io
import json
import shutil
import stat
from contextlib import nullcontext
from pathlib import Path
from random import Random

import pytest

from phonebuddy.cli import run
from phonebuddy.cli.main import main
from phonebuddy.core.action import Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision
from phonebuddy.core.protocols import Capabilities
from phonebuddy.pipeline.paths import MEMORY, PARAMS
from phonebuddy.privacy.memory import MemoryFile
from phonebuddy.privacy.profile import MAX_FIELDS

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(ROOT / PARAMS, PARAMS)
    MEMORY.parent.mkdir()


@pytest.fixture
def shown(capsys):
    def show():
        capsys.readouterr()
        assert main(["memory", "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return show


def test_fields_are_set_viewed_edited_and_deleted(shown, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("+4420123\n"))
    assert main(["memory", "set", "phone"]) == 0
    assert main(["memory", "set", "Name", "Ada", "--level", "low"]) == 0
    MemoryFile(MEMORY).save("seat", "aisle")
    assert main(["memory", "set", "name", "Zoë"]) == main(["memory", "set", "seat", "window"]) == 0
    fields = {"low": {"Name": "Zoë"}, "high": {"phone": "+4420123"}, "saved": {"seat": "window"}}
    assert shown() == {"version": 1, **fields}
    assert stat.S_IMODE(MEMORY.stat().st_mode) == 0o600
    assert main(["memory", "delete", "PHONE"]) == 0
    assert "4420123" not in MEMORY.read_text()
    assert main(["memory", "delete", "phone"]) == 2
    assert main(["memory", "delete", "--all"]) == 0
    assert not MEMORY.exists()


def test_the_first_formats_sample_keeps_its_values_as_typed_and_its_comments(shown):
    shutil.copy(ROOT / "tests/formats/v1/memory.yaml", MEMORY)
    high = {"phone": "+44201234567", "birthday": "1990-04-12", "pin": "007"}
    assert shown()["high"] == high
    assert main(["memory", "set", "city", "Köln", "--level", "low"]) == 0
    assert (shown()["high"], shown()["saved"]) == (high, {"window seat": "no"})
    assert "# made up" in MEMORY.read_text()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("version: 2\n", "has format version 2"),
        ("low: {a: b}\n", "version"),
        ("version: 1\nhihg: {a: b}\n", ":2: hihg: unknown key"),
        ("version: 1\nlow: {a: [b]}\n", ":2: low.a"),
        ("version: 1\nlow: {Pin: a}\nhigh: {pin: b}\n", "two fields have the name 'pin'"),
        ("version: 1\nlow: {a: b\n", "not valid YAML"),
        ("- a\n", "should hold lines of"),
    ],
)
def test_a_faulty_file_is_named_and_left_alone_but_can_be_deleted(text, cause, capsys):
    MEMORY.write_text(text)
    assert main(["memory", "set", "a", "b"]) == 2
    assert cause in capsys.readouterr().err
    assert MEMORY.read_text() == text
    assert main(["memory", "delete", "--all"]) == 0


def test_limits_are_named(capsys):
    MEMORY.write_text("version: 1\nlow:\n" + "".join(f"  f{n}: a\n" for n in range(MAX_FIELDS)))
    for field, value, cause in [("f0", "a" * 301, "1 to 300"), ("new", "a", "200 fields")]:
        assert main(["memory", "set", field, value]) == 2
        assert cause in capsys.readouterr().err


def test_any_saved_text_comes_back_the_same_or_is_refused(capsys):
    rng, memory = Random(0), MemoryFile(MEMORY)
    bits = [
        *"#:-'\"{}[]&*!|>%@`\\ \n\t\ufeffé猫😀",
        "null",
        "1e3",
        "0x1",
        "<<",
        "=",
    ]
    for _ in range(150):
        value = "".join(rng.choices(bits, k=rng.randint(1, 4))).strip() or "~"
        name = rng.choice(["<<", "=", "007", "no", "a: b", "猫", "1990-04-12", "null"])
        memory.save(name, value)
        assert memory.read().saved[name] == value
    for value in ("\x1b[2J", "a\x85b", "\ud800"):
        assert main(["memory", "set", "note", value]) == 2
        assert "control character" in capsys.readouterr().err


def test_it_is_kept_only_where_git_and_dvc_ignore_it(capsys):
    for name in (".gitignore", ".dvcignore"):
        assert f"/{MEMORY.parent}" in (ROOT / name).read_text().replace("/\n", "\n").split()
    PARAMS.unlink()
    assert main(["memory", "set", "a", "b"]) == 2
    assert "workspace" in capsys.readouterr().err
    assert not MEMORY.exists()


class Curious:
    name, needs = "curious", Capabilities()
    script = (
        Call("permission", {"field": "pin"}).action,
        Call("profile", {"field": "name"}).action,
        Call("remember", {"field": "seat", "value": "aisle"}).action,
        Action("finish"),
    )

    def decide(self, observations):
        return [Decision(self.script[len(seen.history)]) for seen in observations]


def test_run_gives_an_agent_the_memory_only_with_its_flag_and_no_terminal_means_no(
    monkeypatch, capsys, shown
):
    monkeypatch.setattr(run, "policy_from", lambda *_: nullcontext(("curious", Curious())))
    MEMORY.write_text("version: 1\nlow: {name: Ada}\nhigh: {pin: 4711}\n")
    for folder in ("appium/apps", "data/suites"):
        shutil.copytree(ROOT / folder, folder)
    command = ["run", "Open Jot", "--phone", "world", "--json"]
    assert main(command) == 0
    assert "Ada" not in capsys.readouterr().out
    assert main([*command, "--memory"]) == 0
    steps = json.loads(capsys.readouterr().out)["steps"]
    assert [step.partition(" = ")[2] for step in steps] == ["denied", "Ada", "saved", ""]
    assert shown()["saved"] == {"seat": "aisle"}
    assert main([*command, "--memory", "--harness", "world"]) == 2
    assert "router: model" in capsys.readouterr().err
