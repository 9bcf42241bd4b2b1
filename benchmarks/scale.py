"""How `rollouts` and `dataset` grow with ten times the steps, and `rollouts` with a second worker.

Each is the stage's own command in a `mock_only` workspace, screenshots and start-up included.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ruamel.yaml import YAML

from phonebuddy.pipeline import paths
from phonebuddy.pipeline.workspace import create

ROOT = Path(__file__).parents[1]
FEW, MANY, SHARED = 100_000, 1_000_000, 50_000  # steps
PILOT = 1024  # episodes, which give their mean length
FREE_BYTES = 10e9


def stage(workspace: Path, name: str) -> dict[str, Any]:
    start = time.perf_counter()
    command = ["sh", "tasks/run.sh", name]
    with subprocess.Popen(command, cwd=workspace, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout is not None
        said = process.stdout.read().strip()
        _, status, used = os.wait4(process.pid, 0)
    assert status == 0, f"{name} failed"
    return {
        "seconds": round(time.perf_counter() - start, 1),
        "core_seconds": round(used.ru_utime + used.ru_stime, 1),
        "megabytes": used.ru_maxrss >> (20 if sys.platform == "darwin" else 10),
        "said": said,
    }


def rollouts(workspace: Path, episodes: int, scheduler: str | None = None) -> dict[str, Any]:
    params = YAML().load(workspace / paths.PARAMS)
    params["rollouts"]["episodes"], params["scheduler"] = episodes, scheduler
    YAML().dump(params, workspace / paths.PARAMS)
    for output in (paths.ROLLOUTS, paths.DATASET):  # as DVC would
        shutil.rmtree(workspace / output, ignore_errors=True)
    return stage(workspace, "rollouts")


def both(workspace: Path, episodes: int) -> dict[str, Any]:
    found = {"rollouts": rollouts(workspace, episodes), "dataset": stage(workspace, "dataset")}
    counts = (part.split(" ", 1) for part in found["dataset"]["said"].split(", "))
    steps = next(int(count) for count, name in counts if name == "mock steps")
    size = sum(file.stat().st_size for file in (workspace / paths.ROLLOUTS).iterdir())
    return found | {"episodes": episodes, "steps": steps, "disk_megabytes": size >> 20}


def with_workers(workspace: Path, episodes: int, count: int) -> dict[str, Any]:
    sys.path.append(str(ROOT / "tests/support"))
    from local_cluster import Cluster

    with Cluster(workspace.parent / "cluster") as cluster:
        for _ in range(count):
            cluster.add_worker()
        seconds = rollouts(workspace, episodes, cluster.address)["seconds"]
    made = sha256()
    for file in sorted((workspace / paths.ROLLOUTS).iterdir()):
        made.update(file.read_bytes())
    return {"workers": count, "seconds": seconds, "files": made.hexdigest()[:12]}


def ratios(few: dict[str, Any], many: dict[str, Any], shared: list[Any]) -> dict[str, float]:
    stages = ("rollouts", "dataset")
    seconds = [sum(run[name]["seconds"] for name in stages) for run in (few, many)]
    one, two = (sum(run["seconds"] for run in shared if run["workers"] == n) for n in (1, 2))
    found = {
        "time_10x": seconds[1] / seconds[0],
        "memory_10x": max(many[name]["megabytes"] / few[name]["megabytes"] for name in stages),
        "two_workers_vs_one": one / two,
    }
    return {name: round(value, 2) for name, value in found.items()}


def main() -> None:
    with TemporaryDirectory() as folder:
        if shutil.disk_usage(folder).free < FREE_BYTES:
            sys.exit(f"This needs {FREE_BYTES / 1e9:g} GB in {folder}. Make room, or set TMPDIR.")
        create(workspace := Path(folder, "workspace"), "mock_only")
        length = both(workspace, PILOT)["steps"] / PILOT
        # In this order, a machine that slows or speeds up favours neither side.
        shared = [with_workers(workspace, round(SHARED / length), n) for n in (1, 2, 2, 1)]
        print(shared, file=sys.stderr)
        assert len({run["files"] for run in shared}) == 1, "the workers made different files"
        few, many = (both(workspace, round(steps / length)) for steps in (FEW, MANY))
    results = {"few": few, "many": many, "shared": shared, "ratios": ratios(few, many, shared)}
    path = ROOT / "reports" / "benchmarks" / "scale.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text := json.dumps(results, indent=2) + "\n")
    print(text)


if __name__ == "__main__":
    main()
