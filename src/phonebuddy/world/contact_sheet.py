"""Pictures of many screens side by side, to look an app over."""

from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from phonebuddy.core.errors import InputError
from phonebuddy.core.mess import CALM
from phonebuddy.core.writing import atomic
from phonebuddy.world.art.lettering import line_mask
from phonebuddy.world.catalogue import World
from phonebuddy.world.render import render
from phonebuddy.world.session import Session

Shot = tuple[str, Image.Image]  # a caption and a screen
_GAP, _CAPTION = 12, 26


def pages_of(world: World, app: str, first_only: bool = False) -> list[Shot]:
    """Each page, opened on its table's first row. One whose table is empty is left out."""
    suite, program, shots = world.suite, world.installed.program(app), []
    for name, sheet in program.sheets.items():
        session = Session(
            world.installed, lambda one: suite.rows(one, "train", 0), suite.language, CALM, 0
        )
        session.allowed = frozenset({app})
        session.launch(app)
        if sheet is not program.first:
            session.layout()
            session.push(sheet, 1, {})
            session.settle()
        session.shown = None
        if session.visit and session.visit.sheet is sheet:
            screen = Image.fromarray(render(session.layout()))
            shots.append((program.app.name if first_only else name, screen))
        if first_only:
            break
    return shots


def contact_sheet(shots: Sequence[Shot], across: int = 6, wide: int = 300) -> Image.Image:
    across, tall = min(across, len(shots)), wide * shots[0][1].height // shots[0][1].width
    cell = wide + _GAP, tall + _GAP + _CAPTION
    size = across * cell[0] + _GAP, -(-len(shots) // across) * cell[1] + _GAP
    sheet, mask = Image.new("RGB", size, "#d5d9e0"), Image.new("L", (wide, tall))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, wide - 1, tall - 1), wide // 20, 255)
    for number, (caption, screen) in enumerate(shots):
        x, y = _GAP + number % across * cell[0], _GAP + number // across * cell[1]
        sheet.paste("#20242b", (x + 4, y), line_mask(caption, 16, True))
        sheet.paste(screen.resize((wide, tall), Image.Resampling.LANCZOS), (x, y + _CAPTION), mask)
    return sheet


def save(sheet: Image.Image, path: Path) -> None:
    if not (kind := {".png": "PNG", ".jpg": "JPEG", ".jpeg": "JPEG"}.get(path.suffix.lower())):
        raise InputError(f"{path}: should end in .png or .jpg")
    try:
        with atomic(path) as scratch:
            sheet.save(scratch, kind, quality=88)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}. Name a place you can write to.") from None
