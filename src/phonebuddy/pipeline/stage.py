"""Runs one stage: `python -m phonebuddy.pipeline.stage NAME [ITEM]` calls tasks/NAME.py's main.

The parameters are checked before the stage's imports, which take seconds.
"""

import os
import runpy
import signal
import sys
import threading
import time

from phonebuddy.pipeline import paths
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.preflight import checked_params
from phonebuddy.system import telemetry
from phonebuddy.system.exits import exit_code
from phonebuddy.system.launching import launch, launched
from phonebuddy.system.locks import alone
from phonebuddy.system.progress import clock

TRAINING = ("sft", "rl")  # the stages that `processes` applies to


def run(name: str, *items: str) -> int:
    params, label, start = checked_params(), "@".join((name, *items)), time.monotonic()
    if launched():
        return _call(name, params, items)
    with alone(paths.SCRATCH / "locks" / label, f"{label} is already running in this workspace"):
        if name in TRAINING and params.processes > 1:
            command = [sys.executable, "-m", "phonebuddy.pipeline.stage", name, *items]
            code = launch(command, params.processes)
        else:
            code = _call(name, params, items)
    if not code:
        print(f"{label} took {clock(time.monotonic() - start)}", file=sys.stderr)
    return code


def _call(name: str, params: Params, items: tuple[str, ...]) -> int:
    runpy.run_path(f"tasks/{name}.py")["main"](params, *items)
    return 0


def _end_with_parent(parent: int) -> None:
    """A killed DVC would otherwise leave its stage running."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os.kill(os.getpid(), signal.SIGTERM)


if __name__ == "__main__":
    telemetry.switch_off()
    if "DVC_STAGE" in os.environ:
        threading.Thread(target=_end_with_parent, args=(os.getppid(),), daemon=True).start()
    sys.exit(exit_code(lambda: run(*sys.argv[1:])))
