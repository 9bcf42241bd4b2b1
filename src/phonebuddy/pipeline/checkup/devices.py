"""Checks of the real side: the bench's browser and apps, and Android phones. None is started."""

from phonebuddy.core.errors import Fault
from phonebuddy.devices.android import adb
from phonebuddy.devices.bench import tools
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.checkup.finding import Caution, promptly
from phonebuddy.pipeline.params import AndroidParams, Params


def browser() -> str:
    return "{}, with {}".format(*tools.find_browser())


def bench_apps(ids: list[str] | None) -> str:
    from phonebuddy.devices.bench.apps import load_apps

    apps = load_apps(paths.PINS, ids).values()
    for lock in sorted({tools.APPS_LOCK, *(app.lock for app in apps)}):
        tools.find_python(paths.PINS / "apps" / lock)
    return ", ".join(app.name for app in apps)


def web_apps(params: Params) -> str:
    from phonebuddy.pipeline import lab

    for site in (sites := lab.sites(lab.suite(params))):
        site.require_up()
    return ", ".join(site.name for site in sites)


def phones(settings: AndroidParams) -> str:
    """Each that is named must be ready. With none named, one ready phone is enough."""
    from phonebuddy.devices.android.discovery import candidates, discover
    from phonebuddy.devices.android.trouble import CONNECT

    if server := settings.server:
        ready = promptly("the Appium server", lambda: discover(server))
        if (absent := [serial for serial in settings.phones if serial not in ready]) or not ready:
            which = ", ".join(absent) or "any phone"
            raise Fault(f"the Appium server does not have {which} ready. On its machine: {CONNECT}")
        return ", ".join(settings.phones or ready)
    ready, problems = [], []
    for wanted in settings.phones or sorted(adb.states()) or candidates(None, None):
        try:
            ready += candidates(wanted, None)
        except Fault as fault:
            problems.append(str(fault))
    if problems and ready and not settings.phones:
        raise Caution("\n".join([f"a run will use only {', '.join(ready)}.", *problems]))
    if problems:
        raise Fault("\n".join(problems))
    return ", ".join(ready)
