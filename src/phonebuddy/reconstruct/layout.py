"""Gives a page the original's layout: strips cut from its screens, with each cell in its place."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from phonebuddy.core.action import SCALE
from phonebuddy.core.expressions import SLOT
from phonebuddy.core.screen import Element, Screen
from phonebuddy.reconstruct.canvas import WHITE, Canvas, Wishes
from phonebuddy.reconstruct.pieces import Piece, Shot, Spec
from phonebuddy.reconstruct.seating import Seating, seat
from phonebuddy.reconstruct.shapes import Shape, box_of, cells_of, shape_of

_MARGIN = 14  # thousandths kept beside a line that has no neighbour
_STATUS, _SYSTEM = (24, 60), (900, 976)  # where the phone's own bars end and start
_RULE = 3  # the line or the shadow above a footer belongs to it
_MOST_IN_STRIP = 400
_CAPTIONS = ("text", "heading", "button", "toggle")


def arrange(
    pieces: Sequence[Piece],
    scrolled: Sequence[Shot],
    pictures: dict[str, bytes],
    hide: Callable[[Element], bool] | None = None,
) -> Spec:
    """The keys of a placed page that holds every piece. Its backdrops are added to `pictures`.

    `scrolled` is the first screen, and those after each scroll down. A piece from another screen
    keeps its place if that is free, and otherwise ends the body. No backdrop shows an element that
    `hide` picks, nor any other text. The files belong beside the spec, in a folder named by the
    app's `id`. In memory, give them to `AppSpec.with_pictures`.
    """
    shots = list(dict.fromkeys(scrolled)) or [Shot(Screen("", ()))]
    shapes = [shape_of(piece) for piece in pieces]
    return _Page(shapes, shots, seat(shapes, shots), pictures, hide).spec()


@dataclass
class _Band:
    """A list, or lines that share some of a screen's height."""

    shapes: list[Shape]
    top: int
    bottom: int

    @property
    def rows(self) -> Shape | None:
        return self.shapes[0] if self.shapes[0].is_list else None


def _bands(shapes: Sequence[Shape], shot: Shot) -> list[_Band]:
    bands: list[_Band] = []
    for shape in sorted(shapes, key=lambda shape: shape.extent(shot)[1]):
        _, top, _, bottom = shape.extent(shot)
        last = bands[-1] if bands and not (shape.is_list or bands[-1].rows) else None
        if last and top < last.bottom and len(last.shapes) < _MOST_IN_STRIP:
            last.shapes.append(shape)
            last.bottom = max(last.bottom, bottom)
        else:
            bands.append(_Band([shape], top, bottom))
    return bands


