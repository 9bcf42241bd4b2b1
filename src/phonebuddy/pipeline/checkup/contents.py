"""Checks of the workspace in the current folder: its files, and its links to an install."""

import json
import shlex
import subprocess
import sys
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_yaml
from phonebuddy.models import formats
from phonebuddy.pipeline import paths, release
from phonebuddy.pipeline.checkup.finding import Caution
from phonebuddy.pipeline.params import Params
from phonebuddy.pipeline.release import LIBRARY, LINKS, MEND, TEMPLATE
from phonebuddy.system import extras
from phonebuddy.system.variables import variables

STAGES, VENV, SOURCE = Path("dvc.yaml"), Path(".venv"), Path("src/phonebuddy")
_WHERE = (
    "import importlib.util as u, json, sys\n"
    "print(json.dumps({n: (s := u.find_spec(n)) and s.origin for n in sys.argv[1:]}))"
)


def is_workspace() -> bool:
    return paths.PARAMS.exists() or STAGES.exists()


def files() -> str:
    """What the stages run or depend on, and `init` makes. The rest is some stage's output."""
    needed = [STAGES, paths.PARAMS, Path(".dvc/config")]
    document = read_yaml(STAGES) if STAGES.exists() else {"stages": {}}
    if not (isinstance(document, dict) and isinstance(document.get("stages"), dict)):
        raise InputError(f"{STAGES} has no `stages`. Copy it from a new `phonebuddy init` folder.")
    stages = [stage.get("do", stage) for stage in document["stages"].values()]
    outputs = [out for stage in stages for out in stage.get("outs", [])]
    made = [Path(out if isinstance(out, str) else next(iter(out))) for out in outputs]
    for stage in stages:
        scripts = [word for word in str(stage.get("cmd")).split() if (TEMPLATE / word).is_file()]
        needed += [
            path
            for path in map(Path, [*scripts, *stage.get("deps", [])])
            if "${" not in str(path) and not _is_among(path, [*map(Path, LINKS), *made])
        ]
    problems = []
    if missing := sorted({str(path) for path in needed if not path.exists()}):
        problems.append(
            f"missing: {', '.join(missing)}. Restore each with git, or copy it from a new "
            "`phonebuddy init` folder."
        )
    if not any((folder / ".git").exists() for folder in (Path.cwd(), *Path.cwd().parents)):
        problems.append("DVC needs a git repository. Run `git init`.")
    if problems:
        raise InputError("\n".join(problems))
    return f"{Path.cwd()} has all that its stages need"


def _is_among(path: Path, others: list[Path]) -> bool:
    """An output of a `foreach`, as in checkpoints/${key}, stands for all that are beside it."""
    roots = [other.parent if "${" in other.name else other for other in others]
    return any(path.is_relative_to(root) or root.is_relative_to(path) for root in roots)


def python() -> str:
    """The one that stages run, which need not be the one that runs this."""
    if missing := [name for name, origin in _installed().items() if not origin]:
        if VENV.samefile(sys.prefix):
            extras.require("`dvc repro`", "train")
        raise InputError(
            f"{VENV} lacks {', '.join(missing)}. Install phonebuddy there with the extra train, "
            f"or use this install. For that: {MEND}"
        )
    return str(VENV.resolve())


def _installed() -> dict[str, str | None]:
    names = ["phonebuddy", *extras.packages("train")]
    command: list[str | Path] = [VENV / "bin/python", "-I", "-c", _WHERE, *names]
    try:
        done = subprocess.run(command, capture_output=True, check=True, timeout=60)
        return dict(json.loads(done.stdout))
    except (OSError, ValueError, subprocess.SubprocessError):
        clear = f"Remove {VENV}, and run" if VENV.is_dir() and not VENV.is_symlink() else "Run"
        raise InputError(
            f"{VENV}/bin/python is missing or does not run. "
            f"{clear}: ln -sfn {shlex.quote(sys.prefix)} {VENV}"
        ) from None


def library() -> str:
    """DVC watches this link, so that stages run again when their code changes."""
    try:
        origin = _installed()["phonebuddy"]
    except InputError:  # `python` reports that
        origin = None
    running = Path(origin).resolve().parent if origin else LIBRARY
    remedy = f"Run: mkdir -p {SOURCE.parent} && ln -sfn {shlex.quote(str(running))} {SOURCE}"
    if not (SOURCE / "__init__.py").is_file():
        raise InputError(f"{SOURCE} does not lead to the library. {remedy}")
    if SOURCE.resolve() != running:
        remedy = remedy if SOURCE.is_symlink() else f"Install this checkout in {VENV}."
        raise Caution(
            f"DVC watches {SOURCE.resolve()}, but stages run {running}, so a change there "
            f"re-runs nothing. {remedy}"
        )
    return str(running)


def stages() -> str:
    """Whether an upgrade reaches them."""
    if release.is_checkout(Path()):
        return "they are this checkout's"
    tasks = Path("src/tasks")
    if not tasks.is_dir() and str(tasks) in STAGES.read_text("utf-8"):
        raise InputError(f"{tasks} does not lead to the release's stages. {MEND}")
    if drift := release.drift(Path()):
        raise Caution(drift)
    if own := release.taken_over(Path()):
        raise Caution(
            f"no upgrade reaches {', '.join(own)}. To follow the release again, delete each. "
            f"Then: {MEND}"
        )
    return f"they run {tasks.resolve()}"


def install(who: str, extra: str) -> str:
    extras.require(who, extra)
    return f"it has the extra {extra}"


def parameters(params: Params) -> str:
    """All that a stage checks before it starts, but for the keys, which have their own checks."""
    from phonebuddy.pipeline.preflight import checked_params

    chats = filter(None, (params.collect.teacher, params.judge, *params.endpoints.values()))
    with variables({chat.key_env: "unchecked" for chat in chats if chat.key_env}):
        checked_params()
    return f"{paths.PARAMS} fits its apps, tasks and protocols"


def corrections() -> str:
    from phonebuddy.reconstruct.corrections import Corrections

    return f"for {len(Corrections(paths.CORRECTIONS).apps)} app(s)"


def verdicts() -> str:
    from phonebuddy.evaluation.verdicts import read_reviews

    return f"from {len(read_reviews(paths.VERDICTS))} reviewer(s)"


def exclusions() -> str:
    from phonebuddy.pipeline import excluded

    return f"{len(excluded.ids()):,} episode(s)"


def recordings() -> str:
    """The stores that no rerun replaces. Only the ids are read, since they can be very large."""
    from phonebuddy.episodes.store import EpisodeStore

    roots = (paths.COLLECTED, paths.IMPORTED, paths.RL_EPISODES, paths.EVALUATION_EPISODES)
    folders = {shard.parent for root in roots for shard in root.rglob("episodes-*.parquet")}
    return f"{sum(len(EpisodeStore(folder).ids()) for folder in sorted(folders)):,} episode(s)"


def checkpoints() -> str:
    folders = sorted(card.parent for card in paths.CHECKPOINTS.glob(f"[!.]*/{formats.CARD}"))
    for folder in folders:
        formats.saved_with(str(folder))
    return ", ".join(folder.name for folder in folders) or "none yet"
