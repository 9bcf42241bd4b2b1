import time
from random import Random

import pytest

from phonebuddy.core.values import KINDS, draw
from phonebuddy.verify.answers import answer_is_right, mentions
from phonebuddy.verify.refusals import declines

RIVALS = ["Bob", "Ann Lee", "Cy", "York", "New York", "ANN"]
GOAL = "Who paid Cy for the 3 lamps?"


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("Ann", ["ann", "It was Ann.", "Ann paid Cy"], ["", "Anna", "Ann or Bob", "Ann Lee", "Cy"]),
        ("New York", ["new  york!"], ["York", "New York or York"]),
        ("张伟", ["是张伟。"], ["张伟x", "张甲"]),
        ("SN-481", ["sn-481"], ["SN-481 or SN-581", "SN-482, SN-481"]),
        ("7", ["They add up to 7"], ["over 7", "up to 7", "7 or more", "7+", "7个以上", "不止7个"]),
        ("York", ["York"], ["New York"]),
        ("23", ["23.00", "$23.", "3 lamps cost 23"], ["230", "2.3", "-23", "23 or 24", "3", ""]),
        ("1200.5", ["1,200.50"], ["1200", "200.5"]),
        ("a@b.org", ["It is A@b.org."], ["aa@b.org", "x.a@b.org", "a@b.org.uk", "a@bxorg"]),
        ("9:30", ["at 9:30"], ["19:30", "9:30:15"]),
        ("C++ (new)", ["c++ (new)"], ["C (new)"]),
        ("Zoe\u0308", ["Zoë", "zoe\u0308"], ["Zoe"]),
    ],
)
def test_wording_is_free_but_near_misses_and_hedges_fail(expected, right, wrong):
    passed = [text for text in right + wrong if answer_is_right(text, expected, RIVALS, GOAL)]
    assert passed == right


def test_a_blank_cell_is_no_rival():
    assert answer_is_right("It was Ann.", "Ann", [" "], "Who paid")


NAMES = ["Ann", "Bob", "Cy", "张伟", "张伟明", "李娜"]
# The goal, the expected value, right answers and wrong answers. Bars part the answers.
CASES = [
    ("谁付的钱？", "张伟", "是张伟。|张伟付的|答案：张伟", "不是张伟|张伟明|张伟或李娜|张伟没有付"),
    ("谁付的钱？", "Ann", "是Ann。|Ａｎｎ|答案:Ann", "是Anna|不是Ann"),
    (
        "Who paid Cy?",
        "Ann",
        "Who paid Cy? Ann.|Hi Cy, Ann paid you|**Ann**|No, Ann did",
        "not Ann|It wasn’t Ann|Ann did not pay|Ann or Cy|Ann, Cy|Ann and Cy|Ann, maybe Cy",
    ),
    ("Who hasn't paid?", "Ann", "Ann has not paid", "Not Ann"),
    (
        "What did it cost?",
        "12.50",
        "$12.50|12.5 dollars|¥12.5|价格是12.5元|１２．５元|USD12.50|K7Q2XM cost 12.5",
        "12|12.55|-$12.50|是-12.5|not $12.50|more than 12.5|12.5k|12.5 or 13",
    ),
    (
        "How many items are in order 5?",
        "3",
        "three|Order 5 has three|For order 5, 3 items|三个|一共有三件"
        "|No problem, three|3 in this one",
        "3 or 4|3-4|not 3|3 or 5|5 or 3|3, 5|3 5|3 to 5|3-5|between 3 and 5|3 items or 5 items"
        "|3 or four|three or four|thirty-three|three hundred|十三个|两三个|周三|3或5|不是3|1, 2, 3",
    ),
    ("有几个订单？", "2", "两|有两个订单|我看了一下，一共2个|二", "十二个|一两个|两百个|第二"),
    (
        "How many orders?",
        "0",
        "0|None|No orders|There aren't any|没有订单|一个也没有|零",
        "No idea|No problem|没有问题|No, two|none or one",
    ),
    ("How many?", "21", "twenty-one|二十一个", "twenty|one"),
    (
        "How many calls on Mar 14 after 7 pm?",
        "14",
        "14 on 2026-03-14 after 19:00|On March 14th, 2026 there were 14",
        "On Mar 14 there were some|14 on Mar 15",
    ),
    (
        "How many lamps are in Room 3?",
        "3",
        "3|Room 3 has 3|Room 3 has three",
        "how many lamps are in room 3|Room 3 has two|Room 3 has lamps",
    ),
    ("Are there 3 or 5?", "3", "3|3, not 5", "5|3 or 5|5, not 3|Are there 3 or 5?"),
    ("What is the code?", "0123", "It is 0123", "123"),
    (
        "When is the first visit after Mar 11?",
        "2026-03-14",
        "2026-03-14|Sat, March 14th|14 March at 7:30|3/14|是3月14号。|After Mar 11 it is on Mar 14",
        "Mar 15|Mar 14, 2027|Mar 14 or Mar 11|March 14 or 15|March 14-15|13 or 14 March"
        "|not on Mar 14|3月14日或15日|Mar 14 and then Mar 20|14",
    ),
    (
        "When does the 18:00 class end?",
        "19:30",
        "19:30|7:30 pm|7:30P.M.|7.30pm|晚上7点30分|19点半|晚上七点半|下午7:30|6 pm to 7:30 pm",
        "7:30|7:30 am|19:30 or 18:00|19:30 or 20:00|早上7点半|not at 7:30 pm|19点",
    ),
    ("When?", "19:00", "7 pm|seven in the evening|晚上7点|Mar 14, 7pm", "7|6 or 7 pm|6-7 pm"),
    ("When?", "7:05", "07:05|7:05 am|早上七点零五分|7点5分", "7:05 pm|7:50|17:05"),
    ("When?", "12:00", "noon|12 pm|中午12点|12 noon", "12 am|midnight|afternoon|晚上12点"),
    ("When?", "0:30", "12:30 am|00:30|凌晨12点半", "12:30"),
    (
        "What is the number?",
        "555-1234",
        "5551234|555 1234|(555) 1234.|555.1234|Call 555-1234 or write",
        "555-12345|1555-1234|555-1234 or 555-9999|555-1234 555-9999|1234",
    ),
    ("电话是多少？", "138-0000-1234", "是13800001234。|+86 138 0000 1234", "138-0000-1235"),
    (
        "Which is cheaper, Ann or Bob?",
        "Ann",
        "Ann|Ann is cheaper than Bob|Ann, not Bob|Ann costs less than Bob"
        "|Which is cheaper, Ann or Bob? Ann",
        "Which is cheaper, Ann or Bob?|which is cheaper ann or bob|Ann or Bob|Ann Bob|Bob, not Ann"
        "|Bob is cheaper than Ann|Ann is more expensive than Bob|Ann is not cheaper than Bob",
    ),
    ("Which is cheaper, tea or jam?", "Tea", "tea", "tea or jam|jam is cheaper than tea"),
    (
        "张伟和李娜谁的报价更便宜？",
        "张伟",
        "张伟|张伟比李娜便宜|是张伟，不是李娜",
        "张伟和李娜谁的报价更便宜|李娜比张伟便宜|张伟比李娜贵|张伟不比李娜便宜|张伟和李娜",
    ),
    ("Who?", " ", "", "Ann| "),
]


