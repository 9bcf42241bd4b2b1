"""`phonebuddy phones`: why a phone is out of work, and this machine's phones for another's use."""

import argparse
import getpass
import json
import socket
import sys
import time
from contextlib import suppress
from typing import Any

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system.processes import LOOPBACK, is_free

RECIPE = """\
Appium is at {url}, with the phones {ready}.

On the training host, keep this running:

  ssh -N -o ExitOnForwardFailure=yes -o ServerAliveInterval=15 -L {place}:{place} {login}

and put this in its params.yaml:

  real: android
  android:
    server: {url}
    phones: {ready}

Ctrl-C stops the server."""


def add_commands(commands: Any) -> None:
    phones = commands.add_parser("phones", help="list the Android phones, or put one back to work")
    phones.add_argument("--release", metavar="SERIAL", help="end its parking or quarantine")
    phones.add_argument("--json", action="store_true", help="print one JSON object")
    phones.set_defaults(handler=_phones)
    serve = phones.add_subparsers(metavar="[COMMAND]").add_parser(
        "serve", help="offer this machine's phones to another, through an SSH tunnel"
    )
    serve.add_argument("--port", type=int, default=4723, help="on loopback; default %(default)s")
    serve.set_defaults(handler=_serve)


def _phones(args: argparse.Namespace) -> None:
    from phonebuddy.lab import ledger
    from phonebuddy.pipeline.lab import serials
    from phonebuddy.pipeline.preflight import read_params

    if args.release is not None:
        if not ledger.read(args.release).unavailable:
            raise InputError(f"{args.release!r} is neither parked nor in quarantine")
        ledger.release(args.release)
    found = [args.release] if args.release else serials(read_params())
    states = {serial: ledger.read(serial).unavailable for serial in found}
    if args.json:
        print(json.dumps({"phones": [{"serial": s, "problem": p} for s, p in states.items()]}))
    else:
        print(
            "\n".join(f"{serial}: {problem or 'in service'}" for serial, problem in states.items())
        )


def _serve(args: argparse.Namespace) -> None:
    from phonebuddy.devices.android import adb
    from phonebuddy.devices.android.discovery import candidates
    from phonebuddy.devices.android.server import serve
    from phonebuddy.pipeline.release import android_pins
    from phonebuddy.system.installs import cache_folder

    if args.json or args.release is not None:
        raise InputError("`phones serve` takes neither --json nor --release")
    if not 0 < (port := args.port) < 2**16:
        raise InputError(f"--port is {port}. Give one from 1 to 65535.")
    if not is_free(port):
        raise InputError(f"port {port} can't be had. Stop what listens there, or give --port.")
    ready = []
    # Asking adb first also starts its daemon, outside the server's guardian.
    for serial in sorted(adb.states()) or [""]:
        try:
            ready += candidates(serial, None)
        except Fault as fault:  # the server finds a phone that is mended later
            print(f"warning: {fault}", file=sys.stderr)
    pins = android_pins().resolve()
    log, place = cache_folder() / f"appium-{port}.log", f"{LOOPBACK}:{port}"
    with serve(pins, adb.sdk_root(), log, port) as url, suppress(KeyboardInterrupt):
        login = f"{getpass.getuser()}@{socket.gethostname()}"
        print(RECIPE.format(url=url, place=place, login=login, ready=json.dumps(ready)), flush=True)
        while not is_free(port):
            time.sleep(1)
        raise Fault(f"Appium stopped. See {log}")
