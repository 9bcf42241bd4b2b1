"""The bench's third-party apps: how each is served, seeded and read."""

import glob
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, model_validator

from phonebuddy.core.cells import State
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.files import Name, Schema, load
from phonebuddy.core.suite import Suite, TemplateFile
from phonebuddy.core.tables import Tables, seed_rows
from phonebuddy.core.values import Split
from phonebuddy.devices.bench.sites import Site
from phonebuddy.devices.bench.tools import APPS_LOCK
from phonebuddy.system.processes import LOOPBACK, Service, free_port


class BenchApp(Schema):
    name: str
    split: Split = "train"
    optional: bool = False  # it is only on a bench that asks for it
    lock: str = APPS_LOCK  # in the apps folder; apps with the same lock share an install
    script: str  # in the apps folder; it is given a port and a SQLite file
    first_page: str
    health: str  # a cheap page that answers while the app works
    single_page: bool = False  # it fetches its data, and scripts its own controls
    tables: Tables
    after_seeding: list[str] = []  # SQL
    views: dict[Name, str] = {}  # SQL that reads a table in place of SELECT *
    bookkeeping: list[str] = []  # tables that no verdict looks at


class MiniApp(Schema):
    about: str  # its line in the host's list
    pinned: str = ""  # selects what it fixes to the top of the screen, where the capsule goes


class Host(Schema):
    """A page of the bench's own. It stores nothing, and is in every split."""

    name: str
    optional: bool = False
    mini_apps: dict[Name, MiniApp] = Field(min_length=1)

    @property
    def split(self) -> Split:
        return "train"

    @property
    def tables(self) -> Tables:
        return {}


class AppsFile(Schema):
    version: Literal[1]
    apps: dict[Name, BenchApp]
    hosts: dict[Name, Host] = {}

    @model_validator(mode="after")
    def _tells_apps_apart(self) -> Self:
        guests = [key for host in self.hosts.values() for key in host.mini_apps]
        if unknown := set(guests) - set(self.apps):
            raise ValueError(f"the mini-app {min(unknown)!r} is not under `apps`")
        names = [app.name for app in self.apps.values()] + [h.name for h in self.hosts.values()]
        for what, values in (
            ("id", [*self.apps, *self.hosts]),
            ("name", names),
            ("mini-app", guests),
        ):
            if twice := {value for value in values if values.count(value) > 1}:
                raise ValueError(f"the {what} {min(twice)!r} is given twice")
        return self


def _chosen(pins: Path, ids: Sequence[str] | None) -> dict[str, BenchApp | Host]:
    path = pins / "apps/apps.yaml"
    file = load(path, AppsFile)
    known: dict[str, BenchApp | Host] = {**file.apps, **file.hosts}
    if ids is None:
        ids = [key for key, app in known.items() if not app.optional]
    if unknown := [key for key in ids if key not in known]:
        raise InputError(f"{path} has no app {unknown[0]!r}. Choose from: {', '.join(known)}.")
    if not ids:
        raise InputError(f"the bench needs an app. Choose from: {', '.join(known)}.")
    for key, host in file.hosts.items():
        if key in ids and host.mini_apps.keys().isdisjoint(ids):
            raise InputError(
                f"the host {key!r} has nothing to open. Add one of: {', '.join(host.mini_apps)}."
            )
    return {key: known[key] for key in ids}


def load_apps(pins: Path, ids: Sequence[str] | None = None) -> dict[str, BenchApp]:
    """The apps among these ids, or else all that are not optional. Hosts are left out."""
    return {key: app for key, app in _chosen(pins, ids).items() if isinstance(app, BenchApp)}


def load_hosts(pins: Path, ids: Sequence[str] | None = None) -> dict[str, Host]:
    """The hosts among these ids, or else all that are not optional."""
    return {key: app for key, app in _chosen(pins, ids).items() if isinstance(app, Host)}


def load_suite(pins: Path, templates: Path, apps: Sequence[str] | None = None) -> Suite:
    """The apps that are not optional, with the templates in this file.

    With the ids of `apps`, it is those apps, with the templates that need no others: from this
    file, and from each NAME-*.yaml beside it.
    """
    chosen, found = _chosen(pins, apps), load(templates, TemplateFile).templates
    if apps is None:
        return Suite("real", chosen, found)
    for path in sorted(templates.parent.glob(f"{glob.escape(templates.stem)}-*.yaml")):
        found = found + load(path, TemplateFile).templates
    file = load(pins / "apps/apps.yaml", AppsFile)
    # A template with a misspelt app stays, so that the suite refuses it.
    absent = {*file.apps, *file.hosts} - set(chosen)
    return Suite("real", chosen, [t for t in found if absent.isdisjoint(t.apps)])


class ServedApp:
    """A running app with a database of its own."""

    def __init__(
        self, key: str, app: BenchApp, command: list[Path], folder: Path, logs: Path
    ) -> None:
        self.key, self.app = key, app
        port = free_port()
        self.site = Site(key, app.name, app.split, f"http://{LOOPBACK}:{port}{app.first_page}")
        self._database = folder / f"{key}.db"
        self._pristine = b""
        self.service = Service(app.name, [*command, str(port), self._database], logs / f"{key}.log")

    def wait(self) -> None:
        self.service.wait_until_up(self.site.origin + self.app.health, 120)
        with closing(sqlite3.connect(self._database)) as live:
            self._pristine = live.serialize()

    def seed(self, split: Split, seed: int) -> None:
        """Put the database back as the app made it, with this seed's rows."""
        with closing(sqlite3.connect(":memory:")) as fresh:
            fresh.deserialize(self._pristine)
            try:
                self._fill(fresh, seed_rows(self.key, self.app.tables, split, seed))
            except sqlite3.Error as error:
                raise InputError(
                    f"apps.yaml: {self.key} can't be seeded: {error}. "
                    "Make its `tables` and `after_seeding` fit the app's database."
                ) from None
            with closing(sqlite3.connect(self._database)) as live:
                live.execute("PRAGMA synchronous = OFF")
                fresh.backup(live)

    def _fill(self, database: sqlite3.Connection, state: State) -> None:
        for table, rows in state.items():
            name = table.partition(".")[2]
            for row in rows.values():
                columns = ", ".join(f'"{column}"' for column in row)
                marks = ", ".join("?" * len(row))
                insert = f'INSERT OR REPLACE INTO "{name}" ({columns}) VALUES ({marks})'
                database.execute(insert, list(row.values()))
        for statement in self.app.after_seeding:
            database.execute(statement)
        database.commit()

    def state(self) -> State:
        """Every table but the bookkeeping, from the app's own storage."""
        state: State = {}
        try:
            with closing(sqlite3.connect(self._database)) as live:
                live.row_factory = sqlite3.Row
                tables = live.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
                for (name,) in tables.fetchall():
                    if name not in self.app.bookkeeping and not name.startswith("sqlite_"):
                        query = self.app.views.get(name, f'SELECT * FROM "{name}"')
                        rows = map(dict, live.execute(query))
                        state[f"{self.key}.{name}"] = {
                            row.get("id", repr(row)): row for row in rows
                        }
        except sqlite3.OperationalError as error:
            raise Fault(f"{self.app.name}'s database can't be read: {error}") from error
        return state
