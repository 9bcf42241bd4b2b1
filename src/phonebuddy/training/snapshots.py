"""What a training run needs to go on after it is killed."""

import pickle
from pathlib import Path
from typing import Any

import torch

from phonebuddy.core.writing import atomic
from phonebuddy.models.causal import CausalModel
from phonebuddy.training.team import team


class Snapshots:
    """The last one is kept in `folder`, which belongs to one set of inputs. None keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        self._path = folder and folder / "snapshot.pt"

    def save(self, model: CausalModel, optimizer: torch.optim.Optimizer, state: Any) -> None:
        if self._path and team().leads:
            weights = {name: weight.detach() for name, weight in model.trainable.items()}
            # Given a path, torch would not say that the disk is full.
            with atomic(self._path) as scratch, scratch.open("wb") as file:
                torch.save((weights, optimizer.state_dict(), pickle.dumps(state)), file)

    def restore(self, model: CausalModel, optimizer: torch.optim.Optimizer | None = None) -> Any:
        """The state that was saved, or None if there is no snapshot."""
        if not (self._path and self._path.exists()):
            return None
        weights, moments, state = torch.load(self._path, "cpu", weights_only=True)
        with torch.no_grad():
            for name, weight in model.trainable.items():
                weight.copy_(weights[name])
        model.changed()
        if optimizer:
            optimizer.load_state_dict(moments)
        return pickle.loads(state)
