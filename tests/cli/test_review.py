"""`phonebuddy review`, in a real browser."""

import http.client
import json
import os
import signal
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from phonebuddy.cli.main import main
from phonebuddy.core.episode import OUT_OF_STEPS
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.gallery import Played
from phonebuddy.evaluation.results import results_table, write_results
from phonebuddy.evaluation.reviewing import Sitting
from phonebuddy.evaluation.verdicts import read_reviews, read_verdicts, review_of
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.workspace import create


@pytest.fixture
def evaluated(played, tmp_path, monkeypatch):
    (tmp_path / "p.yaml").write_text("branches: {real: {mock_share: 0}}\ncheckpoints: [sft, real]")
    create(tmp_path / "w", str(tmp_path / "p.yaml"))
    monkeypatch.chdir(tmp_path / "w")
    for name, episodes in played.items():
        EpisodeStore(paths.EVALUATION_EPISODES / name).append(episodes)
        write_results(results_table(name, episodes), paths.RESULTS / f"{name}.csv")


@contextmanager
def served(reviewer):
    """It ends as a crash would end it."""
    command = [Path(sys.executable).with_name("phonebuddy"), "review", "--reviewer", reviewer]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(word for word in server.stdout.readline().split() if "http" in word)
        finally:
            os.kill(server.pid, signal.SIGKILL)


def sitting(played, folder, reviewer):
    shown = [Played(e, e.images.get) for own in played.values() for e in own]
    return Sitting(shown, folder / f"{reviewer}.csv", folder / "lock")


def test_the_page_is_told_nothing_of_the_model_and_each_reviewer_has_an_order(played, tmp_path):
    orders = []
    for reviewer in ("first", "second"):
        one, told = sitting(played, tmp_path, reviewer), []
        while (state := one.state())["episode"]:
            told.append(state | {"steps": [step | {"picture": ""} for step in state["steps"]]})
            one.judge({"episode": state["episode"], "verdict": "pass"})
        secrets = [x for own in played.values() for e in own for x in (e.id, e.author, e.status)]
        for secret in (*played, *secrets, "my own words"):
            assert secret not in json.dumps(told)
        assert {state["verdict"] for state in told} == {None}
        orders.append(list(read_verdicts(tmp_path / f"{reviewer}.csv")))
    stored = [episode.id for own in played.values() for episode in own]
    assert sorted(orders[0]) == sorted(orders[1]) == sorted(stored)
    assert stored != orders[0] != orders[1]


def test_episodes_that_are_alike_are_judged_once_and_an_action_that_never_ran_says_so(
    played, tmp_path
):
    solved = played["real"][1]
    cut = replace(solved, steps=solved.steps[:2], status="failure", reasons=(OUT_OF_STEPS,))
    twins = [cut, replace(cut, id="twin")]
    one = sitting({"both": twins}, tmp_path, "r")
    state = one.state()
    assert state["total"] == 1
    assert state["steps"][1]["text"].startswith("Out of steps, so not done: ")
    one.judge({"episode": state["episode"], "verdict": "fail"})
    assert set(read_verdicts(tmp_path / "r.csv")) == {cut.id, "twin"}
    assert review_of(twins, read_reviews(tmp_path)).agreements[0].episodes == 1


def test_two_windows_of_one_reviewer_lose_nothing(played, tmp_path):
    left, right = sitting(played, tmp_path, "r"), sitting(played, tmp_path, "r")
    right.move({"episode": right.state()["episode"]})
    for one in (left, right):
        one.judge({"episode": one.state()["episode"], "verdict": "fail"})
    assert left.state()["done"] == len(read_verdicts(tmp_path / "r.csv")) == 2


@pytest.mark.servers
def test_a_reviewer_works_by_keyboard_through_a_crash(browser, evaluated, played, hostile, capsys):
    def text(name):
        WebDriverWait(browser, 20, 0.02).until(lambda b: b.execute_script("return !busy"))
        return browser.find_element("id", name).text

    def press(*keys):
        for key in keys:
            ActionChains(browser, 0).send_keys(key).perform()
            text("error")

    def judge(count):
        for _ in range(count):
            shown = [text("goal"), text("steps")]
            seen.extend(shown)
            press("p" if "\n" in shown[1] else "f")  # only the solver takes several steps

    seen = []
    with served("first") as url:
        browser.get(url)
        judge(2)
        press("x")
        assert text("tally") == "first: 3 of 12 saved"
    press("p")
    assert "not saved" in text("error")
    with served("first") as url:
        browser.get(url)
        assert (text("tally"), text("number")) == ("first: 3 of 12 saved", "EPISODE 4")
        press("b")
        assert browser.find_element("id", "fault").get_attribute("aria-pressed") == "true"
        ActionChains(browser, 0).key_down(Keys.ALT).send_keys("p").key_up(Keys.ALT).perform()
        assert text("number") == "EPISODE 3"
        judge(10)
        assert "Every episode" in text("over")
        while "Tap" not in text("steps"):
            press("b")
        place = next(n for n, line in enumerate(text("steps").split("\n")) if "Tap" in line)
        press(Keys.HOME, *[Keys.RIGHT] * place)
        (episode,) = (e for e in played["real"] if e.goal == text("goal"))
        ring = browser.find_element("css selector", "#stage circle").rect
        screen = browser.find_element("css selector", "#stage img").rect
        drawn = [
            1000 * (ring[axis] + ring[size] / 2 - screen[axis]) / screen[size]
            for axis, size in (("x", "width"), ("y", "height"))
        ]
        assert drawn == pytest.approx(episode.steps[place].decision.action.points[0], abs=10)
        assert browser.execute_script("return window.hit") is None
    assert hostile in seen
    assert f"Finish “{hostile}”" in seen
    assert main(["review", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["reviewed"], found["overruled"]) == (12, 1)
    assert [(pair["agreed"], pair["kappa"]) for pair in found["agreements"]] == [(11, 0.8333)]


@pytest.mark.servers
def test_other_origins_are_refused_and_no_file_is_served(evaluated):
    def status(method, path, body=None, **headers):
        with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=20)) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response.status, response.read()

    with served("r") as url:
        token = json.loads(status("POST", "/state", "{}")[1])["episode"]
        verdict = json.dumps({"episode": token, "verdict": "pass"})
        for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
            assert status("POST", "/verdict", verdict, Origin=origin)[0] == 403
        assert status("POST", "/state", "{}", Host="other.example")[0] == 403
        for path in ("/params.yaml", "/../params.yaml", "/replay.js/../report.html", "/%2e%2e/"):
            assert status("GET", path)[0] == 404
        for bad in ('{"episode": "../x", "verdict": "pass"}', verdict.replace("pass", "maybe")):
            assert status("POST", "/verdict", bad)[0] == 400
        assert not list(paths.VERDICTS.glob("*.csv"))
        assert status("POST", "/verdict", verdict)[0] == 200
        assert len(read_verdicts(paths.VERDICTS / "r.csv")) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--reviewer", "../x"], "give --reviewer a name"), (["--environment", "real"], "no real")],
)
def test_a_refusal_names_its_cause(evaluated, capsys, arguments, message):
    assert main(["review", *arguments]) == 2
    assert message in capsys.readouterr().err
