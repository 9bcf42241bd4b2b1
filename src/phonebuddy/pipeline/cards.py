"""What a checkpoint's folder says of its training: a card and a curve."""

import json
from dataclasses import dataclass
from pathlib import Path

import pandas as pd

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import VERSION
from phonebuddy.models import formats
from phonebuddy.pipeline import paths

CARD, CURVE = formats.CARD, "curve.csv"


@dataclass(frozen=True)
class Card:
    name: str
    id: str
    params: dict[str, str]
    tags: dict[str, str]
    version: int = VERSION


def read_card(name: str) -> Card:
    return card_in(paths.CHECKPOINTS / name)


def card_in(folder: Path) -> Card:
    formats.check_card(folder / CARD)
    try:
        return Card(**json.loads((folder / CARD).read_text("utf-8")))
    except (OSError, ValueError, TypeError) as error:
        raise InputError(f"{folder / CARD} can't be read: {error}. Run `dvc repro`.") from None


def read_curve(name: str) -> pd.DataFrame:
    return pd.read_csv(paths.CHECKPOINTS / name / CURVE)
