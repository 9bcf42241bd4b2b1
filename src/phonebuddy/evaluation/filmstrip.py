"""An episode as one picture: each step's screen, where it was touched, and what was said."""

import textwrap
from collections.abc import Sequence
from io import BytesIO

from font_roboto import Roboto
from PIL import Image, ImageDraw, ImageFont

from phonebuddy.core.action import SCALE
from phonebuddy.core.episode import Episode

WIDTH, HEIGHT, GAP, LINE = 270, 600, 16, 20
CAPTION_LINES, COLUMNS = 3, 6
INK, MARK, EDGE = "#1c2430", "#e5322d", "#c5ccd6"


def filmstrip(episode: Episode, captions: Sequence[str]) -> Image.Image:
    """The episode must still hold its screenshots."""
    font = ImageFont.truetype(Roboto, 16)
    columns = min(COLUMNS, max(2, len(episode.steps)))
    rows = -(-len(episode.steps) // columns)
    title = textwrap.wrap(episode.goal, 32 * columns, max_lines=4)
    top, cell = 2 * GAP + LINE * len(title), HEIGHT + LINE * CAPTION_LINES + 2 * GAP
    sheet = Image.new("RGB", (GAP + columns * (WIDTH + GAP), top + rows * cell), "white")
    pen = ImageDraw.Draw(sheet)
    pen.text((GAP, GAP), "\n".join(title), INK, font)
    for number, (step, caption) in enumerate(zip(episode.steps, captions, strict=True)):
        row, column = divmod(number, columns)
        x, y = GAP + column * (WIDTH + GAP), top + row * cell
        if step.image:  # which the past of an episode that began midway lacks
            screenshot = Image.open(BytesIO(episode.images[step.image]))
            sheet.paste(screenshot.convert("RGB").resize((WIDTH, HEIGHT)), (x, y))
        pen.rectangle((x, y, x + WIDTH, y + HEIGHT), outline=EDGE)
        points = step.decision.action.points if step.decision.action else ()
        touches = [(x + px * WIDTH / SCALE, y + py * HEIGHT / SCALE) for px, py in points]
        if touches:
            pen.line(touches, MARK, 3)
            pen.circle(touches[-1], 14, outline=MARK, width=3)
        lines = textwrap.wrap(f"{number + 1}. {caption}", 32, max_lines=CAPTION_LINES)
        pen.text((x, y + HEIGHT + GAP // 2), "\n".join(lines), INK, font)
    return sheet