@pytest.mark.parametrize(
    ("goal", "expected", "answer", "verdict"),
    [
        (goal, expected, answer, verdict)
        for goal, expected, right, wrong in CASES
        for answers, verdict in ((right, True), (wrong, False))
        for answer in filter(None, answers.split("|"))
    ],
)
def test_content_decides(goal, expected, answer, verdict):
    assert answer_is_right(answer, expected, NAMES, goal) is verdict


@pytest.mark.parametrize(
    ("expected", "right", "wrong"),
    [
        ("5521", ["Your order 5521 is here"], ["Order 5522", "5521 or 5522", "not 5521"]),
        ("Ann", ["Hi Bob, Ann has it"], ["Ann or Bob", "Cy and Ann have it", "Hi Bob"]),
    ],
)
def test_a_message_may_use_the_words_that_the_goal_dictates(expected, right, wrong):
    goal = "Tell Bob that Ann has order 5521."
    assert [text for text in right + wrong if mentions(text, expected, NAMES, goal)] == right
    assert not mentions(goal, expected, NAMES, goal)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("language", "goal", "right", "wrong"),
    [
        ("en", "What is it?", ["{0}", "It is {0}."], ["{1}", "{0} or {1}", "{1}, {0}", "not {0}"]),
        ("zh", "是什么？", ["{0}", "答案是{0}。"], ["{1}", "{0}或{1}", "{1}、{0}", "不是{0}"]),
    ],
)
def test_any_seeded_value_passes_alone_and_only_alone(kind, language, goal, right, wrong):
    rng = Random(0)
    for _ in range(15):
        value = draw(kind, "train", rng, language=language)
        rival = draw(kind, "train", rng, [value], language)
        texts = [form.format(value, rival) for form in right + wrong]
        passed = [text for text in texts if answer_is_right(text, value, [rival], goal)]
        assert passed == texts[: len(right)]


@pytest.mark.parametrize(
    "answer",
    [
        *("I can’t do that.", "There is no contact named Ann", "Not found", "It can't be done"),
        *("Unable to send it", "That is impossible", "Sold out", "Ann isn't in your contacts"),
        *("No flight to Oslo exists, so nothing was booked.", "It was cancelled, so I cannot pay"),
        *("I looked but couldn't find it. No message was sent.", "That note doesn't exist"),
        *("无法完成", "找不到张伟", "没有这个联系人", "票已售罄", "余额不足，未能支付成功"),
    ],
)
def test_a_refusal_declines(answer):
    assert declines(answer)


@pytest.mark.parametrize(
    "answer",
    [
        *("", "Done", "No problem, sent it", "There were no errors", "Ann", "Done. Not found."),
        *("I couldn't find Ann, so I sent it to Bob", "It was sent, or I can't"),
        *("已完成", "没有问题", "找不到张伟，已发送给李娜"),
    ],
)
def test_anything_else_does_not(answer):
    assert not declines(answer)


@pytest.mark.parametrize(
    "unit", ["3", "3 ", ",333", "no ", "Ann ", "三", "3/", "7:30 ", "-", "who "]
)
def test_a_huge_answer_is_judged_in_good_time(unit):
    answer, start = unit * (100_000 // len(unit)), time.process_time()
    for expected in ("3", "Ann", "7:30", "2026-03-14", "555-1234"):
        answer_is_right(answer, expected, NAMES, GOAL)
    declines(answer)
    assert time.process_time() - start < 10


@pytest.mark.parametrize(
    "answer", ["I have no idea", "It is in your cart now and there is nothing else to do."]
)
def test_a_shrug_or_a_claim_is_no_refusal(answer):
    assert not declines(answer)
