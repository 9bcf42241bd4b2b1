import json
import os
import subprocess
import sys
from itertools import count
from pathlib import Path
from shutil import copytree

import pytest
from recorded import episode, ids

from phonebuddy.cli.main import main
from phonebuddy.core.writing import fingerprint
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths, recordings
from phonebuddy.system.locks import alone

SCORED = paths.EVALUATION_EPISODES / "sft"


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    (folder := tmp_path / "first").mkdir()
    monkeypatch.chdir(folder)
    paths.PARAMS.touch()
    store = recordings.store()
    store.append([episode("a"), episode("b", "Zoë  Private")])
    store.append([episode("c", goal="Pay ZOË PRIVATE")])
    store.append([episode("d", versions=(("Money", "ihatemoney==7"),))])
    EpisodeStore(SCORED).append([episode("e", reasons=("zoë private is left",)), episode("f")])
    paths.EXCLUDED.write_text("episode;who;reason\nz;ann;=odd\nb;bob;slow\n")


def said(capsys, *arguments):
    assert main([*arguments, "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def check_purged():
    for folder, left in ((paths.COLLECTED, "ad"), (paths.SPARE, "ad"), (SCORED, "f")):
        store, wanted = EpisodeStore(folder), ["home", *(f"shot-{name}" for name in left)]
        assert ids(folder) == list(left)
        assert {key: store.image(key).decode() for key in store.images()} == {k: k for k in wanted}
    assert excluded.purged() == set("bce")


def test_episodes_are_listed_with_their_ids_and_found_by_their_text(capsys):
    found = said(capsys, "episodes", "--store", str(paths.COLLECTED))["episodes"]
    assert [(row["id"], row["excluded"]) for row in found] == [(k, k == "b") for k in "abcd"]
    assert found[3]["versions"] == {"Money": "ihatemoney==7"}
    found = said(capsys, "episodes", "--containing", "zoë private")["episodes"]
    assert [row["id"] for row in found] == list("bce")


def test_a_listing_whose_reader_has_left_ends_quietly():
    command = [Path(sys.executable).with_name("phonebuddy"), "episodes"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


def test_without_yes_it_only_shows_what_would_go(capsys):
    before = fingerprint([Path()])
    found = said(capsys, "purge", "f", "--containing", "pay zoë")
    assert found["episodes"] == {"c": [str(paths.COLLECTED), str(paths.SPARE)], "f": [str(SCORED)]}
    assert (found["screenshots"], found["shared_screenshots"], found["removed"]) == (2, 1, False)
    assert fingerprint([Path()]) == before


def test_episodes_and_their_own_screenshots_leave_every_store_and_join_the_list(capsys):
    (journal := paths.SCRATCH / "training/real/episodes").mkdir(parents=True)
    for leftover in (
        journal / "c.pickle",
        journal / "a.pickle",
        SCORED / ".images-1.parquet.7.tmp",
    ):
        leftover.touch()
    found = said(capsys, "purge", "--containing", "Zoë Private", "--yes")
    check_purged()
    assert [path.name for path in (*journal.iterdir(), *SCORED.glob(".*"))] == ["a.pickle"]
    assert paths.EXCLUDED.read_text().splitlines() == [
        "episode,reason,who",
        "z,'=odd,ann",
        "b,purged: slow,bob",
        "c,purged,",
        "e,purged,",
    ]
    assert {"DVC's cache", "MLflow", "Unfinished training"} <= set(found["copies"])
    assert "The judge's cache" not in found["copies"]


def test_a_shard_added_after_a_purge_still_comes_last():
    assert main(["purge", "a", "b", "c", "--yes"]) == 0
    EpisodeStore(paths.COLLECTED).append([episode("new")])
    assert ids(paths.COLLECTED) == ["d", "new"]


@pytest.mark.parametrize(
    "named",
    [pytest.param(["b", "c", "e"], marks=pytest.mark.long), ["--containing", "zoë private"]],
)
def test_a_purge_that_stops_at_any_write_loses_no_other_and_is_finished_by_the_next(
    tmp_path, monkeypatch, named
):
    def failing(real):
        def call(*arguments, **options):
            if "locks" not in str(arguments[0]) and next(writes) >= stop:
                raise OSError("the disk is gone")
            return real(*arguments, **options)

        return call

    for stop in count():
        monkeypatch.chdir(copytree(tmp_path / "first", tmp_path / str(stop)))
        writes = count()
        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", failing(os.replace))
            patch.setattr(os, "unlink", failing(os.unlink))
            if not main(["purge", *named, "--yes"]):
                break
        store = EpisodeStore(paths.COLLECTED)
        assert [key for key in ids(store.folder) if key in "ad"] == ["a", "d"]
        assert all(store.image(step.image) for one in store for step in one.steps)
        assert main(["purge", *named, "--yes"]) == 0
        check_purged()
    assert stop > 10


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "name the episodes"),
        (["a", "typo"], "no store has the episode 'typo'"),
        (["--containing", " "], "would match every episode"),
    ],
)
def test_a_doubtful_request_removes_nothing(capsys, arguments, message):
    before = fingerprint([Path("data")])
    assert main(["purge", *arguments, "--yes"]) == 2
    assert message in capsys.readouterr().err
    assert fingerprint([Path("data")]) == before


def test_it_is_refused_while_a_stage_runs(capsys):
    with alone(paths.SCRATCH / "locks/evaluate@sft", ""):
        assert main(["purge", "a", "--yes"]) == 2
    assert "evaluate@sft is running" in capsys.readouterr().err
    assert "a" in ids(paths.COLLECTED)


def test_a_workspace_inside_this_one_is_left_alone():
    EpisodeStore(inner := Path("workspaces/x") / paths.COLLECTED).append([episode("a")])
    Path("workspaces/x/dvc.yaml").touch()
    assert main(["purge", "a", "--yes"]) == 0
    assert (ids(inner), ids(paths.COLLECTED)) == (["a"], list("bcd"))
