"""How a task reads the end of its command. No server is needed for that."""

import shutil
from types import SimpleNamespace

import psutil
import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.operations.graph import stages
from phonebuddy.operations.settings import Limits


@pytest.fixture
def commands(workspace, monkeypatch):
    monkeypatch.setenv("PREFECT_HOME", str(workspace / "prefect"))
    monkeypatch.chdir(workspace)
    from prefect.logging import disable_run_logger

    from phonebuddy.operations import commands

    with disable_run_logger():
        yield commands


@pytest.mark.servers
@pytest.mark.parametrize(
    ("orders", "name", "retried", "words"),
    [
        ("echo 'error: a: bad'; echo 'b: too'; exit 2", "Refused", False, "a: bad\nb: too\nSee"),
        ("echo 'error: the equipment failed'; exit 3", "Fault", True, "the equipment failed"),
        ("kill -9 $$", "Died", True, "exited with -9"),
        ("kill -9 $PPID", "Died", True, "ended with status"),
    ],
    ids=["refusal", "fault", "stage killed", "DVC killed"],
)
def test_only_what_may_go_better_is_retried(workspace, commands, orders, name, retried, words):
    (workspace / "collect_orders").write_text(orders)
    state = commands.stage.fn("collect", Limits())
    assert (state.is_failed(), state.name) == (True, name)
    assert words in state.message
    assert commands.stage.retry_condition_fn(None, None, state) is retried


@pytest.mark.servers
def test_a_missing_input_is_dvcs_refusal(commands):
    state = commands.stage.fn("rl@real", Limits())
    assert state.name == "Refused"
    assert "demos" in state.message


@pytest.mark.servers
def test_a_lock_file_that_a_killed_dvc_left_empty_stops_no_later_run(workspace, commands):
    (rwlock := workspace / ".dvc/tmp/rwlock").parent.mkdir()
    rwlock.write_text("{}")
    commands._mend_rwlock()
    assert rwlock.exists()
    rwlock.write_text("")
    assert commands.stage.fn("collect", Limits()).is_completed()


def test_a_checks_no_is_an_answer_and_a_traceback_is_not(commands, program):
    program("""echo '{"answer": "hold", "report": "x"}'; echo a warning; exit 1""")
    assert commands.command.fn("gate", [], Limits()).data["answer"] == "hold"
    program("echo 12; echo 'KeyError: 3'; exit 1")
    state = commands.command.fn("gate", [], Limits())
    assert state.name == "Died"
    assert "KeyError: 3" in state.message


@pytest.mark.servers
def test_a_filling_disk_stops_the_stage_and_room_lets_it_run_again(
    workspace, commands, monkeypatch
):
    marker, limits = workspace / "pid", Limits(free_disk_gb=2)

    def usage(_path):
        return SimpleNamespace(free=1e9 if marker.exists() else 9e9)

    monkeypatch.setattr(shutil, "disk_usage", usage)
    (workspace / "collect_orders").write_text("echo $$ > new; mv new pid; exec sleep 600")
    state = commands.stage.fn("collect", limits)
    assert "1.0 GB free" in state.message
    assert not commands.stage.retry_condition_fn(None, None, state)
    with pytest.raises(psutil.NoSuchProcess):
        psutil.Process(int(marker.read_text())).cwd()
    marker.unlink()
    (workspace / "collect_orders").write_text("true")
    assert commands.stage.fn("collect", limits).name == "Completed"


@pytest.mark.servers
def test_a_broken_pipeline_is_named(workspace):
    (workspace / "dvc.yaml").write_text("stages: {a: {cmd: 'echo ${nothing}'}}")
    with pytest.raises(InputError, match=r"(?s)DVC can't read.*nothing"):
        stages(workspace)
