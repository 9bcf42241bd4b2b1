"""The bench's home screen and hosts: which apps the phone has, and the way into each."""

from collections.abc import Collection, Mapping, Sequence
from html import escape

from phonebuddy.core.values import Split
from phonebuddy.devices.bench.apps import Host
from phonebuddy.devices.bench.hosts import capsule_script, host_page
from phonebuddy.devices.bench.pages import Page
from phonebuddy.devices.bench.sites import Site

_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { display: flex; flex-wrap: wrap; gap: 24px; margin: 72px 28px; background: #24405c }
a { width: 70px; color: white; font: 14px sans-serif; text-align: center; text-decoration: none }
a::before { content: attr(data-initial); display: block; margin-bottom: 8px; border-radius: 18px;
            background: #3f8f7a; font: bold 32px/70px sans-serif }
</style>"""


class Launcher:
    """Its mappings go by the apps' names."""

    def __init__(
        self, apps: Sequence[Site], hosts: Mapping[str, Host], opens_any: bool = False
    ) -> None:
        """With `opens_any`, an app that has no icon can still be opened by its name."""
        self._apps, self._home, self._opens_any = apps, Page(), opens_any
        self._hosts = [(host, Page()) for host in hosts.values()]
        self.url = self._home.url
        self.first_pages = {site.name: site.first_page for site in apps}
        self.icons: dict[str, str] = {}  # the first pages of the apps on the home screen
        self.host_of: dict[str, str] = {}
        self.scripts: list[str] = []  # for the browser to run in every new page
        for host, page in self._hosts:
            guests = _guests(host, apps)
            self.first_pages[host.name] = page.url
            self.host_of |= {guest.name: host.name for guest in guests.values()}
            self.scripts.append(capsule_script(host, page.url, guests))

    @property
    def openable(self) -> Collection[str]:
        return self.first_pages if self._opens_any else self.icons

    def show(self, split: Split, needed: Collection[str] = ()) -> None:
        """Leave off the phone each app that is held out for another split, unless it is needed."""
        present = [s for s in self._apps if s.split in ("train", split) or s.name in needed]
        self.icons = {s.name: s.first_page for s in present if s.name not in self.host_of}
        for host, page in self._hosts:
            page.html = host_page(host, _guests(host, present))
            self.icons[host.name] = page.url
        self._home.html = _PAGE + "".join(
            f'<a href="{escape(url)}" data-initial="{escape(name[:1])}">{escape(name)}</a>'
            for name, url in self.icons.items()
        )

    def stop(self) -> None:
        for page in (self._home, *(page for _, page in self._hosts)):
            page.stop()


def _guests(host: Host, apps: Sequence[Site]) -> dict[str, Site]:
    return {site.key: site for site in apps if site.key in host.mini_apps}
