"""CSV files, as people and their spreadsheets save them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import MAX_BYTES, atomic, read_text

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
    for delimiter in ",;\t|":
        lines = io.StringIO(text, newline="").readlines()
        reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
        header: list[str] = []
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
                    line = lines[reader.line_num - 1].strip()
                    if bare and len(header) == 1 and len(cells) > 1:
                        cells = [line] if any(cells[1:]) else cells[:1]
                    named = max(header.index(name) for name in required) + 1
                    if len(cells) < named or any(cells[len(header) :]):
                        raise csv.Error(f"{len(cells)} cells, where the header has {len(header)}")
                    yield reader.line_num, dict(zip(header, cells, strict=False))
        except csv.Error as error:
            raise InputError(f"{path}:{reader.line_num}: {error}. Mend this line.") from None
        if header:
            return
    raise InputError(f"{path}: no header. Add a first line that names {', '.join(required)}.")
