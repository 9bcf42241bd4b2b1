import csv
import json
from dataclasses import replace
from itertools import islice

import pytest

from phonebuddy.cli.main import main
from phonebuddy.core.episode import AWAITS_JUDGE
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.near_misses import RIGHT, known_cases
from phonebuddy.evaluation.verdicts import Given, read_verdicts
from phonebuddy.judge.prompts import WRITE_RUBRIC
from phonebuddy.rollout.arena import Arena
from phonebuddy.world import World, WorldEnvironment


@pytest.fixture(scope="module")
def cases():
    world = World.load(["contacts", "notes"]).for_split("validation")
    arena = Arena("two apps", world.suite, [WorldEnvironment(world)])
    return list(known_cases(arena, list(islice(arena.tasks("validation"), 12))))


@pytest.fixture
def command(chat_server, cases, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    EpisodeStore(tmp_path / "store").append([episode for _, episode in cases])

    def run(vote, *args):
        server = chat_server(lambda r: "- It is done." if r.system == WRITE_RUBRIC else vote)
        code = main(["judge", *args, "--model", "m", "--url", server.url, "--json"])
        out, err = capsys.readouterr()
        return code, json.loads(out) if out else err

    return run


def test_each_task_is_solved_and_missed_in_many_ways(cases):
    assert all((kind == RIGHT) == (episode.status == "success") for kind, episode in cases)
    assert sum(kind == RIGHT for kind, _ in cases) == len(cases) / 2 == 12
    assert len({kind for kind, _ in cases}) >= 8


@pytest.mark.parametrize(("vote", "passes", "failures"), [("yes", 12, 0), ("no", 0, 12)])
def test_a_judge_that_always_says_the_same_is_found_out(command, vote, passes, failures):
    code, result = command(vote, "calibrate", "store")
    assert (code, result["episodes"], result["faults"]) == (0, 24, 0)
    assert (result["false_passes"]["count"], result["false_passes"]["of"]) == (passes, 12)
    assert result["false_failures"]["count"] == failures
    wrong = result["false_passes" if passes else "false_failures"]
    assert wrong["low"] == pytest.approx(0.7575, abs=1e-3)


def test_a_judge_that_gives_no_verdict_gets_no_rate(command):
    code, result = command("maybe", "calibrate", "store")
    assert (code, result["faults"], result["false_passes"]["rate"]) == (3, 24, None)


def test_stored_episodes_are_judged_again_and_the_sheet_serves_as_verdicts(command, tmp_path):
    code, result = command("no", "episodes", "store", "--out", "mine.csv")
    rows = list(csv.DictReader((tmp_path / "mine.csv").open(newline="")))
    assert (code, result["verdicts"]["fail"]) == (0, 24)
    assert sorted(row["stored"] for row in rows) == ["fail"] * 12 + ["pass"] * 12
    assert command("yes", "episodes", "store", "--out", "mine.csv")[0] == 2  # it may hold edits
    _, result = command("yes", "calibrate", "store", "--verdicts", "mine.csv")
    assert (result["false_passes"]["count"], result["false_failures"]["of"]) == (24, 0)


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("episode,verdict\nabc,pass", "has no episode 'abc'"),
        ("episode,verdict\nabc,perhaps", "v.csv:2: the verdict is 'perhaps'"),
        ("episode,verdict\nabc,pass\nabc,fail", "both verdicts"),
        ("episode,verdict\nabc,", "no pass or fail"),
        ("id,score", "names episode, verdict"),
    ],
)
def test_a_bad_sheet_is_refused(command, tmp_path, sheet, cause):
    (tmp_path / "v.csv").write_text(sheet)
    code, error = command("yes", "calibrate", "store", "--verdicts", "v.csv")
    assert (code, cause in error) == (2, True), error


def test_a_sheet_as_a_spreadsheet_saves_it(tmp_path):
    (tmp_path / "v.csv").write_text("Verdict;Episode\r\nPASS; a\r\n0;b\r\n;\r\n", "utf-16")
    assert read_verdicts(tmp_path / "v.csv") == {"a": Given("success"), "b": Given("failure")}


def test_an_episode_that_a_judge_missed_is_judged(command, cases, tmp_path):
    solved = next(episode for kind, episode in cases if kind == RIGHT)
    missed = replace(solved, status="fault", reasons=("the judge was down", AWAITS_JUDGE))
    EpisodeStore(tmp_path / "missed").append([missed])
    code, result = command("yes", "episodes", "missed", "--out", "mine.csv")
    assert (code, result["verdicts"]["pass"]) == (0, 1)
