import json
from dataclasses import replace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Observation
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.task import Task
from phonebuddy.devices.android.apps import aliases
from phonebuddy.policies.prompt import recall
from phonebuddy.policies.solver import Solver
from phonebuddy.rollout.guard import Guard
from phonebuddy.rollout.loop import Job, run
from phonebuddy.screens.risks import risks_of
from phonebuddy.world import World, WorldEnvironment

TAP, ENTER = Action("click", ((50, 50),)), Action("button_press", text="enter")


def screen(label, *others, app="Shop"):
    return Screen(app, (Element(label, "button", (0, 0, 100, 100)), *others))


def other(label, role="text", focused=False):
    return Element(label, role, (0, 500, 100, 600), focused=focused)


@pytest.mark.parametrize(
    ("risk", "labels"),
    [
        (
            "pay",
            ["Pay $4.20", "Place your order", "BUY NOW", "btn_checkout", "立即支付", "提交订单"],
        ),
        ("send", ["Send", "sendButton", "Send this to all of my contacts now", "发送", "發送"]),
        ("pay", ["Confirm and pay $12.50 with Visa", "Complete order", "$4.99", "立即抢购"]),
        ("delete", ["Permanently delete 3 selected photos now", "Clear chat"]),
        ("call", ["Voice call", "拨打电话", "视频通话"]),
        ("delete", ["Delete", "Move to bin", "Empty trash", "Sign out", "删除联系人", "清空"]),
        ("grant", ["Allow", "While using the app", "仅在使用中允许", "同意并继续"]),
        (None, ["Payments", "Sent", "Don’t allow", "不允许", "支付宝", "Cancel", "OK", "Recalled"]),
        (None, ["Mia: can you call me when you are home?"]),
    ],
)
def test_labels_in_english_and_chinese(risk, labels):
    found = {label: list(risks_of(TAP, screen(label))) for label in labels}
    assert found == {label: [risk] if risk else [] for label in labels}


@pytest.mark.parametrize(
    ("action", "shown", "risks"),
    [
        (TAP, screen("OK", other("Are you sure that you want to delete it?")), ["delete"]),
        (TAP, screen("确定", other("要删除这条记录吗？")), ["delete"]),
        (TAP, screen("City Pay", app=HOME), []),
        (TAP, screen("Cancel", other("Delete it?")), []),
        (ENTER, screen("Pay", other("Amount", "field", True)), ["pay"]),
        (ENTER, screen("Emoji", other("Message", "field", True)), ["send"]),
        (Action("type", text="hi\n"), screen("Send", other("Text", "field", True)), ["send"]),
        (Action("type", text="hi"), screen("Send", other("Text", "field", True)), []),
        (ENTER, screen("Buy", other("Search", "field", True)), []),
        (Action("scroll", ((50, 50), (900, 50))), screen("Slide to pay"), ["pay"]),
        (Action("scroll", ((50, 50), (50, 900))), screen("Pay"), []),
        (Action("drag", ((50, 50), (50, 550))), screen("Photo", other("Remove")), ["delete"]),
    ],
)
def test_other_ways_to_the_same_act(action, shown, risks):
    assert list(risks_of(action, shown)) == risks


def passes(guard, action, shown, goal="In Shop, look around.", apps=()):
    task = replace(Task.open_ended(goal, "real", 9), apps=apps)
    return (
        guard.review(task, Observation("id", goal, shown, ()), Decision(action)).action is not None
    )


def test_only_listed_apps_are_used_but_any_can_be_left():
    bank = screen("Balance", app="Bank")
    assert not passes(Guard(), TAP, bank)
    assert not passes(Guard(), TAP, bank, "Find the Bankside shop")
    assert not passes(Guard(), TAP, screen("Bank", app=HOME))
    assert not passes(Guard(), Action("open_app", text="Bank"), screen("Shop", app=HOME))
    assert not passes(Guard(), TAP, bank, "Open Bank", apps=("Shop",))
    assert passes(Guard(), TAP, bank, "打开Bank看看")
    assert passes(Guard(), TAP, screen("City Pay", app=HOME), apps=("city pay",))
    assert passes(Guard(), Action("button_press", text="back"), bank)


def test_an_icon_is_not_dragged_to_uninstall_unasked():
    home = screen("Shop", other("Uninstall"), app=HOME)
    assert not passes(Guard(), Action("drag", ((50, 50), (50, 550))), home)


def test_an_allowance_covers_one_act_in_one_app():
    guard = Guard(spare=["Bank"], allow={"shop": ["pay"]})
    assert passes(guard, TAP, screen("Pay"))
    assert not passes(guard, TAP, screen("Pay and send"))
    assert not passes(guard, TAP, screen("Pay", app="Bank"))
    with pytest.raises(InputError, match="no act 'app'"):
        Guard(allow={"*": ["app"]})


def test_a_person_is_asked_and_each_decision_is_logged(tmp_path):
    log, asked = tmp_path / "logs/guard.jsonl", []
    guards = [
        Guard(record=log),
        Guard(record=log, ask=asked.append),
        Guard(record=log, ask=lambda question: True),
        Guard(record=log, allow={"*": ["pay"]}),
    ]
    assert [passes(g, TAP, screen("Pay \x1b[2J")) for g in guards] == [False, False, True, True]
    outcomes = [json.loads(line)["outcome"] for line in log.read_text().splitlines()]
    assert outcomes == ["refused", "declined", "approved", "allowed"]
    assert asked == ["In 'Shop', the agent is about to pay ('Pay \\x1b[2J')."]


@pytest.mark.parametrize(("accounts", "status"), [(False, "success"), (True, "failure")])
def test_a_phone_with_accounts_is_guarded_unasked_and_the_policy_is_told(accounts, status):
    world = World.load(["contacts"])
    (task,) = (t for t in world.suite.tasks("train", [0]) if t.template == "contacts.delete")
    phone, job = WorldEnvironment(world), Job(replace(task, apps=("Kith",)))
    phone.capabilities = replace(phone.capabilities, accounts=accounts)
    (episode,) = run(Solver([(job.id(Solver.name), job.task)]), [phone], [job])
    assert (episode.status, episode.faults) == (status, 0)
    assert ("(refused)" in "".join(recall(s, task.goal) for s in episode.steps)) == accounts


@pytest.mark.parametrize(
    ("goal", "app", "allowed"),
    [
        ("Set an alarm", "Clock", True),
        ("Set an alarm", "时钟", True),
        ("在设置里打开深色模式", "Settings", True),
        ("In WeChat, open Moments", "com.tencent.mm", True),
        ("Set an alarm", "Settings", False),
        ("Set an alarm", "com.tencent.mm", False),
    ],
)
def test_a_task_with_no_apps_may_use_the_spare_ones_and_those_it_names(goal, app, allowed):
    guard = Guard(spare=["Clock"], aliases=aliases({"WeChat": "com.tencent.mm"}))
    seen = Observation("e", goal, Screen(HOME, ()), ())
    opening = Decision(Action("open_app", text=app))
    assert (guard.review(Task.open_ended(goal, "real", 9), seen, opening) == opening) == allowed
