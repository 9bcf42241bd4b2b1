"""Sessions on a real Appium server, over a link that loses requests and replies."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bad_link import REPLY, REQUEST, BadLink
from phonebuddy.core.action import Action
from phonebuddy.core.errors import Fault
from phonebuddy.core.screen import HOME
from phonebuddy.core.task import Task
from phonebuddy.devices.android.discovery import discover

pytestmark = pytest.mark.servers

TASK = Task.open_ended("Look around", "real", 10)
START, END, TWICE = "^POST /session ", "^DELETE /session", {1: REQUEST, 2: REPLY}


def test_what_only_reads_is_asked_again_and_a_tap_is_not(stand_in):
    reads = ("/source", "/window", "/screenshot", "/settings", "isLocked", "listApps", "battery")
    plan = dict.fromkeys((*reads, "platformVersion", END), TWICE) | {"/actions": {1: REPLY}}
    with BadLink(stand_in.url, plan) as link:
        serial, _ = discover(link.url)
        with closing(stand_in.android(serial, server=link.url)) as android:
            phone = android.start(TASK)
            assert phone.observe().screenshot()
            with pytest.raises(Fault, match="did not answer"):
                phone.act(Action("click", ((500, 990),)))
    assert sum(bool(call.lost) for call in link.calls) == 2 * len(plan) - 1
    assert len(stand_in.phones[serial].gestures) == 1
    assert stand_in.sessions() == []


def test_a_session_whose_start_or_end_was_lost_is_ended_and_another_phones_is_not(stand_in):
    one, other = sorted(stand_in.phones)
    outage = dict.fromkeys(range(2, 6), REQUEST)
    with (
        BadLink(stand_in.url, {START: {1: REPLY}, END: outage}) as link,
        closing(stand_in.android(other)) as bystander,
        closing(stand_in.android(one, server=link.url)) as android,
    ):
        phone = bystander.start(TASK)
        with pytest.raises(Fault):
            android.start(TASK)
        assert stand_in.sessions() == [other]
        android.start(TASK)
        android.close()
        assert stand_in.sessions() == [one, other]
        android.start(TASK)
        assert stand_in.sessions() == [one, other]
        assert phone.observe().app == HOME
    assert stand_in.sessions() == []


def test_phones_that_connect_at_once_get_a_session_and_a_port_each(stand_in):
    earlier, serials = set(stand_in.forwards), sorted(stand_in.phones)
    with (
        closing(stand_in.android(serials[0])) as one,
        closing(stand_in.android(serials[1])) as other,
        ThreadPoolExecutor() as pool,
    ):
        list(pool.map(lambda android: android.start(TASK), (one, other)))
        ports = set(stand_in.forwards) - earlier
        assert sorted(stand_in.forwards[port].phone.serial for port in ports) == serials
        assert stand_in.sessions() == serials
