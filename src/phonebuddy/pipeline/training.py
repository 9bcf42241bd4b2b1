"""What the training stages share: a policy, and a run that survives being killed."""

import shutil
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

import phonebuddy
from phonebuddy.core.errors import Diverged, Fault
from phonebuddy.core.settings import SftSettings
from phonebuddy.core.values import digest
from phonebuddy.core.writing import fingerprint, scratch_folder, sweep
from phonebuddy.episodes.indexes import Gallery
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.models.causal import CausalModel
from phonebuddy.pipeline import cards, imported, model_card, paths, provenance, tracking
from phonebuddy.pipeline.params import HALFWAY
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.training.runs import Run
from phonebuddy.training.snapshots import Snapshots
from phonebuddy.training.team import team

_NO_PART_OF_TRAINING = ("cli", "evaluation", "reconstruct", "template")  # in the library
RECORDED = (paths.COLLECTED, paths.ROLLOUTS)
LEADER_SECONDS = 600  # that the others give the leader to save the last good weights


def key_of(params: Mapping[str, object], parent: str, inputs: Sequence[Path]) -> str:
    """It changes with anything that would make a run go otherwise."""
    library = Path(phonebuddy.__file__).parent
    code = [path for path in sorted(library.iterdir()) if path.name not in _NO_PART_OF_TRAINING]
    start = sorted(Path(parent).expanduser().glob("*"))
    weights = [path for path in start if path.name not in (cards.CARD, "README.md")]
    return digest(params, parent, fingerprint([*inputs, *weights, *code]))


def is_trained(name: str, key: str) -> bool:
    """DVC runs a stage again if it was killed while it stored the stage's outputs."""
    exists = (paths.CHECKPOINTS / name / cards.CARD).exists()
    if found := exists and cards.read_card(name).tags.get("inputs") == key:
        print(f"{name} is trained from these inputs. To train it again, remove its folder.")
        scratch = paths.TRAINING / name
        if team().leads and not tracking.is_unfinished(scratch, cards.read_card(name)):
            shutil.rmtree(scratch, ignore_errors=True)
        sweep(paths.CHECKPOINTS)
    return found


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
    scratch = paths.TRAINING / name
    if not team().leads:
        team().gather(None)  # until the leader has cleared what other inputs left
        try:
            yield Run(scratch=scratch)
        except Diverged:
            time.sleep(LEADER_SECONDS)  # the first process to end, ends the rest
            raise
        return
    sweep(scratch)
    tracker = tracking.Tracker(name, key, params, parent, data, scratch)
    if tracker.resumed:
        print(f"Resuming {name} from its last saved update.", file=sys.stderr)
    team().gather(None)
    try:
        for file, content in provenance.snapshot().items():
            tracker.keep(file, content)
        yield Run(tracker.log, tracker.keep, scratch)
        _publish(name, model, tracker)
    except BaseException as error:
        with suppress(Fault):  # MLflow may be the trouble, and must not hide another
            tracker.end("FAILED" if isinstance(error, Exception) else "KILLED")
        if isinstance(error, Diverged) and Snapshots(scratch).restore(model) is not None:
            model.save(good := paths.LAST_GOOD / name)
            raise Diverged(
                f"{error}\nThe weights of the last saved update are in {good}."
            ) from None
        raise
    shutil.rmtree(scratch)


def imitate(policy: ModelPolicy, settings: SftSettings, seed: int, run: Run) -> None:
    """SFT on the workspace's dataset, whose screenshots stay in the stores that it came from."""
    from phonebuddy.training import sft  # TRL takes seconds to load, and RL does without it

    stores = [*map(EpisodeStore, RECORDED), *imported.stores()] if policy.model.form.sees else []
    sft.train(policy, EpisodeStore(paths.DATASET), settings, seed, run, Gallery(stores).image)


def halfway_of(name: str) -> Path:
    """A model that is saved here during a run goes into the checkpoint's folder at its end."""
    return paths.TRAINING / name / HALFWAY


def _publish(name: str, model: CausalModel, tracker: tracking.Tracker) -> None:
    """By renames on the checkpoints' own disk, so that no half of one passes for a whole."""
    with scratch_folder(target := paths.CHECKPOINTS / name) as folder:
        model.save(made := folder / "new")
        if (early := halfway_of(name)).exists():
            shutil.copytree(early, made / HALFWAY)
        tracker.write(made)
        model_card.write(made, name, tracker.card, model.form)
        tracker.end("FINISHED")
        with suppress(FileNotFoundError):
            target.rename(folder / "old")
        made.rename(target)
