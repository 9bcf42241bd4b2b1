"""The report's charts, as SVG data URIs."""

import base64
import io
import warnings
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from math import ceil, sin, tau
from typing import Any, NamedTuple, TypeVar

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from phonebuddy.core.text import printable, several
from phonebuddy.evaluation.comparison import Gain, Series
from phonebuddy.evaluation.statistics import Estimate

INK, FAINT = "#1c2530", "#c5cbd3"
MAX_LABEL = 22  # characters
MAX_DOTS = 30  # on a curve

T = TypeVar("T")
Rates = Mapping[Series, Sequence[Estimate | None]]


@contextmanager
def _axes(width: float, height: float, polar: bool = False) -> Iterator[Axes]:
    with _figure(width, height) as figure:
        yield figure.add_subplot(polar=polar)


@contextmanager
def _figure(width: float, height: float) -> Iterator[Figure]:
    style: dict[Any, Any] = {
        "axes.axisbelow": True,
        "axes.edgecolor": FAINT,
        "axes.grid": True,
        "axes.grid.axis": "y",
        "axes.spines.left": False,
        "axes.spines.right": False,
        "axes.spines.top": False,
        "font.family": "sans-serif",
        "font.sans-serif": ["Helvetica", "Arial", "Liberation Sans", "DejaVu Sans"],
        "grid.color": "#e8ebef",
        "svg.fonttype": "none",
        "svg.hashsalt": "phonebuddy",  # the same results give the same bytes
        "text.parse_math": False,
        "xtick.major.size": 0,
        "xtick.major.pad": 7,
        "ytick.major.size": 0,
    }
    with mpl.rc_context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # the browser draws the text, in its own fonts
        yield Figure(figsize=(width, height), layout="constrained")


def _data_uri(axes: Axes) -> str:
    figure = axes.get_figure(root=True)
    assert figure is not None
    return data_uri(_svg(figure))


def _svg(figure: Figure) -> str:
    svg, undated = io.StringIO(), {"Date": None, "Creator": None}
    figure.savefig(svg, format="svg", metadata=undated, bbox_inches="tight")
    return svg.getvalue()


def data_uri(svg: str) -> str:
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode(errors="replace")).decode()


def _labels(texts: Iterable[str]) -> list[str]:
    return [printable(t if len(t) <= MAX_LABEL else f"{t[: MAX_LABEL - 1]}…") for t in texts]


def _clusters(
    axes: Axes, groups: Sequence[str], cells: Mapping[Series, Sequence[T]]
) -> Iterator[tuple[float, float, Series, T]]:
    """Where each series goes in each group, and how wide it may be."""
    width = 0.8 / max(len(cells), 4)
    axes.set_xticks(range(len(groups)), _labels(groups), rotation=30 * (len(groups) > 8))
    axes.set_xlim(-0.5, len(groups) - 0.5)
    for place, (series, own) in enumerate(cells.items()):
        for group, cell in enumerate(own):
            yield group + (place - (len(cells) - 1) / 2) * width, 0.84 * width, series, cell


def bars(groups: Sequence[str], rates: Rates) -> str:
    """A cluster of bars for each group, each bar with its interval."""
    with _axes(7.2, 3.3) as axes:
        for x, width, series, rate in _clusters(axes, groups, rates):
            if rate:  # with an edge, so that a rate of zero shows
                axes.bar(x, 100 * rate.value, width, fc=series.colour, ec=series.colour, lw=1.5)
                axes.vlines(x, 100 * rate.low, 100 * rate.high, INK, lw=1)
                axes.text(x, 100 * rate.high + 2, f"{100 * rate.value:.0f}", ha="center", size=8.5)
        axes.set(ylim=(-1, 110), ylabel="Success, %")
        return _data_uri(axes)


def radar(slices: Sequence[str], rates: Rates) -> str | None:
    """It needs three slices, and leaves out a checkpoint that lacks one."""
    whole = {one: [100 * r.value for r in own if r] for one, own in rates.items() if all(own)}
    if len(slices) < 3 or not whole:
        return None
    angles = [tau * number / len(slices) for number in range(len(slices))]
    with _axes(3.9, 3.0, polar=True) as axes:
        axes.set(theta_offset=tau / 4, theta_direction=-1, ylim=(0, 100))
        axes.set_xticks(angles, _labels(slices))
        for label, angle in zip(axes.get_xticklabels(), angles, strict=True):
            side = round(sin(angle), 1)
            label.set_horizontalalignment("left" if side > 0 else "right" if side else "center")
        axes.set_yticks([25, 50, 75, 100], ["25", "50", "75", "100%"], color="#566170", size=8)
        axes.tick_params(pad=0)
        axes.grid(True, axis="both")
        for series, values in whole.items():
            axes.fill(angles, values, fc=(series.colour, 0.1), ec=series.colour, lw=2)
        return _data_uri(axes)