class _Page:
    def __init__(
        self,
        shapes: list[Shape],
        shots: list[Shot],
        seating: Seating,
        pictures: dict[str, bytes],
        hide: Callable[[Element], bool] | None,
    ) -> None:
        self._shots, self._seating, self._pictures = shots, seating, pictures
        self._ranks = {shape: rank for rank, shape in enumerate(shapes)}
        self._made: dict[Shape, Spec] = {}
        self._leads: dict[Shape, int] = {}  # from the top of a list's strip to its cells
        self._lifted = {*seating.floating, *seating.guests}
        wishes = {shot: Wishes(whole=True) for shot in shots}
        for shape in shapes:
            self._wish(shape, wishes.setdefault(shape.shot, Wishes()))
        self._canvases = {shot: Canvas(shot, wish, hide) for shot, wish in wishes.items()}

    def _wish(self, shape: Shape, wishes: Wishes) -> None:
        widget = shape.piece.widget
        cells = cells_of(widget)
        wishes.used.update(shape.line)
        for shot, line in shape.piece.seen:
            if shot is shape.shot and len(line) == len(cells):
                for cell, element in zip(cells, line, strict=True):
                    if any(SLOT.search(str(cell.get(kind, ""))) for kind in _CAPTIONS):
                        wishes.changing.add(element)
        lifts = not shape.is_list and (shape in self._lifted or "if" in widget)
        for cell, element in zip(cells, shape.line, strict=True):
            if lifts or "if" in cell:
                wishes.lifted.add(element)

    def spec(self) -> Spec:
        seating, shot = self._seating, self._shots[0]
        top, bottom = self._window()
        header = self._strips(_bands(seating.header, shot), shot, 0, top)[0]
        footer = self._strips(_bands(seating.footer, shot), shot, bottom, SCALE)[0]
        body, ground = self._body(top, bottom)
        floating = [self._line(shape, 0) for shape in seating.floating]
        parts = {"header": header, "body": body, "floating": floating, "footer": footer}
        for strip in (*header, *body, *footer):
            if strip["ground"] == ground:
                del strip["ground"]
        if footer and footer[0] == {"strip": [], "height": SCALE - bottom}:
            footer.clear()
        self._number(
            [line for part in parts.values() for w in part for line in w.get("strip", [w])]
        )
        colour = {"ground": ground} if ground != WHITE else {}
        return {"placed": True} | colour | {k: v for k, v in parts.items() if v or k == "body"}

    def _window(self) -> tuple[int, int]:
        """Where the header ends and the footer starts. Each takes in the phone's own bar."""
        seating, shot = self._seating, self._shots[0]
        canvas, (first, last) = self._canvases[shot], seating.span
        if seating.header:
            end = max(shape.extent(shot)[3] for shape in seating.header)
            top = canvas.cut(end, max(end, min(first, end + 3 * _MARGIN)))
        else:
            top = canvas.cut(_STATUS[0], min(first, _STATUS[1])) if first >= _STATUS[0] else 0
        if seating.footer:
            start = min(shape.extent(shot)[1] for shape in seating.footer)
            low = min(start, max(last, start - 3 * _MARGIN))
            return top, max(canvas.cut(low, start) - _RULE, low)
        has_bar = last <= _SYSTEM[1] and canvas.has_picture
        return top, canvas.cut(max(last, _SYSTEM[0]), _SYSTEM[1]) if has_bar else SCALE

    def _body(self, top: int, bottom: int) -> tuple[list[Spec], str]:
        """Each screen adds what it was the first to show. Also gives the colour below the end."""
        seating, body, done = self._seating, list[Spec](), top
        shifts = [*seating.shifts, 0]
        for number, shot in enumerate(self._shots):
            start = top if (shift := shifts[number]) is None else max(done - shift, top)
            bands, canvas = _bands(seating.bodies[number], shot), self._canvases[shot]
            end = max([start, *(band.bottom for band in bands)])
            rows = bands[-1].rows if bands else None
            if rows and 2 * (bottom - end) < 3 * rows.pitch:
                pass  # below is only a row that the edge cut
            elif shifts[number + 1] is None:
                end = max(end, bottom)
            elif shot is self._shots[-1]:
                end = max(canvas.last_detail(end, bottom), min(end + _MARGIN * bool(bands), bottom))
            strips, done = self._strips(bands, shot, start, end)
            body += strips
        for shape in seating.leftovers:
            _, start, _, end = shape.box
            band, margins = _Band([shape], start, end), (max(start - 4, 0), min(end + 4, SCALE))
            body += self._strips([band], shape.shot, *margins)[0]
        return body, canvas.colour(bottom - _MARGIN, bottom)

    def _strips(self, bands: list[_Band], shot: Shot, top: int, end: int) -> tuple[list[Spec], int]:
        """Fill a screen from `top` to `end`, and say where the last strip really ends."""
        canvas, strips = self._canvases[shot], list[Spec]()
        floors = [top, *(band.bottom for band in bands)]
        starts = [self._start(band, canvas, low) for band, low in zip(bands, floors, strict=False)]
        for band, (start, stop) in zip(bands, pairwise([*starts, end]), strict=False):
            if not (rows := band.rows):
                top = top if top <= band.top else max(band.top - 4, 0)
                strips.append(self._strip(band.shapes, shot, top, top := max(stop, band.bottom)))
                continue
            lead, tall = self._leads.setdefault(rows, band.top - start), rows.box[3] - rows.box[1]
            trail = min(_MARGIN, max(stop - band.bottom, 0)) if band is not bands[-1] else lead
            pitch = rows.pitch or lead + tall + trail
            if rows not in self._made:
                if start > top:
                    strips.append(self._strip([], shot, top, start))
                strips.append(self._list(rows, lead, pitch))
            top = max(top, band.bottom + pitch - lead - tall)
        if end > top:
            strips.append(self._strip([], shot, top, top := end))
        return strips, top

    @staticmethod
    def _start(band: _Band, canvas: Canvas, floor: int) -> int:
        if rows := band.rows:
            spare = rows.pitch - (rows.box[3] - rows.box[1]) if rows.pitch else 2 * _MARGIN
            floor = max(floor, band.top - spare)
        return canvas.cut(min(floor, band.top), band.top)

    def _strip(self, shapes: list[Shape], shot: Shot, top: int, bottom: int) -> Spec:
        lines = [self._line(shape, top) for shape in sorted(shapes, key=self._ranks.__getitem__)]
        return self._ground(shot, top, bottom) | {"strip": lines}

    def _list(self, shape: Shape, lead: int, pitch: int) -> Spec:
        top, widget = shape.box[1] - lead, shape.piece.widget
        made = {key: value for key, value in widget.items() if key != "cells"}
        made |= self._ground(shape.shot, top, top + pitch)
        if shape.across > 1:
            made |= {"across": shape.across, "apart": shape.apart}
        self._made[shape] = made = made | {"cells": self._cells(shape, top)}
        return made

    def _line(self, shape: Shape, top: int) -> Spec:
        cells, widget = self._cells(shape, top), shape.piece.widget
        self._made[shape] = made = widget | {"row": cells} if "row" in widget else cells[0]
        return made

    def _cells(self, shape: Shape, top: int) -> list[Spec]:
        canvas, made = self._canvases[shape.shot], []
        for cell, element in zip(cells_of(shape.piece.widget), shape.line, strict=True):
            a, b, c, d = box_of(element)
            at = [a - shape.left, b - top, c - shape.left, d - top]
            made.append(
                cell | {"at": at} | canvas.look(element) | self._file(canvas.patch(element))
            )
        return made

    def _ground(self, shot: Shot, top: int, bottom: int) -> Spec:
        canvas = self._canvases[shot]
        colour = {"height": bottom - top, "ground": canvas.colour(top, bottom)}
        return colour | self._file(canvas.backdrop(top, bottom))

    def _file(self, picture: bytes | None) -> Spec:
        if picture is None:
            return {}
        self._pictures[name := f"{hashlib.sha256(picture).hexdigest()[:12]}.webp"] = picture
        return {"backdrop": name}

    def _number(self, lines: list[Spec]) -> None:
        """Where the first screen was not listed from top to bottom, say in what order it was."""
        first = [shape for shape in self._ranks if self._shots[0] in shape.rows]
        ranks = {id(self._made[shape]): rank for rank, shape in enumerate(first)}
        expected = 0
        for line in lines:
            if (rank := ranks.get(id(line))) is not None:
                if rank != expected:
                    line["order"] = rank
                expected = rank + 1
