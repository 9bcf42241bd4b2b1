"""Stand-in phones on one adb, with a real Appium server in front."""

import socketserver
import sys
import threading
from collections.abc import Sequence
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

import httpx

from phonebuddy.devices.android.environment import Android
from phonebuddy.devices.android.server import ensure_driver, serve
from phonebuddy.devices.android.settling import Patience
from phonebuddy.world import World
from stand_in.handset import Handset, package_of
from stand_in.instrumentation import Forward
from stand_in.shell import SERVER, Refused, shell

PINS = Path(__file__).parents[3] / "appium"
BRISK = {"still": 0, "reaction": 0, "limit": 2}  # these phones answer at once


class Lab:
    """`url` is a server that has the phones. With ANDROID_HOME at `sdk`, they are local ones."""

    def __init__(self, folder: Path, world: World, serials: Sequence[str]) -> None:
        self.world, self.folder, self.sdk = world, folder, folder / "sdk"
        self.phones = {serial: Handset(serial, world) for serial in serials}
        self.apps = {
            app.name: package_of(app.id)
            for app in world.apps.values()
            if not app.host and app.name != "Settings"  # that name is built in
        }
        self.forwards: dict[int, Forward] = {}
        self._home, self._running = ensure_driver(PINS)[1], ExitStack()
        daemon = socketserver.ThreadingTCPServer(("127.0.0.1", 0), _Call)
        daemon.lab, daemon.daemon_threads = self, True
        _serve(daemon)
        self._running.callback(_stop, daemon)
        code = (Path(__file__).parent / "adb.py").read_text()
        code = code.replace("PORT = 0", f"PORT = {daemon.server_address[1]}")
        (adb := self.sdk / "platform-tools/adb").parent.mkdir(parents=True)
        adb.write_text(f"#!{Path(sys.executable).resolve()} -IS\n{code}")
        adb.chmod(0o755)

    @cached_property
    def url(self) -> str:
        return self._running.enter_context(serve(PINS, self.sdk, self.folder / "appium.log"))

    def android(self, serial: str | None = None, **options) -> Android:
        """An environment on the lab's server, unless `server=None`. The caller closes it."""
        options = {"apps": self.apps, "patience": Patience(**BRISK)} | options
        if "server" not in options:
            options["server"] = self.url
        return Android(PINS, self.folder, serial, **options)

    def sessions(self) -> list[str]:
        """The phone of each session that the server has."""
        listed = httpx.get(f"{self.url}/appium/sessions", trust_env=False).json()["value"]
        return sorted(one["capabilities"]["udid"] for one in listed)

    def close(self) -> None:
        for phone in self.phones.values():
            phone.crash()
        self._running.close()
        while self.forwards:
            _stop(self.forwards.popitem()[1])

    def adb(self, words: list[str]) -> str:
        options = {}
        while words[0] in ("-P", "-s"):
            options[words[0]], words = words[1], words[2:]
        if words == ["devices"]:
            lines = [f"{p.serial}\t{p.state}" for p in self.phones.values() if p.state]
            return "\n".join(["List of devices attached", *lines, ""])
        if words == ["version"]:
            return "Android Debug Bridge version 1.0.41\nVersion 29.0.6-1"
        phone = self.phones.get(options.get("-s"))
        if not (phone and phone.state == "device"):
            state = phone and phone.state
            raise Refused(f"error: device {state or repr(options.get('-s')) + ' not found'}")
        phone.commands.append(" ".join(words))
        match words:
            case ["forward", "--remove", port]:
                _stop(self.forwards.pop(int(port[4:])))
            case ["forward", port, "tcp:6790"]:
                self.forwards[int(port[4:])] = _serve(Forward(int(port[4:]), phone, self._home))
            case ["pull", remote, local]:
                if remote not in phone.files:  # adb's own words
                    said = f"failed to stat remote object '{remote}': No such file or directory"
                    raise Refused(f"adb: error: {said}")
                Path(local).write_bytes(phone.files[remote])
            case ["install", *_, apk]:
                phone.installed.add(f"{SERVER}.test" if "androidTest" in apk else SERVER)
            case ["shell", "am", "instrument", *_]:
                ended = phone.instrumentation = threading.Event()
                ended.wait()
            case ["shell", *command]:
                with phone.lock:
                    return shell(phone, command)
            case _:
                raise Refused(f"the stand-in has no command {' '.join(words)!r}")
        return ""


class _Call(socketserver.StreamRequestHandler):
    def handle(self):
        try:
            reply = "0" + self.server.lab.adb(self.rfile.read().decode().split("\0"))
        except Refused as refusal:
            reply = f"1{refusal}"
        self.wfile.write(reply.encode())


def _serve(server):
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    return server


def _stop(server):
    server.shutdown()
    server.server_close()
