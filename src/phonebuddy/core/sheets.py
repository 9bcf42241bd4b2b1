"""CSV files, as people and their spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import MAX_BYTES, read_text
from phonebuddy.core.writing import atomic

_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
# A spreadsheet runs a cell that starts like this, unless an apostrophe comes first.
_FORMULA = re.compile(r"'*\s*[=+\-@]")


def write_sheet(path: Path, header: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
    """Whole or not at all. No text becomes a formula, and `unescaped` gives it back."""
    with atomic(path) as scratch, scratch.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(map(_escaped, row) for row in (header, *rows))


def _escaped(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell


def unescaped(cell: str) -> str:
    return cell.removeprefix("'") if _FORMULA.match(cell) else cell


def records(
    path: Path,
    required: Sequence[str],
    optional: Sequence[str] = (),
    bare: bool = False,
    limit: int = MAX_BYTES,
) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the header, with their lines. The header also shows the delimiter.

    With `bare`, a file of one column may lack the quotes around its commas, and its header
    may be a plural.
    """
    if path.suffix.lower() in _WORKBOOKS:
        raise InputError(f"{path} is a workbook. Save its sheet as CSV, and name that file.")
    text = read_text(path, limit)
    lines = io.StringIO(text, newline="").readlines()
    lines = ["\n" if line.startswith("```") else line for line in lines]  # around a pasted sheet
    for delimiter in ",;\t|":
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        header: list[str] = []
        done = 0  # lines before this row
        try:
            for row in reader:
                cells = [cell.strip() for cell in row]
                names = [cell.lower() for cell in cells]
                if bare:
                    names = [n.removesuffix("s") if n[:-1] in required else n for n in names]
                if not header and set(required) <= set(names):
                    header = names
                    if twice := [name for name in (*required, *optional) if names.count(name) > 1]:
                        raise csv.Error(f"there are two columns named {twice[0]}")
                elif header and any(cells) and names != header:
                    _check_quotes(own := lines[done : reader.line_num], delimiter)
                    if bare and len(header) == 1 and len(cells) > 1:
                        cells = [own[-1].strip()] if any(cells[1:]) else cells[:1]
                    _check_cells(cells, header, required, delimiter)
                    yield done + 1, dict(zip(header, cells, strict=False))
                done = reader.line_num
        except csv.Error as error:
            raise InputError(f"{path}:{done + 1}: {error}. Mend this line.") from None
        if header:
            return
    raise InputError(f"{path}: no header. Add a first line that names {', '.join(required)}.")


def _check_quotes(lines: list[str], delimiter: str) -> None:
    """A quote that was left open would take the rows after it for one cell."""
    if len(lines) > 1:
        try:
            list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            raise csv.Error("a quote is opened here and not closed") from None


def _check_cells(
    cells: list[str], header: list[str], required: Sequence[str], delimiter: str
) -> None:
    if len(cells) <= max(map(header.index, required)) or any(cells[len(header) :]):
        raise csv.Error(f"{len(cells)} cells, where the header has {len(header)}")
    for (whole, part), (name, unnamed) in zip(pairwise(cells), pairwise(header), strict=False):
        if delimiter == "," and name and not unnamed and whole.isdecimal() and part.isdecimal():
            raise csv.Error(f"{whole},{part} may be one number. Write it with a point")
