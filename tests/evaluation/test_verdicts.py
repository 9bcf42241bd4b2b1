from dataclasses import replace

import pytest
from sklearn.metrics import cohen_kappa_score

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.evaluation.verdicts import (
    AUTOMATIC,
    Given,
    read_reviews,
    read_verdicts,
    review_of,
    reviewed,
    save_verdict,
)

STATUS = {"1": "success", "0": "failure", "x": "fault", "?": "unjudged"}


def reviews(episodes, **marks):
    return {
        name: {e.id: Given(STATUS[m]) for e, m in zip(episodes, own, strict=True) if m != " "}
        for name, own in marks.items()
    }


@pytest.mark.parametrize(
    ("automatic", "votes", "final"),
    [
        ("0", "", "0"),
        ("0", "1", "1"),
        ("1", "x", "x"),
        ("1", "001", "0"),
        ("1", "01", "1"),
        ("?", "0", "0"),
        ("?", "01", "?"),
        ("x", "1", "x"),
    ],
)
def test_most_reviewers_overrule_and_the_automatic_verdict_breaks_a_tie(
    sketched, automatic, votes, final
):
    episodes = sketched("m", automatic)
    given = reviews(episodes, **{f"r{n}": vote for n, vote in enumerate(votes)})
    assert reviewed(episodes[0], given).status == STATUS[final]


def test_agreement_is_cohens_kappa_on_what_both_judged(sketched):
    episodes = sketched("m", "1111100000?x")
    first, second = "11110000x01 ", "1101001000  "
    found = review_of(episodes, reviews(episodes, first=first, second=second))
    pairs = {(pair.one, pair.other): pair for pair in found.agreements}
    assert (found.episodes, found.reviewed, found.overruled) == (11, 11, 1)
    assert (pairs["first", "second"].agreed, pairs["first", "second"].episodes) == (7, 10)
    for key, other in ((("first", "second"), second), (("first", AUTOMATIC), "1111100000")):
        expected = cohen_kappa_score(list(first[:10]), list(other[:10]))
        assert pairs[key].kappa == pytest.approx(expected, abs=1e-4)
    assert review_of(episodes[:2], reviews(episodes[:2], r="11")).agreements[0].kappa is None


def test_a_verdict_does_not_pass_to_another_play_of_the_same_task(sketched, tmp_path):
    (episode,) = sketched("m", "0")
    save_verdict(tmp_path / "r.csv", [episode], "success")
    again = replace(episode, steps=(Step(Screen("Home", ()), Decision(Action("wait"))),))
    saved = read_reviews(tmp_path)
    assert (reviewed(episode, saved).status, reviewed(again, saved).status) == (
        "success",
        "failure",
    )
    assert review_of([again], saved).stale == 1


def test_a_changed_verdict_replaces_the_old_and_keeps_a_reviewers_own_notes(sketched, tmp_path):
    one, other = sketched("m", "00")
    (path := tmp_path / "r.csv").write_text(
        f"Episode;Verdict;Note\n{one.id};FAIL;=SUM(A1)\n{other.id};;later\n", "utf-16"
    )
    for status in ("fault", "success"):
        save_verdict(path, [one], status)
    assert {key: given.status for key, given in read_verdicts(path).items()} == {one.id: "success"}
    assert ",'=SUM(A1)" in path.read_text()
    assert ",later" in path.read_text()


def test_a_newer_sheet_is_refused_by_its_version(tmp_path):
    (tmp_path / "r.csv").write_text("episode,verdict,version\na,pass,2\n")
    with pytest.raises(InputError, match=r"r\.csv:2 has format version 2"):
        read_reviews(tmp_path)
