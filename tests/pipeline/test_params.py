import subprocess

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.pipeline.preflight import checked_params


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"rl.lerning_rate": 0.1}, r"params.yaml:\d+: rl.lerning_rate: unknown key"),
        ({"trainer": {}}, "trainer: unknown key"),
        ({"rl.learning_rate": -1}, "rl.learning_rate: .*greater than 0"),
        ({"rl.temperature": float("nan")}, "rl.temperature"),
        ({"rl.group_size": 1}, "rl.group_size"),
        ({"rl.updates": True}, "rl.updates"),
        ({"evaluate.split": "train"}, "evaluate.split"),
        ({"pool.apps": ["contcts"]}, "pool.apps: no app 'contcts'"),
        ({"pool.apps": ["library"]}, "pool.apps has no train task"),
        ({"pool.reconstructed_share": 1.5}, "pool.reconstructed_share"),
        ({"sft.checkpoint": "checkpoints/real"}, "sft.checkpoint: training would overwrite"),
        ({"rl.groups": 3}, "branches.real_mock.mock_share of rl.groups"),
        ({"branches.mock": {"mock_share": 1}}, r"should be \[sft, real, real_mock, mock\]"),
        ({"branches.sft": {"mock_share": 1}}, "branches.sft: that name is taken"),
        ({"collect.episodes": 0}, "pool.reconstructed_share must be 0"),
        ({"collect.explore": {"Mony": 9}}, "collect.explore: no app 'Mony'. Known: Money"),
        ({"rollouts.episodes": 0}, "rollouts.episodes is 0"),
        ({"dataset.sources": []}, "dataset.sources is empty"),
        ({"evaluate.real_tasks": 0, "evaluate.mock_tasks": 0}, "can't both be 0"),
        ({"branches.champion": {"mock_share": 1}}, "branches.champion: that name is taken"),
        ({"branches.a_halfway": {"mock_share": 1}}, "branches.a_halfway: that name is taken"),
        ({"branches.real": {}}, "give mock_share, for RL, or sft_packs"),
        ({"branches.real": {"mock_share": 0, "sft_packs": 2}}, "give mock_share, for RL, or"),
        ({"branches.real": {"mock_share": 0, "mock_slices": ["cross_app"]}}, "needs a mock_share"),
        ({"branches.real": {"sft_packs": 2, "halfway": True}}, "halfway is for RL"),
        ({"branches.real": {"mock_share": 0, "halfway": True}, "rl.updates": 1}, "of 2 or more"),
        (
            {
                "branches.real": {"mock_share": 1, "mock_slices": ["mini_app"]},
                "pool": {"apps": ["notes"], "reconstructed_share": 0},
            },
            "no training task in mini_app",
        ),
        (
            {"rl.reconstructed_share": 1, "pool.reconstructed_share": 0},
            "rl.reconstructed_share needs a pool.reconstructed_share",
        ),
        (
            {"rl.reconstructed_share": 0, "pool": {"apps": [], "reconstructed_share": 1}},
            "pool.apps has no train task",
        ),
        ({"branches.v2": {"mock_share": 1}}, "branches.v2: that name is taken"),
        ({"endpoints": {"real": {"model": "m"}}}, "endpoints.real: that name is taken"),
        ({"endpoints": {"big": {"model": "m", "key_env": "ABSENT"}}}, "set the variable ABSENT"),
        ({"evaluate.real_protocol": "absent"}, "no protocol 'absent'. Known: bench-150-v1"),
        ({"evaluate.real_protocol": "../x"}, "evaluate.real_protocol"),
        ({"evaluate.real_protocol": "bench-150-v1"}, "has test tasks. Set evaluate.split"),
        ({"evaluate.mock_protocol": "bench-150-v1"}, "is for the phone `bench`"),
        ({"evaluate.draw": 1}, "none is named"),
        ({"evaluate.androidworld": {"url": "http://127.0.0.1:1"}}, "only test tasks"),
        (
            {"evaluate.androidworld": {"url": "http://127.0.0.1:1"}, "evaluate.split": "test"},
            "gives only screenshots",
        ),
    ],
)
def test_a_bad_parameter_is_refused_by_name(workspace, edit, changes, message):
    edit(workspace, changes)
    with pytest.raises(InputError, match=message):
        checked_params()


@pytest.mark.parametrize(("own", "used"), [(None, 0.5), (0, 0), (1, 1)])
def test_rl_may_have_a_share_of_reconstructed_apps_that_sft_has_not(workspace, edit, own, used):
    edit(workspace, {"rl.reconstructed_share": own, "pool.reconstructed_share": 0.5})
    params = checked_params()
    assert (params.rl_pool.reconstructed_share, params.pool.reconstructed_share) == (used, 0.5)


def test_a_stage_refuses_another_stages_parameter_before_it_loads_anything(workspace):
    params = workspace / "params.yaml"
    params.write_text(params.read_text().replace("group_size", "groupsize"))
    (workspace / "tasks/collect.py").write_text("raise RuntimeError('loaded')")
    done = subprocess.run(["sh", "tasks/run.sh", "collect"], capture_output=True, text=True)
    assert done.returncode == 2
    assert "rl.groupsize: unknown key. Did you mean group_size?" in done.stderr
    assert "Traceback" not in done.stderr


def test_a_file_saved_on_windows_reads_the_same(workspace):
    clean, params = checked_params(), workspace / "params.yaml"
    params.write_bytes(params.read_text().replace("\n", "\r\n").encode("utf-8-sig"))
    assert checked_params() == clean
