"""The list of episodes that nothing is trained on or built from."""

import sys
from collections.abc import Collection, Iterable, Iterator

from phonebuddy.core.episode import Episode
from phonebuddy.core.errors import InputError
from phonebuddy.core.sheets import records, unescaped, write_sheet
from phonebuddy.core.text import plain, printable
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import imported, paths

PURGED = "purged"  # how the reason starts of one that no store should have
MAX_BYTES = 100_000_000


def ids() -> set[str]:
    return {row["episode"] for _, row in _rows()}


def purged() -> set[str]:
    return {row["episode"] for _, row in _rows() if _is_purged(row)}


def without(episodes: Iterable[Episode]) -> Iterator[Episode]:
    listed = ids()
    return (episode for episode in episodes if episode.id not in listed)


def report() -> None:
    """A mistyped id leaves its episode in training. It is no error: a clone may lack an import."""
    if not (rows := _rows()):
        return
    listed, found = ids(), set[str]()
    for store in (EpisodeStore(paths.COLLECTED), EpisodeStore(paths.ROLLOUTS), *imported.stores()):
        found |= listed & store.ids()
    print(f"{paths.EXCLUDED} keeps out {len(found)} stored episodes.")
    for line, row in rows:
        if row["episode"] not in found and not _is_purged(row):
            print(
                f"warning: {paths.EXCLUDED}:{line}: no collected, mock or imported episode has the "
                f"id {printable(row['episode'])[:60]!r}. `phonebuddy episodes` lists the ids.",
                file=sys.stderr,
            )


def add_purged(new: Collection[str]) -> None:
    """The rows that are there keep their order, their reasons and their other columns."""
    if not (new := set(new) - purged()):
        return
    rows = [row for _, row in _rows()]
    rows += [{"episode": key} for key in sorted(new - ids())]
    for row in rows:
        if row["episode"] in new:
            row["reason"] = ": ".join(filter(None, (PURGED, row.get("reason"))))
    header = list(dict.fromkeys(["episode", "reason", *(name for row in rows for name in row)]))
    write_sheet(paths.EXCLUDED, header, ([row.get(name, "") for name in header] for row in rows))


def _is_purged(row: dict[str, str]) -> bool:
    return plain(row.get("reason", "")).partition(":")[0] == PURGED


def _rows() -> list[tuple[int, dict[str, str]]]:
    if not paths.EXCLUDED.exists():
        return []
    rows = []
    for line, cells in records(paths.EXCLUDED, ["episode"], ["reason"], limit=MAX_BYTES):
        if not (key := plain(cells["episode"]).lstrip("'")):  # which keeps a cell as text
            raise InputError(f"{paths.EXCLUDED}:{line}: no episode. Give its id, or drop the line.")
        row = {name: unescaped(cell) for name, cell in cells.items()}
        rows.append((line, row | {"episode": key}))
    return rows
