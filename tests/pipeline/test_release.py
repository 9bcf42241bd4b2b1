"""A workspace runs the installed release's stages, whichever release made it."""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_yaml
from phonebuddy.pipeline import release
from phonebuddy.pipeline.checkup import contents
from phonebuddy.pipeline.checkup.finding import attempt
from phonebuddy.pipeline.workspace import create

ROOT = Path(__file__).parents[2]
OWN_STAGE = "  mine:\n    cmd: exec sh tasks/run.sh mine  # why\n    deps: [tasks/mine.py]\n"


def deps(stage):
    found = read_yaml(Path("dvc.yaml"))["stages"][stage]
    return found.get("do", found)["deps"]


def replace(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new, 1))


def run(stage):
    return subprocess.run(["sh", "tasks/run.sh", stage], capture_output=True, text=True)


def test_each_stage_runs_and_depends_on_the_releases_one_copy(workspace):
    for name in read_yaml(ROOT / "dvc.yaml")["stages"]:
        assert Path(f"src/tasks/{name}.py").samefile(ROOT / f"tasks/{name}.py")
        assert {f"tasks/{name}.py", f"src/tasks/{name}.py"} <= set(deps(name))
        assert not Path(f"tasks/{name}.py").samefile(ROOT / f"tasks/{name}.py")
    called = runpy.run_path("tasks/rollouts.py")["main"]
    assert Path(called.__code__.co_filename).samefile(ROOT / "tasks/rollouts.py")
    assert subprocess.run(["git", "check-ignore", "-q", "src/tasks"]).returncode == 0


def test_a_stage_can_be_added_or_taken_over_and_handed_back(workspace):
    for name in ("mine", "sft"):
        Path(f"tasks/{name}.py").write_text(f"def main(params): print('{name}', params.model.name)")
    assert run("mine").stdout == "mine tiny\n"
    Path("src/tasks").unlink()
    assert create(Path()) == ["src/tasks"]
    assert run("sft").stdout == "sft tiny\n"
    assert "no upgrade reaches tasks/sft.py." in attempt("stages", contents.stages).detail
    Path("tasks/sft.py").unlink()
    assert create(Path()) == ["tasks/sft.py"]
    assert attempt("stages", contents.stages).status == "ok"


def test_a_stale_copy_of_a_stage_is_refused_with_the_way_back(workspace):
    Path("tasks/sft.py").write_text("from phonebuddy.pipeline.paths import RENAMED")
    done = run("sft")
    assert (done.returncode, "Traceback" in done.stderr) == (2, False)
    assert "delete it to follow the release" in done.stderr


def test_init_brings_an_older_dvc_yaml_up_to_date_and_keeps_the_users_lines(workspace):
    replace("dvc.yaml", "\nplots:", f"{OWN_STAGE}\nplots:")
    Path("tasks/mine.py").write_text("def main(params): pass")
    wanted = set(deps("collect"))
    replace("dvc.yaml", "src/phonebuddy/lab\n", "data/mine\n")
    assert "runs src/phonebuddy/lab, but does not depend on it" in run("mine").stderr
    replace("dvc.yaml", "src/phonebuddy/judge\n", "src/phonebuddy/jury\n")
    assert "lists src/phonebuddy/jury" in attempt("stages", contents.stages).detail
    assert create(Path()) == ["dvc.yaml"]
    assert set(deps("collect")) == wanted | {"data/mine"}
    assert OWN_STAGE in Path("dvc.yaml").read_text()
    assert release.drift(Path()) is None


def test_a_workspace_with_copies_of_the_stages_runs_on_and_can_follow_the_release(workspace):
    new = {name: set(deps(name)) for name in read_yaml(ROOT / "dvc.yaml")["stages"]}
    Path("src/tasks").unlink()
    shutil.copytree(ROOT / "tasks", "tasks", dirs_exist_ok=True)
    shutil.copy(ROOT / "dvc.yaml", ".")
    Path("tasks/mine.py").write_text("def main(params): pass")
    assert (done := run("mine")).returncode == 0
    assert "warning" not in done.stderr
    shutil.rmtree("tasks")
    create(Path())
    assert {name: set(deps(name)) for name in new} == new


def test_init_points_a_workspace_of_another_install_at_this_one(workspace, tmp_path, capsys):
    for link, target in {".venv": tmp_path, "src/phonebuddy": tmp_path, "src/tasks": "/no"}.items():
        Path(link).unlink()
        Path(link).symlink_to(target)
    done = run("sft")
    assert (done.returncode, "phonebuddy init ." in done.stderr) == (2, True)
    assert main(["init", "."]) == 0
    assert "Updated .venv, src/phonebuddy, src/tasks in" in capsys.readouterr().out
    assert Path(".venv").samefile(sys.prefix)
    assert Path("src/phonebuddy").samefile(release.LIBRARY)


def test_a_folder_with_another_environment_is_left_alone(tmp_path):
    (tmp_path / ".venv").mkdir()
    with pytest.raises(InputError, match=r"its own \.venv"):
        create(tmp_path)
    assert list(tmp_path.iterdir()) == [tmp_path / ".venv"]


def test_a_checkout_keeps_its_own_stages(tmp_path):
    (tmp_path / "src/phonebuddy").mkdir(parents=True)
    shutil.copy(ROOT / "dvc.yaml", tmp_path)
    assert create(tmp_path) == [".venv"]
    assert (tmp_path / "dvc.yaml").read_bytes() == (ROOT / "dvc.yaml").read_bytes()
