"""Reads spec files, and names each fault by its file and line."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import line_of, read_own_yaml, read_yaml, validate
from phonebuddy.core.language import WordingError, localise
from phonebuddy.core.suite import Suite, TemplateFile
from phonebuddy.core.tables import TooManyRows, seed_rows
from phonebuddy.core.text import fold
from phonebuddy.core.values import Language, Split
from phonebuddy.world.backdrops import read_backdrops
from phonebuddy.world.compiling import SpecError
from phonebuddy.world.compose import is_keyed_well
from phonebuddy.world.halves import alone
from phonebuddy.world.program import Program, widgets_of
from phonebuddy.world.references import check_references
from phonebuddy.world.shorthand import written_out
from phonebuddy.world.spec import AppSpec

APPS, STARTER = Path(__file__).parent / "apps", Path(__file__).parent / "starter"
_APP_KEYS = set(AppSpec.model_fields) - set(TemplateFile.model_fields) - {"languages"}


@dataclass(frozen=True)
class File:
    path: Path
    document: Any
    content: AppSpec | TemplateFile

    def error(self, cause: object, *keys: str | int) -> InputError:
        return _error(self.path, self.document, cause, keys)


def _error(path: Path, document: Any, cause: object, keys: Sequence[str | int]) -> InputError:
    return InputError(f"{path}:{line_of(document, keys)}: {cause}")


def read(path: Path, language: Language, shipped: bool = False) -> File:
    """The shipped files are tested, so they are read quickly and compiled only when opened."""
    document = read_own_yaml(path) if shipped else read_yaml(path)
    if not isinstance(document, dict):
        raise InputError(f"{path}:1: holds no keys. A spec starts with `version: 1`.")
    try:
        data, languages = written_out(document), document.get("languages", ["en"])
        if isinstance(languages, list) and language not in languages:
            raise SpecError(("languages",), f"{language} is not among this file's `languages`")
        if isinstance(languages, list) and len(languages) > 1:
            if not shipped:
                localise(data, "zh")  # a missing translation is a fault in either language
            data = localise(data, language)
        if _APP_KEYS.isdisjoint(document):
            return File(path, document, validate(data, TemplateFile, path, document))
        app = validate(data, AppSpec, path, document)
        if not shipped:
            Program(app)
            app = app.with_pictures(read_backdrops(app, path.parent / app.id))
        for name, offer in app.offers.items():
            if offer.key and not is_keyed_well(app, offer):
                cause = "a key is a `shared` column, of 12 rows or more that nothing filters"
                raise SpecError(("offers", name, "key"), cause)
        return File(path, document, app)
    except (SpecError, WordingError) as error:
        where = ".".join(map(str, error.keys))
        raise _error(path, document, f"{where}: {error}", error.keys) from None


@cache
def read_shipped(path: Path, language: Language) -> File:
    return read(path, language, shipped=True)


def paths_in(folder: Path) -> list[Path]:
    if folder.is_file():
        return [folder]
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}. Name a folder of app specs.") from None
    # Editors and archivers leave hidden files with the same ending.
    return [p for p in entries if p.suffix.lower() in (".yaml", ".yml") and p.name[0] != "."]


def written_apps() -> dict[str, Path]:
    """The apps that ship with the package, by id. Each one's file is named after it."""
    return {path.stem: path for folder in (APPS, STARTER) for path in paths_in(folder)}


def check_rows(file: File) -> None:
    """Any task may open any app, so each must have enough values for every split."""
    if isinstance(app := file.content, AppSpec):
        for split in get_args(Split):
            try:
                for language in app.languages:
                    seed_rows(app.id, app.tables, split, 0, language)
            except TooManyRows as error:
                raise file.error(error, "tables", error.table.partition(".")[2]) from None


def check_halves(file: File, checker: Suite, apps: Mapping[str, AppSpec]) -> None:
    """Each offer and accept must make a task by itself, so that a fault is named in its file."""
    if not isinstance(app := file.content, AppSpec):
        return
    for key, name, template in alone(app):
        try:
            checker.check(template)
            check_references(template, apps)
        except InputError as error:
            raise file.error(error, key, name) from None


def apps_of(files: Sequence[File]) -> dict[str, AppSpec]:
    specs = [(file, file.content) for file in files if isinstance(file.content, AppSpec)]
    apps: dict[str, AppSpec] = {}
    for file, app in specs:
        if app.id in apps:
            raise file.error(f"another app has the id {app.id!r}. Rename one.", "id")
        if any(fold(other.name) == fold(app.name) for other in apps.values()):
            raise file.error(f"another app has the name {app.name!r}. Rename one.", "name")
        apps[app.id] = app
    for file, app in specs:
        if absent := _opened_by(app) - apps.keys():
            cause = f"it opens the app {min(absent)!r}, which is not loaded. Load it too."
            raise file.error(cause, "pages")
        if app.host is None:
            continue
        if (host := apps.get(app.host)) is None:
            raise file.error(f"the host {app.host!r} is not loaded. Load it too.", "host")
        listed = any(w.mini_apps for p in host.pages.values() for w in widgets_of(p))
        if host.host or not (listed or app.id in _opened_by(host)):
            cause = f"the host {app.host!r} must be an ordinary app with a `mini_apps` widget"
            raise file.error(f"{cause}, or a button that does `open: {app.id}`", "host")
    return apps


def _opened_by(app: AppSpec) -> set[str]:
    widgets = (widget for page in app.pages.values() for widget in widgets_of(page))
    return {effect.open for one in widgets for effect in one.do + one.hold if effect.open}
