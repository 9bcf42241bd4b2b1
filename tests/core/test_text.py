import pytest

from phonebuddy.core.text import bare, fold


@pytest.mark.parametrize(
    ("text", "folded"),
    [
        ("  Terms\tOF \n use ", "terms of use"),
        ("ZOE\u0308", "zoë"),
        ("Straße", "strasse"),
        ("\u01f0", "\u01f0"),
        ("\u3000张伟\u00a0 OK", "张伟 ok"),
        ("", ""),
    ],
)
def test_case_spacing_and_encoding_are_folded_away(text, folded):
    assert fold(text) == fold(folded) == folded


def test_a_number_is_the_same_in_wide_digits_and_without_its_dash():
    assert bare("５５５－０１ ab") == bare("555_01-AB") == "55501ab"
