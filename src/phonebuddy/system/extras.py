"""What an install lacks, and the command that adds it. All is read from the package's metadata."""

import json
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

from packaging.requirements import Requirement

from phonebuddy.core.errors import InputError

NAME = "phonebuddy"


def packages(extra: str) -> dict[str, str]:
    """Its requirements, by the name that each is imported under."""
    listed = map(Requirement, distribution(NAME).requires or ())
    return {
        one.name.lower().replace("-", "_"): f"{one.name}{one.specifier}"
        for one in listed
        if one.marker and one.marker.evaluate({"extra": extra})
    }


def lacking(extra: str) -> list[str]:
    """Nothing is imported. A mere folder called `datasets` has no origin."""
    return [name for name in packages(extra) if not ((spec := find_spec(name)) and spec.origin)]


def require(who: str, *extras: str) -> None:
    if absent := {extra: names for extra in extras if (names := lacking(extra))}:
        names = sorted({name for names in absent.values() for name in names})
        raise InputError(
            f"{who} needs the extra {' and '.join(absent)}: this install lacks "
            f"{', '.join(names)}.\nRun: {install_command(list(absent))}"
        )


@contextmanager
def needing(who: str, *extras: str) -> Iterator[None]:
    """Refuses to start without `extras`. A failed import of any other's package is refused too."""
    require(who, *extras)
    try:
        yield
    except ModuleNotFoundError as error:
        if extra := having(error):
            require(who, extra)
        raise


def having(error: ModuleNotFoundError) -> str | None:
    """The smallest extra that would have prevented the error."""
    name = (error.name or "").partition(".")[0]
    offered = distribution(NAME).metadata.get_all("Provides-Extra") or ()
    found = (extra for extra in offered if extra != "dev" and name in lacking(extra))
    return min(found, key=lambda extra: len(packages(extra)), default=None)


def install_command(extras: Sequence[str]) -> str:
    """For this Python, and from where it got phonebuddy, since no index has that name."""
    origin = json.loads(distribution(NAME).read_text("direct_url.json") or "{}")
    url = origin.get("url", "").replace(" ", "%20")  # pip records a git URL with its spaces bare
    named = f"[{','.join(extras)}]"
    part = f"#subdirectory={origin['subdirectory']}" if "subdirectory" in origin else ""
    parts = urlsplit(url)
    local = url2pathname(parts.path) if parts.scheme == "file" else None
    if not url or (local and not Path(local).exists()):
        wanted = sorted({packages(extra)[name] for extra in extras for name in lacking(extra)})
    elif vcs := origin.get("vcs_info"):
        url = url.replace("file:///", "file://localhost/", 1)  # older pips insist on a host
        wanted = [f"{NAME}{named} @ {vcs['vcs']}+{url}@{vcs['commit_id']}{part}"]
    elif origin.get("dir_info", {}).get("editable"):
        wanted = ["--editable", f"{local}{named}"]
    else:
        wanted = [f"{local}{named}" if local and not part else f"{NAME}{named} @ {url}{part}"]
    pip = [sys.executable, "-m", "pip"] if find_spec("pip") else ["pip", "--python", sys.executable]
    return shlex.join([*pip, "install", *wanted])
