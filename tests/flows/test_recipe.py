"""`phonebuddy ui` and the flows, on a toy pipeline, through Prefect's API."""

import argparse
import json
import shutil
import subprocess
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from phonebuddy.cli.ui import add_commands
from phonebuddy.core.errors import InputError
from phonebuddy.system.processes import LOOPBACK, free_port

STAGES = 4
HOLD = {
    "answer": "hold",
    "reason": "a must-pass task failed",
    "candidate": {"name": "real_mock", "number": 3},
    "champion": None,
    "gain": {"value": 5.0, "low": -1.0, "high": 11.0, "tasks": 60},
    "report": "reports/gate/index.html",
}


@pytest.fixture
def no_mlflow(monkeypatch):
    """Names a remote server, so that none is started. Nothing listens there."""
    place = f"{LOOPBACK}:{free_port()}"
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"http://ann:hunter2@{place}")
    return place


@pytest.mark.servers
def test_an_operator_runs_the_recipe_cancels_a_run_and_leaves_no_process(workspace, start_ui):
    ui = start_ui()
    assert (workspace / "mlruns" / "mlflow.db").exists()
    addresses = set()
    for process in ui.processes():
        with suppress(psutil.NoSuchProcess):
            addresses |= {one.laddr for one in process.net_connections() if one.status == "LISTEN"}
    assert {address.ip for address in addresses} == {LOOPBACK}
    second = subprocess.run(
        ui.process.args, cwd=workspace, capture_output=True, text=True, timeout=60
    )
    assert "already runs" in second.stderr
    assert [one["active"] for one in ui.deployment("nightly")["schedules"]] == [False]

    (workspace / "collect_orders").write_text("test -e tried || { touch tried; exit 3; }")
    run = ui.launch(overrides=["collect.batch=spring"])
    assert ui.outcome(run)["name"] == "Completed"
    first, *branches, last = ui.tasks(run, STAGES)
    assert (first, last) == (("collect", "Completed", 2), ("compare", "Completed", 1))
    assert sorted(branches) == [("rl@real", "Completed", 1), ("rl@real_mock", "Completed", 1)]
    assert (workspace / "demos").read_text() == "spring\n"
    assert "| 90.0% (" in ui.artifacts(run, "markdown")[0]

    progress = "echo 'play: 1/4 in 0:15'; echo 'play: 2/4 in 0:30, about 0:30 left'"
    (workspace / "orders").write_text(f"{progress}; echo halfway; sleep 600")
    run = ui.launch()
    ui.until(lambda: "halfway" in ui.log(run) and ui.processes("sleep"))
    assert ui.artifacts(run, "progress") == [50]
    params = (workspace / "params.yaml").read_text()
    assert ui.outcome(ui.launch("nightly"))["type"] == "CANCELLED"
    assert (workspace / "params.yaml").read_text() == params
    assert len(ui.processes("sleep")) == 1
    ui.call(f"/flow_runs/{run}/set_state", {"state": {"type": "CANCELLING"}})
    assert ui.outcome(run)["type"] == "CANCELLED"
    ui.until(lambda: not ui.processes("sleep"))
    states = [task["state_name"] for task in ui.call("/task_runs/filter", {})]
    assert states.count("Cached") == STAGES - 1

    assert ui.stop() == 0
    assert ui.processes() == []


