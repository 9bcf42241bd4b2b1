"""`phonebuddy ui`: Prefect, with the deployments ready to launch, and MLflow."""

import argparse
import os
import signal
import sys
import tempfile
import time
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system.processes import LOOPBACK, Service, free_port, is_free
from phonebuddy.system.telemetry import OFF, switch_off

FLOW = "flows/recipe.py"
DEPLOYMENT = "recipe/workspace"
START_SECONDS = 240


def add_commands(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = commands.add_parser("ui", help="open Prefect and MLflow on this workspace")
    parser.add_argument("--no-browser", action="store_true", help="only print the addresses")
    for name, port in (("prefect", 4200), ("mlflow", 5000)):
        parser.add_argument(
            f"--{name}-port",
            type=int,
            default=port,
            metavar="PORT",
            help=f"default {port}; if it is busy, a free one is used",
        )
    parser.set_defaults(handler=ui)


def ui(args: argparse.Namespace) -> None:
    from filelock import FileLock, Timeout

    from phonebuddy.operations.settings import read_settings

    workspace = Path.cwd()
    for name in ("dvc.yaml", FLOW):
        if not (workspace / name).is_file():
            raise InputError(
                f"{workspace} is not a workspace: it has no {name}. "
                "Change to one, or make one with `phonebuddy init DIR`."
            )
    prefect_port = _port("Prefect", args.prefect_port)
    read_settings(workspace)  # here, since the runner could only complain to its log
    mlflow = _remote_mlflow() or _port("MLflow", args.mlflow_port, taken=prefect_port)
    (workspace / ".phonebuddy").mkdir(exist_ok=True)
    try:
        lock = FileLock(workspace / ".phonebuddy" / "ui.lock").acquire(blocking=False)
    except Timeout:
        raise InputError(
            "`phonebuddy ui` already runs in this workspace. Use that one, or stop it first."
        ) from None
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, signal.default_int_handler)
    with lock, suppress(KeyboardInterrupt):
        _serve(workspace, prefect_port, mlflow, browser=not args.no_browser)


def _port(name: str, wanted: int, taken: int | None = None) -> int:
    if not 0 < wanted < 2**16:
        raise InputError(f"{name}'s port is {wanted}. Give one from 1 to 65535.")
    if wanted != taken and is_free(wanted):
        return wanted
    port = free_port()
    print(f"Port {wanted} is busy, so {name} gets {port}.", flush=True)
    return port


def _remote_mlflow() -> str | None:
    switch_off()
    from phonebuddy.pipeline.mlflow_store import server

    return remote.url if (remote := server()) else None


def _mlflow_pages(url: str) -> dict[str, str]:
    from phonebuddy.pipeline import tracking

    try:
        return tracking.pages(url)
    except (Fault, InputError) as trouble:  # Prefect is of use all the same
        print(f"warning: {trouble}", file=sys.stderr)
        return {}


def _serve(workspace: Path, prefect_port: int, mlflow: int | str, *, browser: bool) -> None:
    """Run until interrupted. `mlflow` is a port to serve it on, or a remote server's address.

    Raises Fault if a server stops.
    """
    prefect_url, own = f"http://{LOOPBACK}:{prefect_port}", isinstance(mlflow, int)
    mlflow_url = f"http://{LOOPBACK}:{mlflow}" if own else str(mlflow)
    home, store = workspace / ".phonebuddy", workspace / "mlruns"
    (home / "prefect").mkdir(exist_ok=True)
    env = _environment(home / "prefect", prefect_url, mlflow_url)
    print("Starting Prefect and MLflow…" if own else "Starting Prefect…", flush=True)

    # They stop in reverse, so that the runner can still tell Prefect how its run ended.
    with ExitStack() as stack:
        # Prefect keeps a folder of a fixed name in TMPDIR, which a second user could not write to.
        scratch = tempfile.TemporaryDirectory(prefix="ui-", ignore_cleanup_errors=True)
        env["TMPDIR"] = stack.enter_context(scratch)

        services: list[Service] = []

        def start(name: str, *arguments: str) -> Service:
            log = home / "logs" / f"{name.lower()}.log"
            service = Service(name, [sys.executable, *arguments], log, env, workspace)
            services.append(stack.enter_context(service))
            return service

        prefect = start(
            "Prefect",
            *("-m", "prefect", "server", "start", f"--host={LOOPBACK}", f"--port={prefect_port}"),
        )
        links = _mlflow_pages(mlflow_url)  # first, so that two processes never make one database
        if own:
            store.mkdir(exist_ok=True)
            local = start(
                "MLflow",
                *("-m", "mlflow", "server", f"--host={LOOPBACK}", f"--port={mlflow}"),
                f"--backend-store-uri=sqlite:///{store / 'mlflow.db'}",
                f"--default-artifact-root={store}",
                "--no-serve-artifacts",
                "--workers=1",
            )
        prefect.wait_until_up(f"{prefect_url}/api/health", START_SECONDS)
        runner = start("Runner", FLOW)
        runner.wait_until_up(f"{prefect_url}/api/deployments/name/{DEPLOYMENT}", START_SECONDS)
        if own:
            local.wait_until_up(f"{mlflow_url}/health", START_SECONDS)

        pages = {"Prefect": f"{prefect_url}/v2/deployments", "MLflow": mlflow_url}
        for name, url in (pages | links).items():
            print(f"{name:8} {url}")
        stops = "both" if own else "it"
        print(f"Launch {DEPLOYMENT} in Prefect. Ctrl-C stops {stops}, and any run.", flush=True)
        if browser:
            for url in (pages["Prefect"], links.get("Scores", mlflow_url)):
                webbrowser.open_new_tab(url)
        while not (ended := [one for one in services if not one.running]):
            time.sleep(0.5)
        raise Fault(f"{ended[0].name} stopped. See {ended[0].log}")


def _environment(prefect_home: Path, prefect_url: str, mlflow_url: str) -> dict[str, str]:
    from phonebuddy.operations.settings import MLFLOW_VARIABLE

    unproxied = os.environ.get("no_proxy") or os.environ.get("NO_PROXY")
    return OFF | {
        "no_proxy": ",".join(filter(None, [unproxied, LOOPBACK])),
        MLFLOW_VARIABLE: mlflow_url,
        "MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false",  # its job workers take gigabytes
        "PREFECT_API_URL": f"{prefect_url}/api",
        "PREFECT_HOME": str(prefect_home),
        "PREFECT_RUNNER_POLL_FREQUENCY": "2",
        # By default any web page that the user has open may call the API, which can run code.
        "PREFECT_SERVER_API_CORS_ALLOWED_ORIGINS": prefect_url,
        "PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT": "false",
        # By default the UI is unpacked into site-packages, which may be shared or read-only.
        "PREFECT_SERVER_UI_STATIC_DIRECTORY": str(prefect_home / "ui"),
    }
