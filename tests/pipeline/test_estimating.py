from contextlib import closing

import pytest

from phonebuddy.core.errors import Fault
from phonebuddy.judge import prompts
from phonebuddy.lab import ledger
from phonebuddy.lab.blocked import blocked
from phonebuddy.pipeline import lab, paths
from phonebuddy.pipeline.estimating import costs
from phonebuddy.pipeline.pace import Pace, measure
from phonebuddy.pipeline.preflight import read_params
from web_app import Pets

TASKS = """
version: 1
apps:
  Shop: {package: com.example.shop}
  Chat: {package: com.example.chat, allow: [send]}
tasks:
  - {id: buy, goal: "In Shop, get {x}.", params: {x: {new: thing}}, max_steps: 10,
     check: {screen: Done}, solver: [open: Shop, tap: Buy now]}
  - {id: tell, goal: "In Chat, tell {x}.", params: {x: {new: person}}, max_steps: 10,
     solver: [open: Chat, tap: Send]}
"""
PACE = Pace(
    episode_seconds=36,
    step_seconds=9,
    model_seconds=0,
    steps=5,
    step_bytes=1e6,
    mock_episode_bytes=0,
    checkpoint_bytes=10**6,
    step_characters=400,
)


@pytest.fixture
def write(workspace, edit):
    def write(more=""):
        (paths.SUITES / "own.yaml").write_text(TASKS + more)
        edit(workspace, {"real": "android", "android.tasks": "data/suites/own.yaml"})
        edit(workspace, {"collect.episodes": 10, "judge": {"model": "m", "votes": 2}})

    return write


def test_each_stage_costs_its_episodes_times_their_steps(write):
    write()
    found = {cost.stage: cost for cost in costs(read_params(), PACE)}
    assert found["collect"].phone_hours == pytest.approx((0.2, 0.2))  # 10 × (36 + 4 × 9) s
    assert found["rl@real"].phone_hours == pytest.approx((0.16, 0.26))
    assert found["rl@real_mock"].episodes == 4
    assert found["evaluate"].megabytes == pytest.approx((120, 240))
    assert found["checkpoints"].megabytes == (6, 6)
    one_check = (len(prompts.CHECK) + 5 * 400) / 4 + 60
    assert found["collect"].judge_tokens[0] == round(5 * 5 * 2 * one_check)  # half are by rubric


def test_rl_stores_the_screenshots_of_a_model_that_reads_them(write, workspace, edit):
    def megabytes():
        return next(c.megabytes[0] for c in costs(read_params(), PACE) if c.stage == "rl@real")

    write()
    assert megabytes() < 1
    edit(workspace, {"model.name": "tiny-qwen3_5", "model.prompt": {"observation": "screenshot"}})
    assert megabytes() == pytest.approx(80)  # 8 episodes of 5 steps, kept twice


def test_only_the_tasks_that_a_stage_plays_are_judged(write, workspace, edit):
    write("  - {id: look, goal: 'In Shop, look.', max_steps: 10}\n")
    edit(workspace, {"rl.updates": 3})
    found = {cost.stage: cost.judge_tokens[0] for cost in costs(read_params(), PACE)}
    one = 5 * 2 * ((len(prompts.CHECK) + 5 * 400) / 4 + 60)
    assert found["collect"] == round(5 * one)  # `look` has no solver
    assert found["rl@real_mock"] == round(4 * one)  # two groups of the three are by rubric


def test_a_pool_of_reconstructed_apps_alone_is_timed_until_the_app_is_found_down(
    workspace, edit, monkeypatch, tmp_path
):
    monkeypatch.setenv(ledger.FOLDER_VARIABLE, str(tmp_path / "ledger"))
    with closing(Pets()) as stopped:
        apps = f"version: 1\napps: {{Pets: {{url: '{stopped.url}'}}}}\n"
    (paths.SUITES / "own.yaml").write_text(apps + "tasks: [{id: look, goal: Open Pets}]\n")
    edit(workspace, {"real": "web", "pool.apps": [], "pool.reconstructed_share": 1})
    with pytest.raises(Fault, match="Pets is not up"):
        measure(read_params())


def test_the_guard_is_foreseen_from_a_solvers_labels_or_else_from_the_goal(write):
    write(
        "  - {id: stray, goal: 'In Shop, look.', solver: [open: Chat]}\n"
        "  - {id: wipe, goal: 'In Shop, go and delete my oldest order for me, please.'}\n"
        "  - {id: fine, goal: 'In Shop, delete my order.', allow: [delete]}\n"
    )
    assert blocked(lab.suite(read_params())) == {
        "buy": ["it would pay ('Buy now')"],
        "stray": ["it uses 'Chat', which is not among its apps"],
        "wipe": ["its goal may need to delete"],
    }
