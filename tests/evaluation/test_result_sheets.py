import csv
from contextlib import suppress

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonebuddy.core.errors import InputError
from phonebuddy.evaluation.result_sheets import read_results
from phonebuddy.evaluation.results import percentages, write_results

CLEAN = "checkpoint,slice,task,score\nsft,single_app,a,1\nsft,cross_app,b,0.5\n"


@pytest.mark.parametrize("sketch", ["10x 1", ""])
def test_a_written_table_reads_back_the_same(table, tmp_path, sketch):
    write_results(table("NA", sketch), tmp_path / "r.csv")
    pd.testing.assert_frame_equal(read_results(tmp_path / "r.csv"), table("NA", sketch))


@settings(derandomize=True, max_examples=40, deadline=None, database=None)
@given(name=st.text("=+-@'\",; \t\n\ra0名", min_size=1).filter(lambda text: text == text.strip()))
def test_any_name_survives_and_never_becomes_a_formula(table, tmp_path_factory, name):
    path = tmp_path_factory.getbasetemp() / "names.csv"
    write_results(table(name, "1"), path)
    with path.open(newline="", encoding="utf-8") as file:
        assert list(csv.reader(file))[1][0][0] not in "=+-@"
    assert list(read_results(path)["checkpoint"]) == [name]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace(".", ",").encode(),
        ("Our results\n\n" + CLEAN.replace(",", " , ") + ",,,\n").encode(),
        CLEAN.replace("score", "Score").replace("single_app", "Single-app").encode(),
        CLEAN.replace("cross_app", "ｃｒｏｓｓ app.").encode(),
        f"```csv\n{CLEAN}```\n".encode(),
        CLEAN.replace("score", "score,status").replace("1\n", "1,OK\n").encode(),
        CLEAN.replace("sft", "SFT").replace("_app", " APP").encode(),
        CLEAN.replace(",1", ",PASS").replace("0.5", "50 %").encode(),
        ("sep=;\n" + CLEAN.replace(",1", ",TRUE").replace(",", ";").replace("0.", ",")).encode(),
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(tmp_path, data):
    (tmp_path / "clean.csv").write_text(CLEAN)
    (tmp_path / "saved.csv").write_bytes(data)
    assert read_results(tmp_path / "saved.csv").equals(read_results(tmp_path / "clean.csv"))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no header"),
        (CLEAN.replace("score", "points"), "no header"),
        (CLEAN.replace("score", "score,score"), "two columns named score"),
        (CLEAN + "sft,mini_app,c,62\n", ":4: the score is '62'"),
        (CLEAN + "sft,mini_app,c,nan\n", ":4: the score is 'nan'"),
        (CLEAN + "sft,mini_app,c,0,5\n", ":4: 5 cells"),
        (CLEAN + "sft,mini_app\n", ":4: 2 cells"),
        (CLEAN + ",mini_app,c,1\n", ":4: the checkpoint is empty"),
        (CLEAN + "sft,overall,c,1\n", ":4: overall is computed"),
        ("checkpoint,slice,task,score,status\nsft,a,b,,success\n", ":2: the score is empty"),
        ("checkpoint,slice,task,score,status\nsft,a,b,0,Pass\n", ":2: the score is '0', but"),
        (CLEAN + "SFT,Single app,A,1\n", ":4: 'sft' already has a score .* on line 2"),
        ("checkpoint,slice,task,score,seed\nm,s,a,1,7\nM,s,a,0,7.0\n", ":3: 'm' already has"),
        ("checkpoint,slice,task,score,template\nm,s,a,1,t\nn,s,a,0,u\n", ":3: line 2 gives"),
        (CLEAN + "sft,mini_app,Total,1\n", ":4: total is computed"),
        ("checkpoint,slice,task,score,status\nm,s,a,0,error\n", ":2: the status is 'error'"),
        ("checkpoint,slice,task,score,\nm,s,a,0,5\n", ":2: 0,5 may be one number"),
        ('checkpoint,slice,task,score,note\nm,s,a,1,"odd\nm,s,b,0,\n', ":2: a quote is opened"),
        ('checkpoint,slice,task,score,note\nm,s,a,1,"x\nm,s,b,0,"y"\n', ":2: a quote is opened"),
        (CLEAN + "sft,mini_app,c,-0.1\n", ":4: the score is '-0.1'"),
        (CLEAN + "sft,mini_app,c,=SUM(A1)\n", ":4: the score is '=SUM"),
        (CLEAN + "".join(f"m{n},s,a,1\n" for n in range(40)), ":43: a file may have 40 values"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, message):
    (tmp_path / "r.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        read_results(tmp_path / "r.csv")


def test_a_fault_never_counts_even_if_the_file_scores_it(tmp_path):
    path = tmp_path / "r.csv"
    path.write_text("checkpoint,slice,task,score,status\nsft,s,a,1,success\nsft,s,b,0,fault\n")
    assert percentages(read_results(path))["overall"] == 100


def test_a_retry_replaces_its_fault_and_a_blank_score_is_never_a_zero(tmp_path):
    rows = ["a,fault", "a,pass", "b,fail", "b,fault", "c,", "d,fault"]
    text = "checkpoint,slice,task,score\n" + "".join(f"m,s,{row}\n" for row in rows)
    (tmp_path / "r.csv").write_text(text)
    found = read_results(tmp_path / "r.csv")
    assert list(found["status"]) == ["success", "failure", "unjudged", "fault"]
    assert percentages(found)["overall"] == 50


def test_androidworld_stays_out_of_overall_however_it_is_spelt(tmp_path):
    (tmp_path / "r.csv").write_text(CLEAN + "sft,Android World,c,0\nsft,android_world,d,0\n")
    assert percentages(read_results(tmp_path / "r.csv"))["overall"] == 75


@settings(derandomize=True, max_examples=150, deadline=None, database=None)
@given(place=st.integers(0, len(CLEAN)), noise=st.text(',;"\n\r\t .%01e-\x00²', max_size=4))
def test_a_mangled_file_is_read_or_refused_but_never_crashes(tmp_path_factory, place, noise):
    path = tmp_path_factory.getbasetemp() / "mangled.csv"
    path.write_text(CLEAN[:place] + noise + CLEAN[place + 1 :])
    with suppress(InputError):
        assert read_results(path)["score"].dropna().between(0, 1).all()
