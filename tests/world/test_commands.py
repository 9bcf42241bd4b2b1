import argparse
import json

import pytest

from phonebuddy.cli.world import add_commands
from phonebuddy.core.errors import InputError
from phonebuddy.pipeline.suites import named


def world(*words):
    parser = argparse.ArgumentParser()
    add_commands(parser.add_subparsers())
    args = parser.parse_args(["world", *map(str, words)])
    return args.handler(args)


def test_list_counts_only_the_folders_apps(example, capsys):
    world("list", example().parent, "--json")
    assert json.loads(capsys.readouterr().out) == {
        "apps": 1,
        "mini_apps": 0,
        "domains": 1,
        "shapes": 2,
        "templates": {"single_app": 2, "cross_app": 0, "mini_app": 0},
        "suites": {"train": 2, "validation": 2, "test": 2},
    }


def test_templates_that_differ_only_in_app_and_field_are_one_shape(example, capsys):
    world("list", example(), "--with", "contacts", "--json")
    counts = json.loads(capsys.readouterr().out)
    # Updating, adding, deleting and reading.
    assert (counts["templates"]["single_app"], counts["shapes"]) == (8, 4)


def test_list_shows_each_app_and_template(capsys):
    world("list")
    assert {"Trolleo", "Hubbub", "trolleo.add"} <= set(capsys.readouterr().out.split())


def test_list_counts_the_other_suites_beside_the_splits(capsys):
    world("list", "--json")
    counts = json.loads(capsys.readouterr().out)["suites"]
    least = {"train": 1, "validation": 1, "test": 1, "harness": 124, "privacy": 300, "safety": 700}
    assert {name: min(counts[name], count) for name, count in least.items()} == least


def test_check_covers_the_other_suites_and_only_picks_among_them(capsys):
    template = named("safety").tasks("test")[0].template
    assert world("check", "--only", template, "--seeds", 1, "--language", "en", "--json") == 0
    found = json.loads(capsys.readouterr().out)
    assert found["suites"] == {"harness": 0, "privacy": 0, "safety": found["tasks"]}
    assert found["tasks"] > 0
    with pytest.raises(InputError, match="Change --only"):
        world("check", "--only", "no such template", "--language", "en")


def test_check_passes_a_sound_app(example, capsys):
    assert world("check", example(), "--seeds", 2, "--json") == 0
    counts = json.loads(capsys.readouterr().out)
    assert (counts["tasks"], counts["solver_failures"], counts["false_passes"]) == (4, 0, 0)


def test_check_fails_and_names_a_broken_solver(example, capsys):
    assert world("check", example(("tap: Save", "tap: Store")), "--seeds", 1) == 1
    out = capsys.readouterr().out
    assert "Solver failures: 1\n  plants.measure:train:0: " in out
    assert "'Store'" in out


def test_check_refuses_to_pass_on_nothing(example, tmp_path):
    with pytest.raises(InputError, match="holds no app"):
        world("check", tmp_path)
    with pytest.raises(InputError, match="Name a folder"):
        world("check", tmp_path / "absent")
    path = example()
    with pytest.raises(InputError, match="--seeds should be 1 or more"):
        world("check", path, "--seeds", 0)
    path.write_text(path.read_text().partition("templates:")[0])
    with pytest.raises(InputError, match="no task to check"):
        world("check", path)
