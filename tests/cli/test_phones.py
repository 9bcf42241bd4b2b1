"""`phonebuddy phones serve` on one host, and a training host that has neither adb nor Node."""

import json
import signal
import socket
import subprocess
import sys
import textwrap
from contextlib import ExitStack
from pathlib import Path

import psutil
import pytest
import yaml

from phonebuddy.cli.main import main
from phonebuddy.pipeline.params import AndroidParams
from phonebuddy.system.processes import LOOPBACK, free_port, is_free

PHONEBUDDY = Path(sys.executable).with_name("phonebuddy")


@pytest.fixture
def served(stand_in, tmp_path):
    """Starts the command in an empty folder, and gives it, its port and what it printed."""
    with ExitStack() as stack:

        def start():
            command = [PHONEBUDDY, "phones", "serve", f"--port={(port := free_port())}"]
            pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, **pipes))
            stack.callback(process.terminate)
            said = ""
            while "Ctrl-C" not in said:
                line = process.stdout.readline()
                assert line, said
                said += line
            return process, port, said

        yield start


def listeners(process):
    family = psutil.Process(process.pid).children(recursive=True)
    sockets = ((one, own) for one in family for own in one.net_connections("tcp"))
    return {tuple(own.laddr): one for one, own in sockets if own.status == psutil.CONN_LISTEN}


@pytest.mark.long
@pytest.mark.servers
def test_served_phones_are_driven_with_no_adb_and_no_node(served, stand_in, tmp_path):
    process, port, said = served()
    assert list(listeners(process)) == [(LOOPBACK, port)]
    assert f"-L {LOOPBACK}:{port}:{LOOPBACK}:{port} " in said
    assert list(tmp_path.iterdir()) == []
    lines = yaml.safe_load(textwrap.dedent(said.split("\n\n")[-2]))
    settings = AndroidParams(**lines["android"])
    assert (lines["real"], settings.phones) == ("android", sorted(stand_in.phones))

    bare = {"PATH": str(tmp_path / "nothing"), "HOME": str(tmp_path)}
    command = [PHONEBUDDY, "doctor", "--android", "--server", settings.server, "--json"]
    done = subprocess.run(command, env=bare, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    assert [phone["serial"] for phone in json.loads(done.stdout)["phones"]] == settings.phones

    process.send_signal(signal.SIGINT)
    assert (process.wait(30), is_free(port)) == (0, True)


@pytest.mark.servers
def test_a_phone_that_is_not_ready_is_named_and_so_is_a_server_that_dies(served, stand_in):
    one, other = sorted(stand_in.phones)
    stand_in.phones[one].state = "unauthorized"
    process, port, said = served()
    assert f'adb has {one} as "unauthorized"' in said
    assert f'phones: ["{other}"]' in said
    listeners(process)[LOOPBACK, port].kill()
    assert process.wait(30) == 3
    assert "Appium stopped" in process.stdout.read()


def test_a_port_that_is_busy_or_none_is_refused(capsys):
    with socket.create_server((LOOPBACK, 0)) as busy:
        for port, words in ((busy.getsockname()[1], "give --port"), (70000, "1 to 65535")):
            assert main(["phones", "serve", f"--port={port}"]) == 2
            assert words in capsys.readouterr().err
