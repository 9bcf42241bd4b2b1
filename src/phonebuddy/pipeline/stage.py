"""Runs one stage: `python -m phonebuddy.pipeline.stage NAME [ITEM]` calls tasks/NAME.py's main.

The parameters are checked before the stage's imports, which take seconds.
"""

import os
import runpy
import signal
import sys
import threading
import time
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.pipeline import outputs, paths, release
from phonebuddy.pipeline.params import Params
from phonebuddy.system import extras, telemetry
from phonebuddy.system.exits import exit_code
from phonebuddy.system.launching import launch, launched
from phonebuddy.system.locks import alone
from phonebuddy.system.progress import clock

TRAINING = ("sft", "rl")  # the stages that `processes` applies to
ENDING_SECONDS = 60  # that the stage of a killed DVC gets to shut its phones down


def ready() -> Params:
    """The workspace's parameters, if they and this install are fit for a whole run."""
    extras.require("`dvc repro`", "train")
    from phonebuddy.pipeline.preflight import checked_params

    params = checked_params()
    if params.scheduler:
        extras.require(f"`scheduler` in {paths.PARAMS}", "dask")
    return params


def run(name: str, *items: str) -> int:
    params, label, start = ready(), "@".join((name, *items)), time.monotonic()
    if launched():
        return _call(name, params, items)
    if drift := release.drift(Path()):
        print(f"warning: {drift}", file=sys.stderr)
    busy = f"{label} is already running in this workspace"
    with alone(paths.LOCKS / label, busy, ENDING_SECONDS):
        if name in TRAINING and params.processes > 1:
            command = [sys.executable, "-m", "phonebuddy.pipeline.stage", name, *items]
            code = launch(command, params.processes)
        else:
            code = _call(name, params, items)
    if not code:
        if "DVC_STAGE" in os.environ:
            outputs.check_room(name, *items)
        print(f"{label} took {clock(time.monotonic() - start)}", file=sys.stderr)
    return code


def _call(name: str, params: Params, items: tuple[str, ...]) -> int:
    if not (path := Path(f"tasks/{name}.py")).is_file():
        raise InputError(f"there is no {path}. Write it, or for a release's stage: {release.MEND}")
    with extras.needing(str(path)):
        try:
            main = runpy.run_path(str(path))["main"]
        except ImportError as error:
            ours = (error.name or "").startswith("phonebuddy")
            if ours and str(path) in release.taken_over(Path()):
                raise InputError(
                    f"{path} is this workspace's own, and does not fit this release: {error}. "
                    f"Mend it, or delete it to follow the release again. Then: {release.MEND}"
                ) from None
            raise
        main(params, *items)
    return 0


def _end_with_parent(parent: int) -> None:
    """A killed DVC would otherwise leave its stage running."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os.kill(os.getpid(), signal.SIGTERM)


def _interrupt_once(*_: object) -> None:
    """A cancel signals the stage and ends DVC. The second signal would cut the clean-up short."""
    signal.signal(signal.SIGTERM, lambda *_: None)
    raise KeyboardInterrupt


if __name__ == "__main__":
    telemetry.switch_off()
    if "DVC_STAGE" in os.environ:
        signal.signal(signal.SIGTERM, _interrupt_once)
        # From run.sh, since DVC may have been killed during the imports above.
        dvc = int(os.environ.pop("PHONEBUDDY_PARENT", os.getppid()))
        threading.Thread(target=_end_with_parent, args=(dvc,), daemon=True).start()
    sys.exit(exit_code(lambda: run(*sys.argv[1:])))
