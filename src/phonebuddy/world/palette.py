"""The colours that blocks name, for an app's theme."""

from functools import lru_cache

from PIL import ImageColor

from phonebuddy.world.art.canvas import BLACK, WHITE, Colour, mix
from phonebuddy.world.layout import Theme

_ALWAYS = {"white": WHITE, "gold": (250, 176, 5), "slate": (66, 70, 78)}
_LIGHT = {
    "paper": (250, 250, 252),
    "surface": WHITE,
    "field": (235, 237, 242),
    "rule": (226, 228, 233),
    "faint": (190, 194, 203),
    "muted": (100, 106, 117),
    "ink": (26, 28, 32),
    "danger": (200, 40, 40),
    "blush": (253, 232, 232),
}
_DARK = {
    "paper": (18, 19, 22),
    "surface": (33, 35, 40),
    "field": (48, 51, 58),
    "rule": (50, 53, 59),
    "faint": (92, 97, 107),
    "muted": (160, 166, 177),
    "ink": (235, 237, 241),
    "danger": (240, 110, 105),
    "blush": (72, 34, 34),
}


@lru_cache(256)
def rgb(text: str) -> Colour:
    red, green, blue = ImageColor.getrgb(text)[:3]
    return red, green, blue


@lru_cache(256)
def palette(theme: Theme) -> dict[str, Colour]:
    colours, accent = _ALWAYS | (_DARK if theme.dark else _LIGHT), rgb(theme.colour)
    pale = 0.299 * accent[0] + 0.587 * accent[1] + 0.114 * accent[2] > 165
    on_accent = _LIGHT["ink"] if pale else WHITE
    link = mix(accent, WHITE, 0.4) if theme.dark else mix(accent, BLACK, 0.45 * pale)
    solid = theme.solid and not theme.dark
    bar, on_bar = (accent, on_accent) if solid else (colours["paper"], colours["ink"])
    return colours | {
        "accent": accent,
        "on_accent": on_accent,
        "glow": mix(accent, on_accent, 0.55),
        "link": link,
        "tint": mix(accent, colours["surface"], 0.72 if theme.dark else 0.87),
        "bar": bar,
        "on_bar": on_bar,
        "dim_bar": mix(bar, on_bar, 0.4),
    }
