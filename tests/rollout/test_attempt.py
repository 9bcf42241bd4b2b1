from unittest.mock import Mock

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import Fault
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.task import Task
from phonebuddy.rollout.attempt import Attempt, Job


@pytest.mark.parametrize(("app", "retried"), [(HOME, True), ("Shop", False)])
def test_a_fault_is_retried_after_a_tap_on_an_icon_but_not_after_a_payment(app, retried):
    environment = Mock(["start", "close"], capabilities=Capabilities(accounts=True))
    screen = Screen(app, (Element("City Pay", "button", (0, 0, 100, 100)),))
    environment.start().observe.return_value = screen
    attempt = Attempt(Job(Task.open_ended("Look.", "real", 9)), "me", environment, False)
    attempt.look()
    attempt.advance(Decision(Action("click", ((50, 50),))))
    assert (attempt.recover(Fault("unplugged")) is None) == retried
