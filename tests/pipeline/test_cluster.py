"""`rollouts` and PhoneWorld's evaluation, in this process and on a real Dask cluster."""

import errno
import os
import pickle
import runpy
import shutil
import threading
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

import phonebuddy
from local_cluster import Cluster
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import cluster, mock_exams, mock_recordings, paths, scoring
from phonebuddy.pipeline.checkup import servers
from phonebuddy.pipeline.checkup.finding import attempt
from phonebuddy.pipeline.params import SUITES
from phonebuddy.pipeline.preflight import read_params
from phonebuddy.system.disks import full_disk
from phonebuddy.system.processes import free_port
from phonebuddy.world.loading import STARTER

SMALL = {"pool.reconstructed_share": 0.5, "pool.apps": ["contacts"], "evaluate.real_tasks": 0}


@pytest.fixture(autouse=True)
def own_apps(workspace, edit, monkeypatch):
    """One app of the user's and one in the place of the mocks, which no worker has."""
    paths.RECONSTRUCTED.mkdir()
    shutil.copy(STARTER / "notes.yaml", paths.OWN_APPS)
    shutil.copy(STARTER / "shop.yaml", paths.RECONSTRUCTED)
    edit(workspace, SMALL | {"rollouts.episodes": 150})
    monkeypatch.setattr(mock_recordings, "SHARD", 8)
    monkeypatch.setattr(mock_exams, "PART", 4)


@pytest.fixture(scope="module")
def two_workers(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as started:
        started.add_worker()
        started.add_worker()
        yield started


@pytest.fixture
def own_cluster(tmp_path, workspace, edit):
    with Cluster(tmp_path / "cluster") as started:
        yield started


def rollouts(scheduler=None):
    params = read_params().model_copy(update={"scheduler": scheduler})
    runpy.run_path("tasks/rollouts.py")["main"](params)
    return {file.name: file.read_bytes() for file in paths.ROLLOUTS.iterdir()}


def after_shards(count, act, monkeypatch):
    """Calls `act` once that many are stored. Gives the list that they are added to."""
    add, added = mock_recordings.Unfinished.add, []

    def counted(self, shard):
        add(self, shard)
        added.append(shard)
        if len(added) == count:
            act()

    monkeypatch.setattr(mock_recordings.Unfinished, "add", counted)
    return added


def interrupt():
    raise KeyboardInterrupt


def test_stopped_rollouts_make_only_the_shards_that_are_missing(monkeypatch):
    whole = rollouts()
    episodes = list(EpisodeStore(paths.ROLLOUTS))
    assert len({episode.id for episode in episodes}) == len(episodes) == 150
    assert sum(episode.template.startswith("shop.") for episode in episodes) == 75
    added = after_shards(3, interrupt, monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        rollouts()
    (next(mock_recordings.UNFINISHED.iterdir()) / ".images-3.parquet.1.tmp").write_text("half")
    assert rollouts() == whole
    assert sum(shard.played for shard in added) == 150


def test_a_stop_in_the_move_to_another_disk_leaves_no_half_shard_to_resume(monkeypatch):
    def within_a_disk(source, target, rename=os.rename):
        if Path(target) == paths.ROLLOUTS.resolve():
            raise OSError(errno.EXDEV, "another disk")
        rename(source, target)

    def half(folder, **_):
        for images in Path(folder).rglob("images-*"):
            images.unlink()
            interrupt()

    run = mock_recordings.Unfinished("key")
    run.add(mock_recordings.Shard(1, {"images-0-a.parquet": b"", "episodes-0-a.parquet": b""}))
    with monkeypatch.context() as patch:
        patch.setattr(os, "rename", within_a_disk)
        patch.setattr(shutil, "rmtree", half)
        with pytest.raises(KeyboardInterrupt):
            run.move_to(paths.ROLLOUTS)
    assert len(list(paths.ROLLOUTS.iterdir())) == 2
    assert not mock_recordings.Unfinished("key").numbers


def test_shards_of_other_apps_are_not_resumed(monkeypatch):
    after_shards(3, interrupt, monkeypatch)
    with pytest.raises(KeyboardInterrupt):
        rollouts()
    (paths.RECONSTRUCTED / "shop.yaml").unlink()
    shutil.copy(STARTER / "settings.yaml", paths.RECONSTRUCTED)
    rollouts()
    assert not any(one.template.startswith("shop.") for one in EpisodeStore(paths.ROLLOUTS))
    assert not any(mock_recordings.UNFINISHED.iterdir())


@pytest.mark.servers
@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"pool.tasks": "taps", "rollouts.detours": 0},
        pytest.param(
            {"pool.suites": dict.fromkeys(SUITES, 0.25), "rollouts.episodes": 48},
            marks=pytest.mark.long,
            id="suites",
        ),
    ],
)
def test_workers_make_the_very_same_files(two_workers, workspace, edit, changes):
    edit(workspace, changes)
    here, before = rollouts(), done_by(two_workers)
    assert rollouts(two_workers.address) == here
    assert all(count > before[name] for name, count in done_by(two_workers).items())
    assert not any(two_workers.client.run(lambda: len(cluster._ready)).values())


def done_by(started):
    return started.client.run(lambda dask_worker: dask_worker.state.executed_count)


