"""What `phonebuddy doctor` prints: the check-up of a machine, or that of Android phones."""

import json
import textwrap
from contextlib import closing
from dataclasses import asdict
from typing import Any

from phonebuddy.core.errors import Fault
from phonebuddy.core.task import Task
from phonebuddy.pipeline import paths
from phonebuddy.pipeline.release import android_pins

TASK = Task.open_ended("Look at Settings", "real", max_steps=1)


def check_up(as_json: bool) -> int:
    """The exit code: 1 if any check fails. Each is printed as it ends, since some must wait."""
    from phonebuddy.pipeline.checkup.plan import findings

    found = []
    for one in findings():
        found.append(one)
        if not as_json:
            first, _, rest = one.detail.partition("\n")
            status = "FAILED" if one.status == "failed" else one.status
            lines = f"{status:8} {one.check}: {first}\n{textwrap.indent(rest, ' ' * 11)}"
            print(lines.rstrip(), flush=True)
    failed = [one.check for one in found if one.status == "failed"]
    if as_json:
        print(json.dumps({"ok": not failed, "checks": list(map(asdict, found))}))
    else:
        print(f"\nTo mend: {', '.join(failed)}." if failed else "\nNothing failed.")
    return 1 if failed else 0


def examine(serial: str | None, server: str | None, as_json: bool) -> int:
    """Runs the conformance checks that change nothing. The exit code is 1 if any fails."""
    from phonebuddy.devices.android.discovery import candidates
    from phonebuddy.devices.android.environment import Android
    from phonebuddy.devices.android.session import checked_url
    from phonebuddy.devices.conformance import Probe, conform

    phones: list[dict[str, Any]] = []

    def say(line: str) -> None:
        if not as_json:
            print(line, flush=True)

    try:
        server = None if server is None else checked_url(server)
        serials, problem = [serial] if serial else candidates(None, server), ""
    except Fault as fault:
        serials, problem = [], str(fault)
        say(f"FAILED  finds a phone: {problem}")
    for name in serials:
        with closing(Android(android_pins(), paths.LOGS, name, server=server)) as android:
            say(name)
            checks = []
            for one in conform(android, TASK, Probe("Settings")):
                checks.append(asdict(one))
                say(
                    f"  FAILED  {one.check}: {one.problem}" if one.problem else f"  ok  {one.check}"
                )
        if health := android.health:
            charge = "charge unknown" if health.percent is None else f"{health.percent}%"
            heat = "temperature unknown" if health.celsius is None else f"{health.celsius} °C"
            say(f"  battery: {charge}, {heat}")
        phones.append({"serial": name, "checks": checks, "battery": health and asdict(health)})
    ok = not problem and not any(one["problem"] for phone in phones for one in phone["checks"])
    if as_json:
        print(json.dumps({"ok": ok, "problem": problem, "phones": phones}))
    return 0 if ok else 1
