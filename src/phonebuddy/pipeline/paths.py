"""Where things are in a workspace. Stages run in its root, and dvc.yaml names the same paths."""

from pathlib import Path

from phonebuddy.core.errors import InputError

PARAMS = Path("params.yaml")
PINS = Path("appium")
SUITES = Path("data/suites")
BENCH_TASKS = SUITES / "bench.yaml"
WEB_TASKS = SUITES / "own.yaml"
OWN_APPS = Path("data/apps")
CORRECTIONS = Path("data/corrections.yaml")
EXCLUDED = Path("data/excluded.csv")
IMPORTED = Path("data/imported")
PROTOCOLS = Path("data/protocols")
VERDICTS = Path("data/verdicts")

COLLECTED = Path("data/episodes/collect")
RECONSTRUCTED = Path("data/reconstructed")
AS_RECORDED = RECONSTRUCTED / "as-recorded"
ROLLOUTS = Path("data/episodes/rollouts")
DATASET = Path("data/dataset")
RL_EPISODES = Path("data/episodes/rl")
EVALUATION_EPISODES = Path("data/episodes/evaluate")
SUITE_EPISODES = Path("data/episodes/suites")
GATE_EPISODES = Path("data/episodes/gate")
RESULTS = Path("data/results")
MARKS = RESULTS / "suites"
CHECKPOINTS = Path("checkpoints")
REPORTS = Path("reports")
MLRUNS = Path("mlruns")

SCRATCH = Path(".phonebuddy")
SPARE = SCRATCH / "spare"
LOCKS = SCRATCH / "locks"
LOGS = SCRATCH / "logs"
TRAINING = SCRATCH / "training"
LAST_GOOD = SCRATCH / "last_good"
JUDGE_CACHE = SCRATCH / "judge.sqlite"
METER = SCRATCH / "meter.json"
MEMORY = SCRATCH / "memory.yaml"
GUARD_LOG = LOGS / "guard.jsonl"


def require_workspace() -> None:
    if not PARAMS.exists():
        raise InputError(
            "there is no params.yaml here. Go to a workspace's top folder, or make one with "
            "`phonebuddy init DIR`."
        )
