import os
import subprocess
import sys

import pytest

PROGRAM = """
import signal, sys
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system.exits import exit_code

def work():
    try:
        {body}
    finally:
        print("cleaned up")

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.{hangup})
sys.exit(exit_code(work))
"""


def run(body, hangup="SIG_DFL"):
    program = PROGRAM.format(body=body, hangup=hangup)
    return subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("body", "code", "message"),
    [
        ("pass", 0, ""),
        ("return 1", 1, ""),
        ("raise InputError('no such app')", 2, "error: no such app\n"),
        ("raise Fault('unplugged')", 3, "error: the equipment failed: unplugged\n"),
        ("signal.raise_signal(signal.SIGINT)", 130, "Interrupted.\n"),
        ("signal.raise_signal(signal.SIGTERM)", 130, "Interrupted.\n"),
        ("signal.raise_signal(signal.SIGHUP)", 130, "Interrupted.\n"),
    ],
)
def test_each_ending_cleans_up_and_has_its_code_and_no_traceback(body, code, message):
    result = run(body)
    assert (result.returncode, result.stdout, result.stderr) == (code, "cleaned up\n", message)


def test_a_command_under_nohup_survives_a_hangup():
    assert run("signal.raise_signal(signal.SIGHUP)", "SIG_IGN").returncode == 0


@pytest.mark.parametrize("body", ["pass", "print('x' * 100_000)"])
def test_a_reader_that_has_left_gets_no_traceback_and_no_success(body):
    reading, writing = os.pipe()
    os.close(reading)
    command = [sys.executable, "-c", PROGRAM.format(body=body, hangup="SIG_DFL")]
    result = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("body", ["1 / 0", "raise BrokenPipeError"])
def test_a_bug_is_not_disguised_as_a_refusal(body):
    result = run(body)
    assert result.returncode == 1
    assert "Traceback" in result.stderr