@pytest.mark.servers
@pytest.mark.long
def test_a_night_collects_anew_and_tells_of_a_hold_a_refusal_and_a_skip(
    workspace, start_ui, program, webhook, no_mlflow
):
    settings = workspace / "flows/schedules.yaml"
    settings.write_text("{version: 1, notify: custom-webhook/team}")
    program(f"echo \"$@\" > asked; echo '{json.dumps(HOLD)}'; exit 1")
    ui = start_ui()
    kind = ui.call("/block_types/slug/custom-webhook")["id"]
    of_kind = {"block_schemas": {"block_type_id": {"any_": [kind]}}}
    schema = ui.call("/block_schemas/filter", of_kind)[0]["id"]
    data = {"name": "x", "url": webhook.url, "json_data": {"of": "{{subject}}", "is": "{{body}}"}}
    block = {"name": "team", "block_type_id": kind, "block_schema_id": schema, "data": data}
    ui.call("/block_documents/", block)

    def heard(count):
        ui.until(lambda: len(webhook.heard) == count)
        return webhook.heard[-1]

    for night in (1, 2):
        run = ui.launch("nightly")
        state = ui.outcome(run)
        assert (state["type"], state["name"]) == ("COMPLETED", "Held")
        assert len(set((workspace / "demos").read_text().split())) == night
        assert heard(night)["of"] == "phonebuddy nightly: Held"
    assert ui.tasks(run, STAGES + 1)[-1] == ("gate", "Completed", 1)
    assert (workspace / "asked").read_text() == "gate --json\n"
    assert "+5.0 points" in ui.artifacts(run, "markdown")[0]
    assert "a must-pass task failed" in heard(2)["is"]
    assert f"{ui.url}/v2/runs/flow-run/{run}" in heard(2)["is"]

    params = (workspace / "params.yaml").read_text()
    assert ui.outcome(ui.launch("nightly", overrides=["evaluate.split=test"]))["name"] == "Refused"
    assert "Set evaluate.split to validation" in heard(3)["is"]
    assert (workspace / "params.yaml").read_text() == params

    (workspace / "orders").write_text("sleep 600")
    ui.launch()
    ui.until(lambda: ui.processes("sleep"))
    ui.launch("nightly")
    assert "Another run is under way" in heard(4)["is"]

    settings.write_text("{version: 1, notify: custom-webhook/nobody}")
    run = ui.launch("nightly")
    assert ui.outcome(run)["type"] == "CANCELLED"
    ui.until(lambda: any(line.startswith("Nobody was notified") for line in ui.log(run)))
    settings.write_text("{version: 1, notify: custom-webhook/team}")
    assert ui.stop() == 0
    assert (ui.processes(), len(webhook.heard)) == ([], 4)


@pytest.mark.servers
@pytest.mark.long
def test_a_nights_costs_add_up_to_a_limit_and_the_next_night_ends_its_batch(
    workspace, start_ui, program, no_mlflow
):
    (workspace / "flows/schedules.yaml").write_text("{version: 1, limits: {phone_hours: 3}}")
    (workspace / "hour.py").write_text(
        "from phonebuddy.system import meter\n"
        "meter.check('phone_hours')\nmeter.spend('phone_hours', 1)"
    )
    flaky = "python hour.py; test -e tried || { touch tried; exit 3; }"
    (workspace / "collect_orders").write_text(flaky)
    (workspace / "orders").write_text("python hour.py")
    program(f"python hour.py || exit 2; echo '{json.dumps(HOLD)}'")
    ui = start_ui()
    state = ui.outcome(run := ui.launch("nightly"))
    assert (state["type"], state["name"]) == ("FAILED", "LimitReached")
    assert state["message"].splitlines() == [
        "gate: limits.phone_hours is 3. Launch again to resume.",
        "This run spent 3.0 phone-hours and 0 judge tokens.",
    ]
    assert ui.tasks(run, STAGES + 1)[-1] == ("gate", "LimitReached", 1)
    for batches, hours in ((1, "1.0"), (2, "2.0")):
        state = ui.outcome(run := ui.launch("nightly"))
        assert (state["name"], f"spent {hours} phone" in state["message"]) == ("Held", True)
        assert len(set((workspace / "demos").read_text().split())) == batches
    assert "## The cost" in ui.artifacts(run, "markdown")[0]


@pytest.mark.servers
@pytest.mark.long
def test_overrides_stay_only_once_a_stage_has_run_with_them(
    workspace, start_ui, program, no_mlflow
):
    other = shutil.copytree(workspace, workspace.with_name("other"))
    ui, path = start_ui(), workspace / "params.yaml"
    params = path.read_text()
    (workspace / "collect_orders").write_text("echo 'error: no such app'; exit 2")
    run = ui.launch(overrides=["collect.episodes=5"])
    assert ui.outcome(run)["message"].startswith("collect: no such app")
    assert ui.tasks(run, 1) == [("collect", "Refused", 1)]
    assert "collect.episodes" in ui.outcome(ui.launch(overrides=["collect.episodes=-5"]))["message"]
    assert "not a workspace" in ui.outcome(ui.launch(workspace="nowhere"))["message"]

    program(
        'cp params.yaml seen; out="${2#--out=}"; mkdir -p "$out"; echo "$3" > asked\n'
        'grep -e ^checkpoint -e ^sft scores.csv > "$out/results.csv"; echo \'{"report": ""}\''
    )
    run = ui.launch("evaluation", checkpoint="../my model", overrides=["evaluate.mock_tasks=777"])
    assert "10.0%" in ui.outcome(run)["message"]
    assert "mock_tasks: 777" in (workspace / "seen").read_text()
    assert (workspace / "asked").read_text() == "--checkpoint=../my model\n"
    assert len(list(workspace.glob("reports/evaluations/my-model-*/results.csv"))) == 1
    assert path.read_text() == params

    (other / "orders").write_text("exit 2")
    run = ui.launch(workspace="../other", overrides=["collect.episodes=5"])
    assert ui.outcome(run)["name"] == "Refused"
    assert "episodes: 5\n" in (other / "params.yaml").read_text()
    assert (path.read_text(), (workspace / "demos").exists()) == (params, False)


