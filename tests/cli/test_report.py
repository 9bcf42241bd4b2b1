"""`phonebuddy report`, and its page in a real browser."""

import csv
import json
from dataclasses import replace

import pandas as pd
import pytest
from selenium.webdriver.support.select import Select

from phonebuddy.cli.main import main
from phonebuddy.evaluation import gallery
from phonebuddy.evaluation.report import Context, write_report
from phonebuddy.evaluation.results import results_table

PAPER = {"SFT": (17, 11, 27, 60.3), "Real": (27, 10, 24, 77.2), "Real+Mock": (31, 9, 28, 83.2)}


@pytest.fixture
def paper(tmp_path):
    lines = ["Results of the paper;;;", "", "Checkpoint;Slice;Task;Score"]
    for name, (*counts, androidworld) in PAPER.items():
        for part, won in zip(("Single-app", "Cross-app", "Mini-app"), counts, strict=True):
            lines += [f"{name};{part};{n};{'pass' if n < won else 'fail'}" for n in range(50)]
        lines += [f"{name};AndroidWorld;all;{androidworld / 100:.3f}".replace(".", ",")]
    (tmp_path / "paper.csv").write_text("\r\n".join(lines), "utf-16")
    return ["report", str(tmp_path / "paper.csv"), "--out", str(tmp_path / "out")]


def test_the_papers_counts_print_the_papers_figures(paper, capsys):
    assert main(paper) == 0
    assert [line.split()[:7] for line in capsys.readouterr().out.splitlines()[2:5]] == [
        ["SFT", "34.0", "22.0", "54.0", "36.67", "60.3", "42.6"],
        ["Real", "54.0", "20.0", "48.0", "40.67", "77.2", "49.8"],
        ["Real+Mock", "62.0", "18.0", "56.0", "45.33", "83.2", "54.8"],
    ]
    assert main([*paper, "--json"]) == 0
    found = json.loads(capsys.readouterr().out)["checkpoints"]
    assert {name: (one["overall"], round(one["average"], 1)) for name, one in found.items()} == {
        "sft": (36.67, 42.6),
        "real": (40.67, 49.8),
        "real_mock": (45.33, 54.8),
    }


def test_environments_are_never_pooled_and_the_source_is_never_overwritten(tmp_path, capsys):
    text = "checkpoint,slice,task,score,environment,note\n"
    text += "m,s,a,1,mock,mine\nm,s,a,0,real,\nm,s,a,0.5,Published,\n"
    (source := tmp_path / "results.csv").write_text(text)
    assert main(["report", str(source), "--out", str(tmp_path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["checkpoints"]["m"]["overall"] == 0
    overall = {k: one["checkpoints"]["m"]["overall"] for k, one in found["environments"].items()}
    assert overall == {"real": 0, "mock": 100, "published": 50}
    assert source.read_text() == text
    assert "marked as published" in (tmp_path / "index.html").read_text()


def test_published_rows_are_never_the_headline_and_unjudged_ones_make_it_provisional(
    tmp_path, capsys
):
    rows = "m,s,a,1,published\nm,s,a,0,lab\nm,s,b,,lab\n"
    (tmp_path / "r.csv").write_text(f"checkpoint,slice,task,score,environment\n{rows}")
    assert main(["report", str(tmp_path / "r.csv"), "--out", str(tmp_path), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["environment"] == "lab"
    assert found["environments"]["lab"]["finding"].startswith("Provisional, with 1 still")


@pytest.mark.parametrize(
    ("rows", "out", "message"),
    [
        ("", "out", "no results"),
        ("m,s,a,1\nm,s,a,0\n", "out", "r.csv:3: 'm' already has a score"),
        ("m,s,a,1\n", "r.csv", "can't be written"),
    ],
)
def test_a_refusal_exits_with_2_and_writes_nothing(tmp_path, capsys, rows, out, message):
    (tmp_path / "r.csv").write_text(f"checkpoint,slice,task,score\n{rows}")
    assert main(["report", str(tmp_path / "r.csv"), "--out", str(tmp_path / out)]) == 2
    assert message in capsys.readouterr().err
    assert [path.name for path in tmp_path.iterdir()] == ["r.csv"]


def test_names_stay_text_in_the_sheet_and_on_the_terminal(tmp_path, capsys):
    (tmp_path / "r.csv").write_text("checkpoint,slice,task,score\n=SUM(A1),\x1b[2J,@x,1\n")
    assert main(["report", str(tmp_path / "r.csv"), "--out", str(tmp_path)]) == 0
    assert "\x1b" not in capsys.readouterr().out
    row = list(csv.reader((tmp_path / "results.csv").read_text().splitlines()))[1]
    assert (row[0], row[2]) == ("'=SUM(A1)", "'@x")


def written(played, folder):
    images = {key: data for own in played.values() for e in own for key, data in e.images.items()}
    known = {e.id: gallery.Played(e, images.get) for own in played.values() for e in own}
    real = {name: [replace(e, source="real") for e in own] for name, own in played.items()}
    rows = [results_table(*item) for item in (*played.items(), *real.items())]
    write_report(pd.concat(rows), folder, Context(played=known))
    return folder / "index.html"


def test_past_the_limit_tasks_keep_their_steps_and_lose_their_pictures(
    played, tmp_path, monkeypatch
):
    whole = written(played, tmp_path).read_text()
    monkeypatch.setattr(gallery, "MAX_PICTURE_BYTES", 1)
    cut = written(played, tmp_path).read_text()
    assert 0 < cut.count("image/webp") < whole.count("image/webp")
    assert cut.count('"points"') == whole.count('"points"')


@pytest.mark.servers
def test_the_page_works_offline_and_shows_hostile_text_as_text(browser, played, hostile, tmp_path):
    def every(selector, inside=browser):
        return inside.find_elements("css selector", selector)

    browser.get(written(played, tmp_path).as_uri())
    assert len(every("details")) == 12
    Select(every("#outcome")[0]).select_by_value("differ")
    every("#search")[0].send_keys("phoneworld")
    assert every("#count")[0].text == "5 of 12"
    every("#search")[0].clear()
    every("#search")[0].send_keys("=sum(a1)")
    task = every("details")[0]
    every("summary", task)[0].click()
    browser.execute_async_script("setTimeout(arguments[0], 300)")
    sft, real = every(".attempt", task)
    assert every("summary > div", task)[0].text.startswith(hostile)
    assert every(".chip", sft)[0].text == "SFT ✗ Early finish"
    assert f"Finish “{hostile}”" in sft.text
    assert len(every("img", real)) == len(played["real"][0].steps)
    taps = sum(bool(step.decision.action.points) for step in played["real"][0].steps)
    assert len(every("circle", real)) == taps > 0
    assert browser.execute_script("return [...document.images].every(i => i.naturalWidth > 0)")
    assert browser.execute_script("return [window.hit, document.scripts.length]") == [None, 2]
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    assert browser.get_log("browser") == []