def deltas(groups: Sequence[str], gains: Sequence[Gain]) -> list[str]:
    """A chart for each, all on one scale. A bar whose interval spans zero is pale."""
    reach = 100 * max((abs(e.value) for g in gains for e in g.estimates if e), default=0) + 30
    drawn = []
    for gain in gains:
        with _axes(5.4, 2.6) as axes:
            for x, _, series, one in _clusters(axes, groups, {gain.after: gain.estimates}):
                if one:
                    axes.bar(
                        x, 100 * one.value, 0.5, fc=(series.colour, 1 if one.conclusive else 0.4)
                    )
                    axes.vlines(x, 100 * one.low, 100 * one.high, INK, lw=1)
                    label = f"{round(100 * one.value, 1) + 0:+.1f}".replace("-", "−")
                    label = label.replace("+0.0", "0.0")
                    above = "bottom" if one.value >= 0 else "top"
                    axes.text(x + 0.04, 100 * one.value, label, va=above, size=9)
            axes.axhline(0, color=FAINT, lw=1)
            axes.set(ylim=(-reach, reach), ylabel="Points")
            drawn.append(_data_uri(axes))
    return drawn


def failures(counts: Mapping[Series, Mapping[str, float]]) -> str:
    kinds = list(next(iter(counts.values())))
    with _axes(11, 2.4) as axes:
        cells = {one: list(own.values()) for one, own in counts.items()}
        for x, width, series, count in _clusters(axes, kinds, cells):
            bar = axes.bar(x, count, width, fc=series.colour)
            axes.bar_label(
                bar, [f"{count:.0f}" if count >= 1 else f"{count:.1g}"], size=9, padding=2
            )
        axes.yaxis.set_major_locator(MaxNLocator(integer=True, nbins=5))
        axes.margins(y=0.15)
        axes.set_ylabel("Failed episodes")
        return _data_uri(axes)


def dumbbells(
    groups: Sequence[str], rates: Mapping[Series, Sequence[tuple[Estimate | None, Estimate | None]]]
) -> str:
    """A ring for each pair's first rate, and a dot for its second."""
    with _axes(11, 2.5) as axes:
        for x, _, series, (ring, dot) in _clusters(axes, groups, rates):
            if ring and dot:
                axes.vlines(x, 100 * ring.value, 100 * dot.value, series.colour, lw=2)
                axes.plot(x, 100 * ring.value, "o", ms=10, mew=2, mfc="white", mec=series.colour)
                axes.plot(x, 100 * dot.value, "o", ms=7, color=series.colour)
        axes.set(ylim=(-5, 105), ylabel="Success, %")
        return _data_uri(axes)


class Panel(NamedTuple):
    title: str
    x: str
    y: str
    lines: Mapping[Series, pd.DataFrame]


def curves(panels: Sequence[Panel], seeds: Mapping[Series, int]) -> str:
    """As the text of an SVG file, with its own legend, so that it can stand alone."""
    columns = min(len(panels), 3)
    rows = ceil(len(panels) / columns)
    shown = [one for one in seeds if any(one in panel.lines for panel in panels)]
    names = _labels(one.label for one in shown)
    if any(seeds[one] > 1 for one in shown):
        names = [
            f"{name} ({several(seeds[one], 'seed')})"
            for name, one in zip(names, shown, strict=True)
        ]
    across = max(columns, 2) + 1  # entries of the legend
    with _figure(max(3.7 * columns, 7), 2.6 * rows + 0.3 * ceil(len(shown) / across)) as figure:
        for place, (title, x, y, lines) in enumerate(panels, 1):
            axes = figure.add_subplot(rows, columns, place)
            dotted = max(map(len, lines.values())) <= MAX_DOTS
            for series, frame in lines.items():
                style = "o-" if dotted or len(frame) == 1 else "-"
                axes.plot(frame[x], frame[y], style, c=series.colour, ms=3, clip_on=False)
            ticks = MaxNLocator(5, steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)
            axes.xaxis.set_major_locator(ticks)
            axes.xaxis.set_major_formatter("{x:,.0f}")
            axes.set_ylim(*((0, None) if y == "loss" else (-0.03, 1.03)))
            axes.set_xlim(left=0)
            axes.set_xlabel("Update" if x == "update" else "Steps on real apps")
            axes.set_title(title, loc="left", size=11, weight="bold")
        keys = [Line2D([], [], color=one.colour, lw=3) for one in shown]
        figure.legend(keys, names, loc="outside upper left", ncols=across, frameon=False)
        return _svg(figure)
