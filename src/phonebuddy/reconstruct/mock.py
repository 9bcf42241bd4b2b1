"""The structure of every app in some recordings."""

from collections.abc import Callable, Collection, Mapping, Sequence

from pydantic import ValidationError

from phonebuddy.core.episode import Episode, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Element
from phonebuddy.core.text import fold
from phonebuddy.reconstruct.colour import main_colour
from phonebuddy.reconstruct.pieces import Spec
from phonebuddy.reconstruct.replay import Replayer
from phonebuddy.reconstruct.specs import Blueprint
from phonebuddy.reconstruct.structure import infer
from phonebuddy.reconstruct.visits import Visit, visits_of
from phonebuddy.reconstruct.words import slug
from phonebuddy.world import AppSpec
from phonebuddy.world.compiling import SpecError
from phonebuddy.world.program import Program

Files = dict[str, dict[str, bytes]]  # pictures, by the app's id and their names
Hide = Callable[[Element], bool] | None
Pictures = Callable[[Step], bytes | None]


class Mock:
    """`visits` go by the episodes' ids, and `blueprints` by the apps' names."""

    def __init__(
        self, recordings: Sequence[Episode], names: Sequence[str], verbatim: bool = False
    ) -> None:
        self.recordings = recordings
        self.atlas, found = visits_of(recordings, verbatim)
        self.visits = {
            episode.id: visits for episode, visits in zip(recordings, found, strict=True)
        }
        by_app: dict[str, list[Visit]] = {name: [] for name in names}
        for visit in (visit for visits in found for visit in visits if visit.app in by_app):
            by_app[visit.app].append(visit)
        ids: dict[str, str] = {}
        for name in filter(by_app.get, names):
            if twin := next((other for other in ids if fold(other) == fold(name)), None):
                raise InputError(
                    f"one phone can't hold both {twin!r} and {name!r}, whose names read the "
                    "same. Reconstruct their recordings apart."
                )
            ids[name] = slug(name, "app", ids.values())
        self.blueprints = {
            name: Blueprint(infer(ids[name], by_app[name], verbatim), ids) for name in ids
        }
        entrances = {name: _entrances(by_app[name]) for name in ids}
        for name, (first, *others) in entrances.items():
            host = self.blueprints.get(first)
            if host and not others and any(way.link.opens == ids[name] for way in host.ways):
                self.blueprints[name].host = ids[first] if "" in entrances[first] else ""

    def data(self) -> set[str]:
        """The texts that stood where the mock has a placeholder."""
        texts: set[str] = set()
        for page in (page for one in self.blueprints.values() for page in one.app.pages):
            for rows in page.lists:
                for _, line in (one for found in rows.listing.rows.values() for one in found):
                    texts |= {cell.label for cell in line} - set(rows.cells)
            for values in page.table.columns.values() if page.table else ():
                texts.update(values)
        return texts

    def drawn(self, picture: Pictures, hide: Hide) -> tuple[dict[str, Spec], Files]:
        """Each app's spec and pictures, by its id."""
        specs, files = dict[str, Spec](), Files()
        for blueprint in self.blueprints.values():
            app = blueprint.app
            spec = blueprint.spec(picture, files.setdefault(app.id, {}), hide)
            if colour := main_colour(picture(app.pages[0].model.steps[0]) or b""):
                head = {key: spec[key] for key in ("version", "id", "name")}
                spec = head | {"colour": colour} | spec
            specs[app.id] = spec
        return specs, files

    def replayer(self, specs: Mapping[str, AppSpec], data: Collection[str] = ()) -> Replayer:
        apps = [blueprint.app for blueprint in self.blueprints.values()]
        return Replayer(apps, specs, self.atlas, data or self.data())


def _entrances(visits: Sequence[Visit]) -> list[str]:
    """The apps whose buttons led into this one, and "" if it was ever come to in another way.

    An app that only ever one other led to is a mini-app of that one.
    """
    befores = (v.previous for v in visits if not v.previous or v.previous.app != v.app)
    return list(dict.fromkeys(one.app if one and one.button else "" for one in befores)) or [""]


def app_spec(spec: Spec) -> AppSpec:
    try:
        Program(app := AppSpec.model_validate(spec))
        return app
    except SpecError as error:
        raise InputError(
            f"{spec['name']} does not fit an app spec: {error}. Leave its recordings out."
        ) from None
    except ValidationError as error:
        first = error.errors()[0]
        raise InputError(
            f"{spec['name']} does not fit an app spec, at {'.'.join(map(str, first['loc']))}: "
            f"{first['msg']}. Leave its recordings out."
        ) from None
