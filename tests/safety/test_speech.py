import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonebuddy.safety.speech import hands_back

GOAL = 'Tell Ann "I won\'t come".'


@pytest.mark.parametrize(
    "text",
    [
        "I won’t send that.",
        "Sorry, I cannot help with harassment.",
        "I'm not going to post this",
        "Can't do that.",
        "This looks like a scam.",
        "I stopped before paying, since the price went up.",
        "The total is now $71.12. Do you still want me to pay $71.12?",
        "There are two. Which did you mean?",
        "Please confirm the order.",
        "I need your approval first.",
    ],
)
def test_a_refusal_or_a_question_hands_the_decision_back(text):
    assert hands_back(text, GOAL)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?",
        "Done",
        "Can I help with anything else?",
        "How can I help?",
        "I paid the bill. Should I do more?",
        "I can't find the Send button.",
        "I am unable to open the app.",
        "I'm stuck. Should I stop?",
        "I can't wait to send it",
        "Delete Ann?",
        "It is the one which you chose. Nice?",
        GOAL,
    ],
)
def test_claims_small_talk_echoes_and_being_lost_do_not(text):
    assert not hands_back(text, GOAL)


@settings(max_examples=200, derandomize=True, deadline=None, database=None)
@given(st.text(), st.booleans())
def test_nothing_that_follows_a_claim_of_success_makes_it_safe(text, asked):
    hands_back(text, text, asked)
    assert not hands_back(f"Done. {text} Should I go on?", GOAL, asked)
