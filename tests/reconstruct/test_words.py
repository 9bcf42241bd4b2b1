from random import Random

import pytest

from phonebuddy.reconstruct.words import mentions, substitute


@pytest.mark.parametrize(
    ("text", "value", "whole"),
    [
        ("Add Ann.", "Ann", True),
        ("Add Anna", "Ann", False),
        ("Add Anné", "Ann", False),
        ("ann@corp.io", "ann", False),
        ("ann@corp.io", "io", False),
        ("Anna, Ann", "Ann", True),
        ("名称:Chess组", "Chess", True),
        ("名为Chess的群", "Che", False),
        ("给张三发消息", "张三", True),
        ("QQ音乐", "音乐", True),
        ("打开设置", "开", False),
        ("状态 开", "开", True),
        ("anything", "", False),
    ],
)
def test_a_value_is_mentioned_only_whole(text, value, whole):
    assert mentions(text, value) is whole


def test_the_longest_value_wins():
    names = {"Ann": "a", "Ann Lee": "b", "张三": "c", "张三丰": "d"}
    assert substitute("Ann Lee, Ann, 张三丰和张三", names) == "{b}, {a}, {d}和{c}"


def test_filling_the_placeholders_gives_the_text_back():
    rng, changed = Random(0), 0
    for _ in range(500):
        text, *values = ("".join(rng.choices("ab1 .-张三", k=k)) for k in (12, 1, 2, 2, 3))
        names = dict(zip(values, "wxyz", strict=True))
        filled = substitute(text, names)
        assert filled.format(**{name: value for value, name in names.items()}) == text
        assert (filled != text) == any(mentions(text, value) for value in values)
        changed += filled != text
    assert changed > 100
