import json
import subprocess
from pathlib import Path

import pytest
from tracked import enter_empty_store

from phonebuddy.cli.main import main
from phonebuddy.pipeline import provenance, tracking

LOCK = "stages: {dataset: {outs: [{path: data/dataset, md5: %s.dir}]}}\n"


def git(*arguments):
    who = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    return subprocess.check_output(["git", *who, *arguments], text=True).strip()


@pytest.fixture(autouse=True)
def folder(tmp_path_factory, monkeypatch):
    folder = enter_empty_store(tmp_path_factory, monkeypatch)
    monkeypatch.setattr(provenance, "CHECKOUT", folder / "a wheel")
    git("init", "--quiet")
    for name in ("tasks/sft.py", "tasks/old.py", "params.yaml", ".dvc/config"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text("first\n")
    Path("dvc.lock").write_text(LOCK % "aaaa")
    return folder


def commit():
    git("add", "tasks", "params.yaml", "dvc.lock")
    git("commit", "--quiet", "-m", "Work")
    return git("rev-parse", "HEAD")


def train(recorded=True):
    tracker = tracking.Tracker("sft", "key", {}, "tiny", [Path("data/dataset")], Path("scratch"))
    for name, content in provenance.snapshot().items() if recorded else ():
        tracker.keep(name, content)
    return tracker._run


def way(capsys, run):
    assert main(["provenance", run, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


@pytest.mark.parametrize("committed", [True, False])
def test_the_commands_give_back_a_dirty_tree_and_no_other_file(capsys, committed):
    if committed:
        commit()
    Path("tasks/old.py").unlink()
    files = {"params.yaml": "seed: 7\n", "tasks/new one.py": "né\r\n", "dvc.lock": LOCK % "bbbb"}
    for name, text in (files | {"secret.env": "KEY=1"}).items():
        Path(name).write_bytes(text.encode())
    status = git("status", "--short", "tasks")
    run = train()
    assert git("status", "--short", "tasks") == status
    Path("params.yaml").write_text("later\n")

    found = way(capsys, run[:8])
    assert {"params.yaml", "tasks/new one.py"} <= set(found["changed"])
    assert "in no commit" in " ".join(found["notes"])
    assert ("was dirty" if committed else "had no commit") in " ".join(found["notes"])
    subprocess.run(" && ".join(found["commands"][:-2]), shell=True, check=True)  # less DVC's
    back = Path(found["folder"])
    assert {name: (back / name).read_bytes().decode() for name in files} == files
    assert sorted(path.name for path in (back / "tasks").iterdir()) == ["new one.py", "sft.py"]
    assert not (back / "secret.env").exists()


def test_the_data_is_found_in_the_later_commit_that_has_its_hashes(capsys):
    code = commit()
    Path("dvc.lock").write_text(LOCK % "bbbb")
    run, data = train(), commit()
    Path("dvc.lock").write_text(LOCK % "cccc")
    commit()
    found = way(capsys, run)
    assert (found["commit"], found["changed"], found["data_commit"]) == (code, [], data)
    assert "dirty" not in " ".join(found["notes"])


def test_a_run_without_a_record_does_not_pass_for_clean(capsys):
    code = commit()
    assert main(["provenance", train(recorded=False)]) == 0
    said = capsys.readouterr().out
    assert "may have been dirty" in said
    assert f"show {code}:dvc.lock" in said


@pytest.mark.parametrize("name", ["0123456789", "it's", ""])
def test_an_unknown_run_is_refused(capsys, name):
    assert main(["provenance", name]) == 2
    assert "has no runs whose id" in capsys.readouterr().err


def test_an_untracked_secret_beside_the_stages_stays_out_of_the_patch():
    for name in ("tasks/.env", "tasks/service-account.json", "tasks/key.pem"):
        Path(name).write_text("hunter2")
    Path("tasks/new.py").write_text("pass")
    patch = provenance.snapshot()["provenance/workspace.patch"]
    assert b"hunter2" not in patch
    assert b"tasks/new.py" in patch
