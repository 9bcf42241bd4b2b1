"""What the training stages share: a policy, and a run that survives being killed."""

import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

import phonebuddy
from phonebuddy.core.errors import Diverged
from phonebuddy.core.files import fingerprint
from phonebuddy.core.values import digest
from phonebuddy.models.causal import CausalModel
from phonebuddy.pipeline import model_card, paths, tracking
from phonebuddy.training.runs import Run
from phonebuddy.training.snapshots import Snapshots
from phonebuddy.training.team import team

# The code that decides how training goes.
_PACKAGES = ("core", "screens", "verify", "models", "policies", "rollout", "training", "world")


def key_of(params: Mapping[str, object], parent: str, inputs: Sequence[Path]) -> str:
    """It changes with anything that would make a run go otherwise."""
    library, folder = Path(phonebuddy.__file__).parent, Path(parent).expanduser()
    files = [*inputs, *([folder] if folder.is_dir() else []), *(library / p for p in _PACKAGES)]
    return digest(params, parent, fingerprint(files))


@contextmanager
def checkpoint_run(
    name: str,
    model: CausalModel,
    key: str,
    params: Mapping[str, object],
    parent: str,
    data: Sequence[Path],
) -> Iterator[Run]:
    """If the block succeeds, the model becomes the checkpoint. If not, the last one stays.

    A run with the same `key` as an unfinished one continues it. `parent` is a model's name or a
    checkpoint's folder, and `data` lists the DVC outputs that were read.
    """
    scratch = paths.SCRATCH / "training" / name
    if not team().leads:
        team().gather(None)  # until the leader has cleared what other inputs left
        yield Run(scratch=scratch)
        return
    tracker = tracking.Tracker(name, key, params, parent, data, scratch)
    if tracker.resumed:
        print(f"Resuming {name} from its last saved update.", file=sys.stderr)
    team().gather(None)
    try:
        yield Run(tracker.log, tracker.keep, scratch)
    except BaseException as error:
        tracker.end("FAILED" if isinstance(error, Exception) else "KILLED")
        if isinstance(error, Diverged) and Snapshots(scratch).restore(model) is not None:
            model.save(good := paths.SCRATCH / "last_good" / name)
            raise Diverged(
                f"{error}\nThe weights of the last saved update are in {good}."
            ) from None
        raise
    shutil.rmtree(made := scratch / "checkpoint", ignore_errors=True)
    model.save(made)
    tracker.write(made)
    model_card.write(made, name, tracker.card, model.form)
    paths.CHECKPOINTS.mkdir(exist_ok=True)
    shutil.rmtree(paths.CHECKPOINTS / name, ignore_errors=True)
    shutil.move(made, paths.CHECKPOINTS / name)
    tracker.end("FINISHED")
    shutil.rmtree(scratch)
