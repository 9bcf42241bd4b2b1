"""A host, which lists other apps and opens them as simulated mini-apps."""

import json
from collections.abc import Mapping
from html import escape
from importlib.resources import files

from phonebuddy.devices.bench.apps import Host
from phonebuddy.devices.bench.sites import Site

_CAPSULE = (files(__package__) / "capsule.js").read_text("utf-8")
_PAGE = """<!doctype html><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
body { margin: 0; background: #ededed; font: 16px sans-serif }
h1 { margin: 0; font: bold 17px/48px sans-serif; text-align: center }
h2 { margin: 16px 16px 8px; color: #666; font: 14px sans-serif }
input { display: block; box-sizing: border-box; width: calc(100% - 24px); margin: auto;
        padding: 10px; border: 0; border-radius: 8px; font: inherit }
ul { margin: 0; padding: 0; list-style: none; background: white }
li { position: relative; padding: 14px 16px 14px 76px; border-bottom: 1px solid #ededed }
li::before { content: attr(data-initial); position: absolute; left: 16px; top: 12px; width: 46px;
             border-radius: 50%; background: #2a9d5c; color: white; text-align: center;
             font: bold 22px/46px sans-serif }
a { display: block; color: black; text-decoration: none }
small { display: block; margin-top: 4px; color: #666 }
p { display: none; color: #666; text-align: center }
ul:not(:has(li:not([hidden]))) + p { display: block }
</style>
<script>
function search(text) {
  for (const row of document.querySelectorAll("li"))
    row.hidden = !row.textContent.toLowerCase().includes(text.trim().toLowerCase());
}
</script>"""


def host_page(host: Host, guests: Mapping[str, Site]) -> str:
    rows = "".join(
        f'<li data-initial="{escape(guest.name[:1])}" onclick="this.firstChild.click()">'
        f'<a href="{escape(guest.first_page)}" onclick="event.stopPropagation()">'
        f"{escape(guest.name)}</a> <small>{escape(host.mini_apps[key].about)}</small></li>"
        for key, guest in guests.items()
    )
    field = '<input placeholder="Search mini apps" autocomplete="off" oninput="search(value)">'
    title = f"<h1>{escape(host.name)}</h1>"
    return f"{_PAGE}{title}{field}<h2>Mini apps</h2><ul>{rows}</ul><p>No mini app found</p>"


def capsule_script(host: Host, url: str, guests: Mapping[str, Site]) -> str:
    """Runs in every new page, and draws the capsule on those of these mini-apps."""
    by_origin = {
        guest.origin: {
            "name": guest.name,
            "firstPage": guest.first_page,
            "pinned": host.mini_apps[key].pinned,
        }
        for key, guest in guests.items()
    }
    return f"((host, guests) => {{\n{_CAPSULE}}})({json.dumps(url)}, {json.dumps(by_origin)});"
