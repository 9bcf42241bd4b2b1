"""Which part of a public dataset an episode belongs to, as its split files and names tell."""

import re
from functools import cached_property
from pathlib import Path

from phonebuddy.core.errors import InputError
from phonebuddy.core.values import Split, strictest
from phonebuddy.episodes.traces.assembly import attempt
from phonebuddy.episodes.traces.documents import Damaged, document
from phonebuddy.episodes.traces.folder import Folder

WORDS: dict[str, Split] = {
    **dict.fromkeys(("train", "training"), "train"),
    **dict.fromkeys(("val", "valid", "validation"), "validation"),
    **dict.fromkeys(("test", "testing", "eval", "evaluation"), "test"),
}
# GUI-Odyssey and AITW each ship several splits, which disagree. These are their main ones.
_MAIN = ("random_split", "standard")


def is_split_file(path: Path) -> bool:
    named = path.stem.lower().endswith(("split", "splits")) or path.stem in _MAIN
    return path.suffix.lower() == ".json" and (named or path.parent.name == "splits")


class Splits:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def of(self, episode: str, path: Path, said: str = "", above: int = 0) -> Split:
        """A split file decides, and else any name on the way to the file, or in the path `said`.

        With no such word, `above` of the file's folders count even if they are outside the source.
        """
        if episode and episode in self._listed:
            return self._listed[episode]
        folders = path.relative_to(self._folder.root.parent).parts[:-1]
        words = [*folders, *re.split(r"[\W_]+", path.stem), *re.split(r"[/\\]", said)]
        found = [WORDS[word.lower()] for word in words if word.lower() in WORDS]
        return strictest(found or [WORDS.get(home.name) for home in path.parents[:above]])

    @cached_property
    def _listed(self) -> dict[str, Split]:
        files = list(filter(is_split_file, self._folder.every_file))
        listed: dict[str, Split] = {}
        for path in [path for path in files if path.stem in _MAIN] or files:
            if isinstance(lists := attempt(document, path), Damaged):
                raise InputError(
                    f"{path}: {lists}, so test episodes can't be told from the rest. "
                    "Download it again, or move it away."
                )
            for word, names in lists.items() if isinstance(lists, dict) else ():
                if word in WORDS and isinstance(names, list):
                    for name in (str(name).removesuffix(".json") for name in names):
                        listed[name] = strictest((listed.get(name), WORDS[word]))
        return listed