@pytest.mark.servers
@pytest.mark.long
def test_a_restart_takes_times_from_the_file_and_keeps_the_operators_choices(
    workspace, start_ui, no_mlflow
):
    file = workspace / "flows/schedules.yaml"
    file.write_text("{version: 1, schedules: {nightly: 0 1 1 1 *, recipe: 0 2 1 1 *}}")
    ui = start_ui()
    nightly, evaluation = ui.deployment("nightly"), ui.deployment("evaluation")
    own = f"/deployments/{nightly['id']}/schedules"
    ui.call(f"{own}/{nightly['schedules'][0]['id']}", {"active": True}, "PATCH")
    ui.call(own, [{"schedule": {"cron": "0 3 1 1 *"}, "active": False}])
    ui.call(f"/deployments/{evaluation['id']}/pause_deployment", {})
    ui.until(lambda: ui.deployment("recipe")["schedules"])
    ui.stop()

    file.write_text("{version: 1, timezone: Asia/Shanghai, schedules: {nightly: 0 4 1 1 *}}")
    ui = start_ui()
    ui.until(lambda: not ui.deployment("recipe")["schedules"])
    found = {
        one["schedule"]["cron"]: (one["active"], one["schedule"]["timezone"])
        for one in ui.deployment("nightly")["schedules"]
    }
    assert found == {"0 4 1 1 *": (True, "Asia/Shanghai"), "0 3 1 1 *": (False, None)}
    assert (ui.deployment("evaluation")["paused"], ui.deployment("nightly")["paused"]) == (1, 0)


@pytest.mark.servers
@pytest.mark.long
def test_a_workspace_keeps_its_own_older_flow_until_it_takes_the_new(
    workspace, start_ui, no_mlflow
):
    file = workspace / "flows/recipe.py"
    new = file.read_text()
    shutil.copy(Path(__file__).parent / "samples/recipe_0_1.py", file)
    (workspace / "flows/schedules.yaml").unlink()
    ui = start_ui()
    assert ui.outcome(ui.launch())["type"] == "COMPLETED"
    assert (workspace / "reports/results.csv").exists()
    ui.stop()
    file.write_text(new)
    ui = start_ui()
    assert {state for _, state, _ in ui.tasks(ui.launch(), STAGES)} == {"Cached"}


@pytest.mark.servers
@pytest.mark.long
def test_with_a_remote_mlflow_only_prefect_starts_and_a_run_outlives_its_absence(
    workspace, start_ui, no_mlflow, checkpoint
):
    ui = start_ui()
    assert ui.pages["MLflow"] == f"http://{no_mlflow}"
    assert not (workspace / "mlruns").exists()
    (workspace / "orders").write_text("echo $MLFLOW_TRACKING_URI > seen")
    run = ui.launch()
    assert ui.outcome(run)["type"] == "COMPLETED"
    assert (workspace / "seen").read_text() == f"http://ann:hunter2@{no_mlflow}\n"
    (page,) = ui.artifacts(run, "markdown")
    assert "can't be used" in page
    assert "hunter2" not in page


@pytest.mark.parametrize(
    ("files", "options", "message"),
    [
        ([], [], "not a workspace"),
        (["dvc.yaml"], [], "no flows/recipe.py"),
        (["dvc.yaml", "flows/recipe.py"], ["--prefect-port=70000"], "from 1 to 65535"),
        (["dvc.yaml", "flows/recipe.py", "flows/schedules.yaml"], [], "schedules.yaml: is empty"),
    ],
)
def test_bad_input_is_refused_before_anything_starts(
    tmp_path, monkeypatch, files, options, message
):
    (tmp_path / "flows").mkdir()
    for name in files:
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    parser = argparse.ArgumentParser()
    add_commands(parser.add_subparsers())
    args = parser.parse_args(["ui", *options])
    with pytest.raises(InputError, match=message):
        args.handler(args)
    assert not (tmp_path / ".phonebuddy").exists()
