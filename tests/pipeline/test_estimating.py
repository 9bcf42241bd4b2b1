import pytest

from phonebuddy.judge import prompts
from phonebuddy.lab.blocked import blocked
from phonebuddy.pipeline import lab, paths
from phonebuddy.pipeline.estimating import costs
from phonebuddy.pipeline.pace import Pace
from phonebuddy.pipeline.preflight import read_params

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
