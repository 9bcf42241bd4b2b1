import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from phonebuddy.core.errors import Fault
from phonebuddy.system.processes import LOOPBACK, Service, free_port

# A server whose own child leaves the process group and ignores SIGTERM. That child says "up".
STUBBORN = (
    "import signal, time; signal.signal(signal.SIGTERM, signal.SIG_IGN); "
    "print('up', flush=True); time.sleep(120)"
)
TREE = (
    "import subprocess, sys; "
    f"subprocess.run([sys.executable, '-c', {STUBBORN!r}], start_new_session=True)"
)
OWNER = (
    "import sys; from phonebuddy.system.processes import Service; "
    f"service = Service('tree', [sys.executable, '-c', {TREE!r}], None); "
    "input(); service.stop(); print('stopped', flush=True); input()"
)
# On SIGTERM its main thread ends well before its last one, as any program's may by a moment.
THREADED = """
import ctypes, os, signal, threading, time
signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGTERM])
print(os.getpid(), flush=True)
signal.sigwait([signal.SIGTERM])
threading.Timer(0.3, lambda: (print("tidy", flush=True), os._exit(0))).start()
ctypes.CDLL(None).pthread_exit(None)
"""


def living(processes):
    found = []
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found.append(process)
    return found


@pytest.fixture
def owned():
    """A process that runs a service, and everything that descends from it."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", OWNER], text=True, bufsize=1, **pipes) as owner:
        assert owner.stdout.readline() == "up\n"
        tree = psutil.Process(owner.pid).children(recursive=True)
        assert len(living(tree)) == 3
        yield owner, tree
        owner.kill()
        for process in living(tree):
            process.kill()


def test_stopping_a_service_ends_its_whole_tree(owned):
    owner, tree = owned
    owner.stdin.write("\n")
    assert owner.stdout.readline() == "stopped\n"
    assert living(tree) == []


def test_the_tree_ends_when_its_owner_is_killed(owned):
    owner, tree = owned
    owner.kill()
    deadline = time.monotonic() + 60
    while living(tree) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert living(tree) == []


def test_a_grandchild_has_time_to_clean_up_after_its_parent_has_ended(tmp_path):
    slow = "trap 'sleep 0.3; touch tidy; exit' TERM; touch up; while :; do sleep 0.1; done"
    with Service("tree", ["sh", "-c", f'sh -c "{slow}"; true'], tmp_path / "log", cwd=tmp_path):
        while not (tmp_path / "up").exists():
            time.sleep(0.02)
    assert (tmp_path / "tidy").exists()


def test_a_stopped_service_is_gone_to_its_last_thread_and_its_id_is_free(tmp_path):
    """DVC takes any id that exists, a zombie's too, for a live holder of its lock."""
    with Service("threads", [sys.executable, "-c", THREADED], log := tmp_path / "log") as service:
        while service.running and not log.read_text().endswith("\n"):
            time.sleep(0.02)
    pid, *said = log.read_text().split()
    assert said == ["tidy"]
    assert not psutil.pid_exists(int(pid))


def test_a_service_gets_its_settings_and_gives_its_output_and_status(tmp_path):
    log = tmp_path / "logs/echo.log"
    command = ["sh", "-c", 'echo "$WORD"; ls >&2; exit 7']
    with Service("echo", command, log, {"WORD": "hi"}, tmp_path) as service:
        assert service.wait() == 7
    assert log.read_text().split() == ["hi", "logs"]


def test_a_server_is_up_once_it_answers_without_an_error(tmp_path):
    port = free_port()
    command = [sys.executable, "-m", "http.server", "--bind", LOOPBACK, str(port)]
    with Service("Files", command, tmp_path / "log", cwd=tmp_path) as service:
        service.wait_until_up(f"http://{LOOPBACK}:{port}/", 60)
        with pytest.raises(Fault, match="Files did not answer"):
            service.wait_until_up(f"http://{LOOPBACK}:{port}/absent", 0.2)
        assert service.wait(0) is None
    assert not service.running


def test_a_server_that_cannot_start_is_a_fault_that_names_its_log(tmp_path):
    with Service("Ghost", [tmp_path / "absent"], tmp_path / "ghost.log") as service:
        assert service.wait() != 0
        with pytest.raises(Fault, match=r"Ghost stopped\. See .*ghost\.log"):
            service.wait_until_up(f"http://{LOOPBACK}:{free_port()}/", 60)
