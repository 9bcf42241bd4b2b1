"""The docs' examples work, their links lead somewhere, and they name the whole public surface."""

import argparse
import importlib
import re
import shlex
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest
from pydantic import BaseModel

from phonebuddy.cli.main import parser
from phonebuddy.core.files import load, read_yaml
from phonebuddy.core.settings import PromptFormat
from phonebuddy.harness.file import HarnessFile
from phonebuddy.lab.spec import TaskFile
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.workspace import create
from phonebuddy.reconstruct.corrections import Corrections
from phonebuddy.world import World

ROOT = Path(__file__).parents[1]
PAGES = {
    path.name: path.read_text("utf-8") for path in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
}
_BLOCK = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def blocks(language, page):
    return [body for kind, body in _BLOCK.findall(PAGES[page]) if kind == language]


def having(language):
    return sorted(page for page in PAGES if blocks(language, page))


def anchors(path):
    titles = re.findall(r"^#+ (.*)$", _BLOCK.sub("", path.read_text("utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", sorted(PAGES))
def test_every_link_leads_somewhere(page):
    here = ROOT / ("" if page == "README.md" else "docs") / page
    for target, anchor in re.findall(
        r"\]\((?!http)([^)#]*)#?([^)]*)\)", _BLOCK.sub("", PAGES[page])
    ):
        path = here.parent / target if target else here
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), f"{target}#{anchor}"


@pytest.mark.parametrize("page", having("sh"))
def test_every_command_is_one_that_the_program_takes(page):
    for line in "".join(blocks("sh", page)).replace("\\\n", "").splitlines():
        for command in re.findall(r"(?:^|&& |bin/)phonebuddy ([^&|>]*)", line):
            assert parser().parse_args(shlex.split(command, comments=True)).handler


@pytest.mark.parametrize(
    "page",
    [
        pytest.param(page, marks=pytest.mark.servers if page in ("android.md", "bench.md") else ())
        for page in having("python")
    ],
)
def test_a_pages_python_runs(page, tmp_path, request):
    code = "".join(blocks("python", page))
    (tmp_path / "appium").symlink_to(ROOT / "appium")
    if page == "android.md":
        serial = next(iter(request.getfixturevalue("stand_in").phones))
        code = code.replace('Path("logs")', f'Path("logs"), "{serial}"')
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()


@pytest.mark.parametrize("page", having("yaml"))
def test_a_pages_yaml_is_read_as_what_it_is(page, tmp_path):
    from phonebuddy.operations.settings import Settings
    from phonebuddy.privacy.profile import Profile

    readers = {
        "observation": lambda path: load(path, PromptFormat),
        "pages": lambda path: World.load([], [path]),
        "tasks": lambda path: load(path, TaskFile),
        "servers": lambda path: load(path, HarnessFile),
        "schedules": lambda path: load(path, Settings),
        "saved": lambda path: load(path, Profile),
        "apps": Corrections,
    }
    for number, body in enumerate(blocks("yaml", page)):
        (path := tmp_path / f"{number}.yaml").write_text(body, "utf-8")
        keys = set(read_yaml(path))
        if keys <= set(Params.model_fields):
            assert create(tmp_path / str(number), str(path)) == []
        elif keys & {"version", "observation"}:  # the others are parts of a file
            assert next(read for key, read in readers.items() if key in keys)(path)


def test_every_parameter_is_named():
    def models(kind):
        own = [kind] if isinstance(kind, type) and issubclass(kind, BaseModel) else []
        return own or [model for part in get_args(kind) for model in models(part)]

    table, section, named = (
        PAGES["parameters.md"].split("## Every key")[1].split("##")[0],
        "",
        set(),
    )
    for head, keys in re.findall(r"^\| (?:`(\w+)` )?\| (`.*?) \|", table, re.MULTILINE):
        section = head or section
        named |= {(section, key) for key in re.findall(r"`(\w+)`", keys)}
    wanted = set()
    for name, field in Params.model_fields.items():
        inner = [] if name == "endpoints" else models(field.annotation)
        wanted |= {(name, key) for model in inner for key in model.model_fields} or {("", name)}
    assert named == wanted


def test_every_command_flag_and_python_name_is_named():
    def flags(command):
        for action in command._actions:
            yield from (flag for flag in action.option_strings if flag not in ("-h", "--help"))
            if isinstance(action, argparse._SubParsersAction):
                yield from (flag for inner in action.choices.values() for flag in flags(inner))

    everything, api = "".join(PAGES.values()), PAGES["api.md"]
    (commands,) = parser()._subparsers._group_actions
    assert [name for name in commands.choices if f"`{name}`" not in api] == []
    assert {flag for flag in flags(parser()) if flag not in everything} == set()
    public = {
        (module, name)
        for module, names in re.findall(r"^\| `(phonebuddy[\w.]+)` \| (.*?) \|", api, re.MULTILINE)
        for name in re.findall(r"`(\w+)`", names)
    }
    assert all(hasattr(importlib.import_module(module), name) for module, name in public)
    imports = re.findall(r"^from (phonebuddy[\w.]+) import (.*)$", everything, re.MULTILINE)
    assert {(module, name) for module, names in imports for name in names.split(", ")} <= public