@pytest.mark.servers
def test_killing_a_worker_at_work_loses_and_doubles_nothing(own_cluster, monkeypatch):
    here, victim = rollouts(), own_cluster.add_worker()
    (address,) = own_cluster.client.nthreads()
    own_cluster.add_worker()
    held = []

    def kill():
        victim.suspend()
        client = own_cluster.client
        held.extend([*client.processing()[address], *client.has_what()[address]])
        victim.kill()

    after_shards(4, kill, monkeypatch)
    assert rollouts(own_cluster.address) == here
    assert held
    assert address not in own_cluster.client.nthreads()


@pytest.mark.servers
def test_a_lost_scheduler_is_a_fault_and_the_run_resumes_without_it(own_cluster, monkeypatch):
    here = rollouts()
    own_cluster.add_worker()
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 2)
    own_cluster.client.close()
    added = after_shards(
        2, psutil.Process(own_cluster.scheduler.pid).children()[0].kill, monkeypatch
    )
    with pytest.raises(Fault, match=own_cluster.address):
        rollouts(own_cluster.address)
    assert rollouts() == here
    assert sum(shard.played for shard in added) == 150


@pytest.mark.servers
def test_a_run_waits_for_a_worker_but_not_for_ever(own_cluster, monkeypatch, workspace, edit):
    edit(workspace, {"rollouts.episodes": 4})
    assert attempt("", lambda: servers.dask(own_cluster.address)).status == "warning"
    with monkeypatch.context() as brief:
        brief.setattr(cluster, "PATIENCE_SECONDS", 0.2)
        with pytest.raises(Fault, match="has no worker"):
            rollouts(own_cluster.address)
    late = threading.Thread(target=lambda: (time.sleep(1), own_cluster.add_worker()))
    late.start()
    assert rollouts(own_cluster.address) == rollouts()
    late.join()
    assert "has 1 worker" in servers.dask(own_cluster.address)


@pytest.mark.servers
def test_a_worker_with_other_code_is_refused_by_name(own_cluster, tmp_path):
    shutil.copytree(Path(phonebuddy.__file__).parent, tmp_path / "other/phonebuddy")
    with (tmp_path / "other/phonebuddy/world/phone.py").open("a") as file:
        file.write("MIN_SWIPE = 61\n")
    own_cluster.add_worker({"PYTHONPATH": str(tmp_path / "other")})
    (address,) = own_cluster.client.nthreads()
    for work in (rollouts, servers.dask):
        with pytest.raises(InputError, match=f"worker {address} has other phonebuddy code"):
            work(own_cluster.address)


@pytest.mark.parametrize(
    "trouble", [TimeoutError(), OSError(errno.ENOSPC, "No space left on device")]
)
def test_a_workers_own_trouble_is_a_fault_with_its_address(monkeypatch, trouble):
    def fails(_part):
        raise trouble

    monkeypatch.setattr("distributed.get_worker", lambda: SimpleNamespace(address="tcp://w:1"))
    monkeypatch.setattr(cluster, "_ready", {"key": (fails, None)})
    with pytest.raises(Fault, match="worker tcp://w:1") as raised:
        cluster._work(cluster.release(), "key", b"", pickle.dumps(1))
    assert full_disk(raised.value) is None


def test_a_scheduler_that_does_not_answer_is_a_fault(monkeypatch):
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with pytest.raises(Fault, match="no Dask scheduler answers at"):
        rollouts(f"tcp://127.0.0.1:{free_port()}")


@pytest.mark.parametrize(
    "address", [":8786", "tcp://0.0.0.0:8786", "host", "http://h:1", "h:70000"]
)
def test_an_address_with_no_clear_host_and_port_is_refused(workspace, edit, address):
    edit(workspace, {"scheduler": address})
    with pytest.raises(InputError, match=r"params.yaml:\d+: scheduler: should be a Dask"):
        read_params()


def test_a_folder_that_is_too_large_to_send_is_named(monkeypatch):
    monkeypatch.setattr(cluster, "MAX_BYTES", 100)
    with pytest.raises(InputError, match="data/apps is over the limit"):
        rollouts(f"tcp://127.0.0.1:{free_port()}")


@pytest.mark.servers
@pytest.mark.parametrize("model", ["by name", "sent", "on a shared disk"])
def test_workers_evaluate_a_model_as_this_process_does(two_workers, monkeypatch, model):
    source = "tiny" if model == "by name" else "model"
    if model != "by name":
        scoring.model_policy("tiny", 8).model.save(Path(source))
    if model == "on a shared disk":
        monkeypatch.setattr(cluster, "MAX_BYTES", cluster.size_of(Path(source)) - 1)
    policy, params, before = scoring.model_policy(source, 8), read_params(), done_by(two_workers)
    here = scoring.results("m", policy, params, Path("here"))
    assert done_by(two_workers) == before
    shared = params.model_copy(update={"scheduler": two_workers.address})
    assert scoring.results("m", policy, shared, Path("there")).equals(here)
    assert sum(done_by(two_workers).values()) >= sum(before.values()) + 3
    episodes = list(EpisodeStore(Path("here")))
    assert list(EpisodeStore(Path("there"))) == episodes
    assert any(step.decision.reply for episode in episodes for step in episode.steps)
    if model == "on a shared disk":
        Path(source, "config.json").write_text("{}")
        with pytest.raises(InputError, match=r"on the Dask worker .* is another model"):
            scoring.results("m", policy, shared, Path("again"))
