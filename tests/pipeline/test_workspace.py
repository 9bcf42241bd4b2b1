import ast
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import grimp
import pytest
from hatchling.builders.wheel import WheelBuilder

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_yaml
from phonebuddy.pipeline.preflight import checked_params
from phonebuddy.pipeline.workspace import create, profiles

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("profile", profiles())
def test_each_profile_gives_complete_parameters_and_names_its_pool(tmp_path, monkeypatch, profile):
    create(tmp_path, profile)
    monkeypatch.chdir(tmp_path)
    source = ROOT / ("params.yaml" if profile == "default" else f"profiles/{profile}.yaml")
    params = checked_params()
    assert params.pool.model_dump() == {"tasks": "goals", "suites": {}} | dict(
        read_yaml(source)["pool"]
    )
    assert params.uses_real == (profile not in ("mock_only", "vision"))


def test_a_folder_in_use_is_left_alone(tmp_path):
    (tmp_path / "params.yaml").write_text("mine")
    with pytest.raises(InputError, match="not empty"):
        create(tmp_path)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_bad_profile_is_refused_at_its_own_line_and_makes_nothing(tmp_path):
    (tmp_path / "mine.yaml").write_text("seed: 1\nrl:\n  updates: 0\n")
    with pytest.raises(InputError, match=r"mine\.yaml:3: rl\.updates"):
        create(tmp_path / "new", str(tmp_path / "mine.yaml"))
    with pytest.raises(InputError, match=r"no profile 'smok'.*smoke"):
        create(tmp_path / "new", "smok")
    assert not (tmp_path / "new").exists()


def test_a_wheel_makes_the_same_workspace_as_the_checkout(tmp_path, workspace):
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    code = "import sys; from phonebuddy.cli.main import main; sys.exit(main())"
    command = [sys.executable, "-c", code, "init", tmp_path / "new", "--profile", "smoke"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")}, check=True)

    def files(folder):
        found = {path.relative_to(folder): path for path in folder.rglob("*") if path.is_file()}
        return {name: path.read_bytes() for name, path in found.items() if name.parts[0] != ".git"}

    assert (tmp_path / "new/src/phonebuddy").resolve() == (tmp_path / "site/phonebuddy").resolve()
    assert (tmp_path / "new/src/tasks").resolve().is_relative_to((tmp_path / "site").resolve())
    assert files(tmp_path / "new") == files(workspace)
    subprocess.run(
        [sys.executable, "-c", code, "world", "list"],
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        check=True,
    )


def test_each_stage_depends_on_all_the_code_that_it_imports():
    graph = grimp.build_graph("phonebuddy", cache_dir=None, exclude_type_checking_imports=True)
    for name, stage in read_yaml(ROOT / "dvc.yaml")["stages"].items():
        listed = [path.removesuffix(".py") for path in stage.get("do", stage)["deps"]]
        imported = {
            f"{node.module}.{alias.name}"
            if f"{node.module}.{alias.name}" in graph.modules
            else node.module
            for node in ast.walk(ast.parse((ROOT / f"tasks/{name}.py").read_text()))
            if isinstance(node, ast.ImportFrom) and node.module.startswith("phonebuddy.")
            for alias in node.names
        }
        imported |= {up for module in imported for up in graph.find_upstream_modules(module)}
        paths = {Path("src", *module.split(".")) for module in imported - {"phonebuddy"}}
        assert f"tasks/{name}" in listed
        assert [path for path in paths if not any(map(path.is_relative_to, listed))] == [], name
