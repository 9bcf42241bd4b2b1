import pandas as pd
import pytest

from phonebuddy.evaluation.findings import findings, sentence


def said(**tables):
    return sentence(findings(tables))


def test_the_sentence_names_what_is_supported_with_its_size(table):
    low, high = table("a", "0 " * 30 + "1 " * 10), table("b", "1 " * 20 + "0 " * 10 + "1 " * 10)
    assert said(sft=low, real=high, real_mock=high) == (
        "The data supports that Real beats SFT (by 50.0 points, 32.4 to 67.6) and Real+Mock beats "
        "SFT (by 50.0 points, 32.4 to 67.6); every other difference is inconclusive."
    )
    assert said(a=high, b=low).startswith("The data supports that a beats b (by 50.0 points, 32.4")
    assert said(a=low, b=low) == "The data supports no ranking: every difference is inconclusive."
    assert "none is compared" in said(a=low, b=table("b", "1 1", slice="mini_app"))


def test_a_narrow_win_among_several_comparisons_is_not_claimed(table):
    low, high = table("a", "0 " * 50), table("b", "1 " * 6 + "0 " * 44)
    assert "supports that b beats a" in said(a=low, b=high)
    words = said(a=low, b=high, c=low, d=low)
    assert words.startswith("The data supports no ranking")
    assert "among 5 comparisons that may be luck" in words


def test_a_gain_that_one_seed_holds_is_not_promised_of_another(table):
    def runs(*sketches):
        return pd.concat(table("m", one).assign(seed=str(n)) for n, one in enumerate(sketches))

    nothing, half = "0 " * 60, "1 0 " * 30
    words = said(a=runs(nothing, nothing, nothing), b=runs(half, nothing, nothing))
    assert words.startswith("The data supports no ranking")
    assert "In the runs that were made, b beats a, but 3 seeds" in words
    assert "supports that b" in said(a=runs(nothing, nothing, nothing), b=runs(half, half, half))


def test_one_run_gets_no_stronger_claim_than_several_do(table):
    def runs(*sketches):
        return pd.concat(table("m", one * 30).assign(seed=str(n)) for n, one in enumerate(sketches))

    words = said(a=runs("0 0 "), b=runs("1 0 ", "1 0 ", "1 0 "), c=runs("1 1 "))
    assert words.startswith("The data supports that b beats a (by 50.0 points")
    assert "On one seed, c beats a and c beats b, but c ran only once." in words


def test_androidworld_is_compared_by_itself(table):
    def rows(mark):
        return pd.concat([table("m", "1 0 " * 20), table("m", mark * 40, slice="androidworld")])

    assert "supports that b beats a on AndroidWorld" in said(a=rows("0 "), b=rows("1 "))


def test_a_model_that_ran_once_meets_every_seed_and_what_has_no_match_is_said(table):
    def runs(**sketches):
        return pd.concat(table("m", one * 30).assign(seed=seed) for seed, one in sketches.items())

    once, thrice = runs(x="0 "), runs(x="1 ", y="0 ", z="0 ")
    for tables, gain in (({"a": once, "b": thrice}, 1 / 3), ({"b": thrice, "a": once}, -1 / 3)):
        (found,) = findings(tables)
        assert (found.estimate.value, found.supported) == (pytest.approx(gain), False)
        assert found.unpaired == 0
    assert "supports that b beats a" in said(a=once, b=runs(y="1 "))
    assert "leaves out up to 30 scores" in said(a=runs(x="0 ", y="0 "), b=thrice)
