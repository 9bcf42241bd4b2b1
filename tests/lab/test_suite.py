from pathlib import Path
from random import Random

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.lab.suite import RealSuite
from stand_in import TASKS

STARTER = Path(__file__).parents[2] / "data/suites/android.yaml"
GOALS = [f"Set an alarm for {hour}, called café" for hour in range(40)]


def test_held_out_tasks_and_values_stay_out_of_training():
    suite = RealSuite(STARTER)
    train, validation, test = (suite.tasks(s, range(20)) for s in ("train", "validation", "test"))
    assert suite.held_out().isdisjoint(task.template for task in train)
    assert {t.goal for t in train}.isdisjoint(t.goal for t in validation + test)
    assert {t.distance for t in test} == {"new_values", "new_templates", "new_apps"}
    assert all(task.solver for task in train)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("\n".join(["Goals", *GOALS]), "utf-8"),
        ("Goal\r\n" + "".join(f'"{goal}"\r\n' for goal in reversed(GOALS)) + "\r\n", "utf-8-sig"),
        ("goal;owner\n" + "".join(f" {goal} ;me\n" for goal in GOALS * 2), "utf-16"),
    ],
    ids=["unquoted", "excel", "semicolons"],
)
def test_a_sheet_of_goals_gives_the_same_tasks_however_it_was_saved(tmp_path, text, encoding):
    (clean := tmp_path / "clean.csv").write_text("goal\n" + "".join(f'"{g}"\n' for g in GOALS))
    (saved := tmp_path / "saved.csv").write_bytes(text.encode(encoding))
    suite = RealSuite(saved)
    assert suite.templates == RealSuite(clean).templates
    assert sorted(task.goal for task in suite.templates.values()) == sorted(GOALS)
    assert all(task.by_rubric for task in suite.templates.values())
    assert 0 < len(suite.held_out()) < len(GOALS)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("id: kith.city", "id: kith.add", "two tasks have the id 'kith.add'"),
        ("titled {title}", "titled {titel}", r"\{titel\} is not in params"),
        ('{answer: "{city}"}', "{absent: {label: x, nth: 0}}", "nth.*greater than or equal to 1"),
        ("VAULT_PASSWORD", "hunter2", "give variables' names"),
        ('answer: "{found}"', 'answer: "{city}"', "the solver uses"),
        ("    max_steps: 6", "    apps: [Kit]", "add 'Kit' to the file's `apps`"),
        ("    max_steps: 6", "    allow: [steal]", r"tasks.yaml:\d+.*allow"),
        ('{answer: "{city}"}', "{python: none.py:f}", "none.py can't be loaded"),
    ],
)
def test_a_mistake_in_a_task_file_is_named(tmp_path, old, new, message):
    (path := tmp_path / "tasks.yaml").write_text(TASKS.read_text().replace(old, new))
    with pytest.raises(InputError, match=message) as caught:
        RealSuite(path)
    assert "hunter2" not in str(caught.value)


def test_a_sheets_apps_and_slices_are_read_in_any_letter_case(tmp_path):
    (path := tmp_path / "goals.csv").write_text(
        "My goals;;\n\nGOAL;App;Slice\nPay;WeChat;Mini-App\n;;\n'=SUM(A1);wechat + CLOCK;\n"
    )
    suite = RealSuite(path, {"Clock": None})
    tasks = [suite.task(one, one.split, 0) for one in suite.templates.values()]
    assert {(task.goal, task.apps, task.slice) for task in tasks} == {
        ("Pay", ("WeChat",), "mini_app"),
        ("=SUM(A1)", ("WeChat", "Clock"), "cross_app"),
    }


@pytest.mark.parametrize("name", ["tasks.yaml", "tasks.csv"])
def test_a_mangled_file_loads_or_is_refused_but_never_crashes(tmp_path, name):
    sheet = 'goal,app,split,allow\n"Pay, now",Bank,train,pay\nRead {it},News + Mail,test,\n'
    rng, refused = Random(0), 0
    for _ in range(120):
        text = list(TASKS.read_text() if name.endswith("yaml") else sheet)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice(["", *'{}[]:,"\n&*-=0 '])
        (tmp_path / name).write_text("".join(text))
        try:
            RealSuite(tmp_path / name).tasks("train", [1])
        except InputError:
            refused += 1
    assert 0 < refused < 120


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("Look,,org.a\n", "give a package to one app"),
        ("Look,A,org.a\nSee,A,org.b\n", "give a package to one app"),
        ("Look,A,\nSee,A,\nlook,B,\n", ":4: line 2 has this goal with another app"),
        ('"Look,A,\nSee,A,\nRead,A,\n', ":2: a quote is opened here"),
        ('"Look\nSee\nRead",A,\n', "Close its quotes"),
    ],
)
def test_a_mistake_in_a_sheet_is_named(tmp_path, rows, message):
    (path := tmp_path / "goals.csv").write_text("goal,app,package\n" + rows)
    with pytest.raises(InputError, match=message):
        RealSuite(path)


def test_a_held_out_app_is_no_choice_and_no_spare_for_training(tmp_path):
    task = "  - {id: any, goal: 'Open {app}', params: {app: {choice: [Settings, Clock]}}}\n"
    (path := tmp_path / "tasks.yaml").write_text(STARTER.read_text() + task)
    suite = RealSuite(path, {"Clock": None, "WeChat": "com.tencent.mm"})
    assert "any" in suite.held_out()
    assert (suite.spare, suite.packages) == (["WeChat"], {"WeChat": "com.tencent.mm"})


@pytest.mark.parametrize(
    "line",
    [
        "gather: {into: found, reduce: count, match: Row}",
        "branch: {visible: Total, then: [read: {into: found, at: Total}]}",
    ],
)
def test_a_check_may_use_any_value_that_was_kept(tmp_path, line):
    task = f'{{id: count, goal: Count, inspect: [{line}], check: {{answer: "{{found}}"}}}}'
    (path := tmp_path / "tasks.yaml").write_text(f"version: 1\ntasks: [{task}]")
    assert RealSuite(path).templates["count"].check[0].answer == "{found}"
