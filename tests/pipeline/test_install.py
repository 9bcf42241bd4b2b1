"""Installs outside the checkout. Every path has a space, and no environment is activated."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import PathDistribution, distribution
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from phonebuddy.system import extras

ROOT = Path(__file__).parents[2]
HEAVY = {"torch", "prefect", "mlflow", "dvc", "distributed", "pyarrow", "pandas"}


def call(folder, *command, code=0, **variables):
    """Both streams."""
    path = os.pathsep.join(
        one for one in os.get_exec_path() if Path(one).parent != Path(sys.prefix)
    )
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    # With no bytecode made for all of torch, an install takes a fraction of the time.
    env |= {"PATH": path, "PIP_NO_COMPILE": "0"} | variables
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == code, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done.stdout + done.stderr


def build(source, folder):
    (wheel,) = WheelBuilder(str(source)).build(directory=str(folder), versions=["standard"])
    return Path(wheel)


def needed(package, extra=""):
    """The names of all that pip would install with it."""
    found, waiting = set(), [(package, extra)]
    while waiting:
        package, extra = waiting.pop()
        for one in map(Requirement, package.requires or ()):
            if not one.marker or one.marker.evaluate({"extra": extra}):
                new = {(canonicalize_name(one.name), e) for e in ("", *one.extras)} - found
                found |= new
                waiting += [(distribution(name), e) for name, e in new]
    return {name for name, _ in found}


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    return build(ROOT, tmp_path_factory.mktemp("wheel") / "my dist")


@pytest.fixture(scope="module")
def metadata(wheel):
    return PathDistribution(next(p for p in zipfile.Path(wheel).iterdir() if "-info" in p.name))


@pytest.fixture(scope="module")
def install(wheel, metadata, tmp_path_factory):
    """An environment with the wheel and only what it declares, linked from this one."""

    def install(extra=""):
        venv = tmp_path_factory.mktemp("install") / "my env"
        call(ROOT, sys.executable, "-m", "venv", "--without-pip", venv)
        (site,) = venv.glob("lib/*/site-packages")
        for package in map(distribution, {"pip", *needed(metadata, extra)}):
            for top in {file.parts[0] for file in package.files} - {"..", "__pycache__"}:
                if not (site / top).exists():
                    (site / top).symlink_to(package.locate_file(top))
        call(venv, venv / "bin/python", "-m", "pip", "install", "--no-deps", "--no-index", wheel)
        return venv / "bin"

    return install


@pytest.fixture(scope="module")
def light(install):
    return install()


@pytest.fixture(scope="module")
def home(light):
    call(light.parents[1], light / "phonebuddy", "init", "my run", "--profile", "smoke")
    return light.parents[1] / "my run"


def test_the_wheel_installs_one_package_with_one_copy_of_each_stage(wheel):
    names = zipfile.ZipFile(wheel).namelist()
    assert {name.split("/")[0] for name in names if ".dist-info/" not in name} == {"phonebuddy"}
    assert [n for n in names if n.endswith("/rl.py")] == ["phonebuddy/template/tasks/rl.py"]


def test_the_base_is_light_and_the_lock_has_every_extra(metadata):
    assert not needed(metadata) & HEAVY
    assert not needed(metadata, "dask") & {"torch", "prefect", "mlflow"}
    lines = (ROOT / "requirements.lock").read_text().split()
    locked = {canonicalize_name(line.partition("==")[0]) for line in lines}
    named = (Requirement(one).name for one in metadata.requires)
    assert set(map(canonicalize_name, named)) <= locked
    assert needed(metadata, "all") >= HEAVY


def test_each_package_of_an_extra_is_found_under_its_own_name(metadata, monkeypatch):
    monkeypatch.setattr(extras, "distribution", lambda _: metadata)
    assert "great_expectations" in extras.packages("all")
    assert extras.lacking("all") == []


def test_phoneworld_and_the_phones_host_need_only_the_base(light, tmp_path):
    for command in (["--help"], ["world", "check", "--seeds", "1", "--with", "trolleo"]):
        call(tmp_path, light / "phonebuddy", *command)
    code = (
        "import importlib.util, gymnasium, phonebuddy.cli.play\n"
        "import phonebuddy.devices.android.server, phonebuddy.devices.android.environment\n"
        "assert not importlib.util.find_spec('torch')\n"
        "env = gymnasium.make('phonebuddy.world.gym:PhoneWorld-v0', apps=['trolleo'])\n"
        "env.reset(seed=1)"
    )
    call(tmp_path, light / "python", "-c", code)


@pytest.mark.parametrize(
    ("command", "extra"),
    [
        ("setup", "train"),
        ("run Add", "train"),
        ("doctor --train", "train"),
        ("ui", "ui"),
        ("report results.csv --out out", "data"),
        ("import trace --out out", "data"),
    ],
)
def test_a_command_names_its_extra_before_it_does_anything(light, home, wheel, command, extra):
    before = sorted(home.iterdir())
    said = call(home, light / "phonebuddy", *command.split(), code=2)
    assert f"needs the extra {extra}:" in said
    wanted = [str(light / "python"), "-m", "pip", "install", f"{wheel}[{extra}]"]
    assert shlex.split(said.partition("Run: ")[2]) == wanted
    assert sorted(home.iterdir()) == before


def test_init_a_stage_and_the_doctor_name_the_extra_for_training(light, home):
    said = call(home.parent, light / "phonebuddy", "init", "other")
    assert "`dvc repro` needs the extra train" in said
    assert ".venv/bin/dvc repro" in said
    assert "needs the extra train" in call(home, "sh", "tasks/run.sh", "collect", code=2)
    said = call(home, light / "phonebuddy", "doctor", code=1)
    assert "FAILED   python: `dvc repro` needs the extra train" in said
    assert "model: not checked without the extra train" in said
    assert "can't be checked" not in said


def test_a_scheduler_needs_dask_from_the_first_stage_on(install, tmp_path, edit):
    call(tmp_path, install("train") / "phonebuddy", "init", ".", "--profile", "smoke")
    edit(tmp_path, {"scheduler": "tcp://127.0.0.1:1"})
    assert "needs the extra dask" in call(tmp_path, "sh", "tasks/run.sh", "collect", code=2)


@pytest.mark.parametrize(
    ("origin", "wanted"),
    [
        (
            {"url": "ssh://git@host/a b", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            ["phonebuddy[dask] @ git+ssh://git@host/a%20b@abc"],
        ),
        (
            {"url": ROOT.as_uri(), "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            [f"phonebuddy[dask] @ git+file://localhost{ROOT.as_uri()[7:]}@abc"],
        ),
        ({"url": "https://host/a.whl"}, ["phonebuddy[dask] @ https://host/a.whl"]),
        ({"url": ROOT.as_uri(), "dir_info": {"editable": True}}, ["--editable", f"{ROOT}[dask]"]),
        ({"url": ROOT.as_uri(), "dir_info": {}}, [f"{ROOT}[dask]"]),
        ({"url": "file:///a/deleted.whl"}, ["absent>=2"]),
        ({}, ["absent>=2"]),
    ],
)
def test_the_command_never_asks_an_index_for_phonebuddy(tmp_path, monkeypatch, origin, wanted):
    (tmp_path / "METADATA").write_text("Name: phonebuddy\nRequires-Dist: absent>=2; extra=='dask'")
    (tmp_path / "direct_url.json").write_text(json.dumps(origin))
    monkeypatch.setattr(extras, "distribution", lambda _: PathDistribution(tmp_path))
    assert shlex.split(extras.install_command(["dask"]))[4:] == wanted


@pytest.mark.long
@pytest.mark.servers
@pytest.mark.parametrize("kind", ["wheel", "git"])
def test_a_real_install_runs_the_smoke_profile_and_follows_an_upgrade(tmp_path, kind):
    source, venv, home = (tmp_path / f"my {name}" for name in ("source", "env", "run"))
    for name in call(ROOT, "git", "ls-files", "-z", "-co", "--exclude-standard").split("\0"):
        if (ROOT / name).is_file():
            (source / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, source / name)
    locked = {"PIP_CONSTRAINT": (source / "requirements.lock").as_uri()}

    def release():
        if kind == "wheel":
            return build(source, tmp_path / "my dist")
        commit = "git -c user.name=test -c user.email=test@example.org commit -qm Release"
        call(source, "sh", "-c", f"git init -q && git add . && {commit}")
        return f"git+{source.as_uri()}"

    def pip(*arguments):
        call(tmp_path, venv / "bin/python", "-m", "pip", "install", *arguments, **locked)

    def repro():
        """The stages that ran, whether any process loaded torch, and all that was said."""
        said = call(home, ".venv/bin/dvc", "repro", PYTHONPROFILEIMPORTTIME="1")
        torch = bool(re.search(r"\| +torch$", said, re.M))
        return set(re.findall("Running stage '(.*)'", said)), torch, said

    call(tmp_path, sys.executable, "-m", "venv", venv)
    pip(first := release())
    home.mkdir()
    call(home, venv / "bin/phonebuddy", "init", ".", "--profile", "smoke")
    remedy = call(home, venv / "bin/phonebuddy", "setup", code=2).partition("Run: ")[2]
    call(home, "sh", "-c", remedy, **locked)
    call(home, venv / "bin/phonebuddy", "setup")
    ran, torch, _ = repro()
    assert (ran >= {"collect", "sft", "rl@real_mock", "compare"}, torch) == (True, True)
    assert "Real+Mock" in (home / "reports/index.html").read_text()
    assert "needs the extra ui" in call(home, venv / "bin/phonebuddy", "ui", code=2)

    pip("--force-reinstall", "--no-deps", first)
    assert repro()[:2] == (set(), False)

    for name, line in {
        "tasks/baselines.py": "print('The new baselines')",
        "src/phonebuddy/evaluation/report.py": "print('The new report')",
        "src/phonebuddy/cli/world.py": "# no stage runs this",
    }.items():
        with (source / name).open("a") as file:
            file.write(f"{line}\n")
    project = source / "pyproject.toml"
    project.write_text(re.sub('(?m)^version = ".*"', 'version = "99.0"', project.read_text()))
    pip("--upgrade", release())
    ran, _, said = repro()
    assert ran == {"baselines", "compare"}
    assert "The new baselines" in said
    assert "The new report" in said

    home = home.rename(tmp_path / "moved run")
    assert repro()[:2] == (set(), False)
    shutil.rmtree(venv)  # gigabytes, which pytest would keep
