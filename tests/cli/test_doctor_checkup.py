"""Plain `phonebuddy doctor`. Every tool, disk, port and server that it meets is the test's own."""

import json
import shutil
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from types import SimpleNamespace

import pytest
from huggingface_hub import constants
from ruamel.yaml import YAML

import android_world
from phonebuddy.cli.main import main
from phonebuddy.devices.bench import tools
from phonebuddy.devices.node import ensure_appium
from phonebuddy.pipeline.checkup import finding, machine, weights
from phonebuddy.pipeline.workspace import create
from phonebuddy.system import installs

SAMPLES = Path(__file__).parents[1] / "formats/v1"
GIT = shutil.which("git")
KEY = "sk-a-long-secret"


class Home:
    """A sound machine, with a workspace of the smoke profile as its current folder."""

    def __init__(self, folder, capsys):
        self.bin, self.free, self._capsys = folder / "bin", {}, capsys
        self.bin.mkdir()
        (self.bin / "git").symlink_to(GIT)
        for name, said in (("node", "v22.12.0"), ("npm", "10.9"), ("chromium", "Chromium 150.0")):
            self.program(name, said)
        self.program("chromedriver", "ChromeDriver 150.0")

    def program(self, name, said):
        (self.bin / name).write_text(f"#!/bin/sh\nprintf '{said}\\n'\n")
        (self.bin / name).chmod(0o755)

    def edit(self, changes):
        params = YAML().load(Path("params.yaml"))
        for name, value in changes.items():
            section, _, key = name.rpartition(".")
            (params[section] if section else params)[key] = value
        YAML().dump(params, Path("params.yaml"))

    def doctor(self):
        """What failed, by check. All that was found is in `found`."""
        code = main(["doctor", "--json"])
        self.printed = "".join(output := self._capsys.readouterr())
        report = json.loads(output.out)
        self.found = {one["check"]: f"{one['status']}: {one['detail']}" for one in report["checks"]}
        failed = {name: said for name, said in self.found.items() if said.startswith("failed")}
        assert (code, report["ok"]) == ((1, False) if failed else (0, True))
        assert "can't be checked" not in self.printed
        return failed

    def fails(self, check):
        """The cause and the remedy, where nothing else fails."""
        failed = self.doctor()
        assert list(failed) == [check], failed
        return failed[check]


@pytest.fixture
def home(tmp_path, monkeypatch, capsys):
    create(tmp_path / "work space", "smoke")
    monkeypatch.chdir(tmp_path / "work space")
    home = Home(tmp_path, capsys)
    home.edit({"pool.apps": ["contacts"]})  # each app takes time to check
    places = {"PATH": home.bin, "HOME": tmp_path, "XDG_CACHE_HOME": tmp_path / "cache"}
    for name, value in (places | {"no_proxy": "127.0.0.1"}).items():
        monkeypatch.setenv(name, str(value))
    for name in ("ANDROID_HOME", "ANDROID_SDK_ROOT", "HF_TOKEN", "JUDGE_KEY"):
        monkeypatch.delenv(name, raising=False)
    for name in ("PHONEBUDDY_CHROMIUM", "PHONEBUDDY_CHROMEDRIVER"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(tools, "BROWSERS", ("chromium",))
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(machine, "PORTS", {"Prefect": 0, "MLflow": 0})
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(free=home.free.get(path, 10**11))
    )
    with monkeypatch.context() as installing:  # as `setup` does, but for npm and pip
        installing.setattr(installs, "run", lambda command, *_: "22.12")
        tools.ensure_tools(Path("appium"))
        ensure_appium(Path("appium/android"))
    capsys.readouterr()
    return home


@pytest.fixture
def web():
    """Serves GET with `answer(handler)`, which gives a status and a body."""
    servers = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            status, body = self.server.answer(self)
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *args):
            pass

    def serve(answer):
        servers.append(server := ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        server.answer, server.handle_error = answer, lambda *_: None
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        return f"http://127.0.0.1:{server.server_port}"

    yield serve
    for server in servers:
        server.shutdown()
        server.server_close()


@pytest.fixture
def dead():
    """A port that is held, so that nobody else has it. It refuses, or after `listen` is silent."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        port = held.getsockname()[1]
        yield SimpleNamespace(port=port, url=f"http://127.0.0.1:{port}", listen=held.listen)


def test_a_sound_workspace_passes_untouched_and_torch_is_not_loaded(home, tmp_path):
    code = (
        "import shutil, sys, types; from phonebuddy.cli.main import main\n"
        "from phonebuddy.pipeline.checkup import machine\n"
        "machine.PORTS = dict.fromkeys(machine.PORTS, 0)\n"
        "shutil.disk_usage = lambda _: types.SimpleNamespace(free=10**11)\n"
        "sys.exit(main(['doctor']) or 'torch' in sys.modules)"
    )
    before = sorted(tmp_path.rglob("*"))
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    *lines, _, last = done.stdout.splitlines()
    assert ({line.split()[0] for line in lines}, last) == ({"ok"}, "Nothing failed.")
    assert sorted(tmp_path.rglob("*")) == before


def test_every_check_runs_after_one_fails_and_nothing_is_installed(home, tmp_path, capsys):
    shutil.rmtree(tmp_path / "cache")
    for program in home.bin.iterdir():
        program.unlink()
    Path("data/corrections.yaml").write_text("version: 1\naps: {}")
    Path("data/verdicts/ann.csv").write_text("episode,verdict\na,maybe\n")
    Path("data/excluded.csv").write_text("episode,reason\n,private\n")
    Path("data/imported/old").mkdir()
    Path("data/imported/old/episodes-0.parquet").touch()
    Path("checkpoints/sft").mkdir(parents=True)
    Path("checkpoints/sft/phonebuddy.json").write_text('{"version": 2}')
    judge = {"model": "m", "url": "http://127.0.0.1:0/v1", "key_env": "JUDGE_KEY"}
    home.edit({"model.name": "/no/such/model", "judge": judge, "evaluate.mock_protocol": "lost"})
    expected = {
        "corrections": "corrections.yaml:2: aps: unknown key",
        "verdicts": "ann.csv:2: the verdict is 'maybe'",
        "exclusions": "excluded.csv:2: no episode",
        "recordings": "episodes-0.parquet is damaged",
        "checkpoints": "phonebuddy.json has format version 2",
        "parameters": "no protocol 'lost'",  # which a stage finds only once it has the key
        "git": "apt-get install git",
        "node": "Node is not installed. Install Node 20.19+",
        "chromium": "Chromium is not installed, and its driver is not installed",
        "appium": "Run `phonebuddy setup`",
        "bench apps": "Run `phonebuddy setup`",
        "model": "there is no folder /no/such/model",
        "judge": "set the variable JUDGE_KEY",
    }
    failed = home.doctor()
    assert list(failed) == list(expected)
    assert not [failed[name] for name, words in expected.items() if words not in failed[name]]
    assert not (tmp_path / "cache").exists()
    assert main(["doctor"]) == 1
    text = capsys.readouterr().out
    assert "\nFAILED   git: DVC needs git" in text
    assert text.endswith(f"To mend: {', '.join(expected)}.\n")


def test_a_check_that_breaks_is_reported_and_the_rest_run(home, monkeypatch, capsys):
    monkeypatch.setattr("phonebuddy.pipeline.checkup.plan.find_git", lambda: 1 / 0)
    assert main(["doctor"]) == 1
    _, rest = capsys.readouterr().out.split("FAILED   git: can't be checked: ZeroDivisionError")
    assert "ok       model: tiny is built in" in rest


def test_broken_parameters_leave_the_machine_checked(home):
    home.edit({"rl.updatse": 1})
    assert "rl.updatse: unknown key" in home.fails("parameters")
    assert home.found["node"].startswith("ok")
    assert "model" not in home.found


def test_outside_a_workspace_only_what_every_run_needs_can_fail(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (home.bin / "node").unlink()
    assert not home.doctor()
    assert "phonebuddy init" in home.found["workspace"]
    assert home.found["node"].startswith("warning: Node is not installed")
    (home.bin / "git").unlink()
    home.fails("git")


def test_missing_files_are_all_named(home):
    shutil.rmtree("data/protocols")
    shutil.rmtree(".git")
    Path(".dvc/config").unlink()
    said = home.fails("workspace")
    assert "missing: .dvc/config, data/protocols." in said
    assert "git init" in said


def test_the_commands_that_it_gives_mend_the_links_of_another_machine(home):
    for link in map(Path, (".venv", "src/phonebuddy")):
        link.unlink()
        link.symlink_to("/another/machine")
    failed = home.doctor()
    assert list(failed) == ["python", "library"]
    for said in failed.values():
        command = said.rpartition("Run: ")[2]
        subprocess.run(command, shell=True, check=True, env={"PATH": "/usr/bin:/bin"})
    assert not home.doctor()


def test_links_to_another_install_are_noticed(home, tmp_path):
    (other := tmp_path / "phonebuddy").mkdir()
    (other / "__init__.py").touch()
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "bare"], check=True)
    for link, target in ((Path(".venv"), tmp_path / "bare"), (Path("src/phonebuddy"), other)):
        link.unlink()
        link.symlink_to(target)
    assert ".venv lacks phonebuddy" in home.fails("python")
    assert home.found["library"].startswith(f"warning: DVC watches {other}")


def test_tools_of_the_wrong_version_are_told_from_missing_ones(home):
    home.program("node", "v18.20.4")
    home.program("chromedriver", "ChromeDriver 149.0")
    failed = home.doctor()
    assert "is Node 18.20, which Appium does not take" in failed["node"]
    assert "Chromium is version 150, and its driver is version 149" in failed["chromium"]


def test_only_the_tools_that_the_workspace_needs_are_asked_for(home, tmp_path, monkeypatch):
    home.edit({"bench.apps": ["money", "todo"]})
    assert "todo.lock pins is not installed yet" in home.fails("bench apps")
    create(tmp_path / "mock", "mock_only")
    monkeypatch.chdir(tmp_path / "mock")
    home.edit({"model.name": "tiny", "pool.apps": ["contacts"]})
    (home.bin / "node").unlink()
    assert not home.doctor()
    assert not {"node", "chromium", "appium", "adb"} & set(home.found)


def test_a_busy_port_and_a_low_disk_warn_and_a_full_disk_fails(home, dead, tmp_path):
    dead.listen()
    machine.PORTS["Prefect"] = dead.port
    home.free = {Path.cwd(): 4 * 10**9, tmp_path / "cache/phonebuddy": 9 * 10**8}
    assert "900 MB free, which is under 1 GB. Make room, or set XDG" in home.fails("cache disk")
    assert home.found["workspace disk"].startswith("warning")
    assert home.found["prefect port"].startswith(f"warning: {dead.port} is busy")
    assert {home.found[name][:2] for name in ("temp disk", "mlflow port")} == {"ok"}


@pytest.fixture
def android(home):
    home.edit({"real": "android"})
    home.program("adb", "List of devices attached\\none\\tdevice\\ntwo\\tunauthorized")


def test_a_phone_that_is_named_must_be_ready_and_any_other_may_not_be(home, android):
    assert not home.doctor()
    assert home.found["phones"].startswith("warning: a run will use only one.\nadb has two as")
    home.edit({"android.phones": ["one", "two", "three"]})
    said = home.fails("phones")
    assert 'two as "unauthorized". Unlock it, and accept' in said
    assert 'three as "absent". Plug it in' in said


def test_no_phone_no_adb_and_no_appium_server_each_have_their_remedy(home, android, dead):
    home.program("adb", "List of devices attached")
    assert "no phone is attached" in home.fails("phones")
    (home.bin / "adb").unlink()
    assert "apt-get install adb" in home.doctor()["adb"]
    home.edit({"android.server": dead.url, "android.phones": ["one"]})
    assert "the Appium server did not answer" in home.fails("phones")


def test_each_endpoint_gets_one_small_request_and_no_key_is_shown(
    home, chat_server, dead, monkeypatch
):
    def answer(request):
        if (given := request.headers["Authorization"]) != f"Bearer {KEY}":
            return request.respond(401, f"Incorrect key: {given}.")
        return "Yes" if request.body["model"] == "good" else request.respond(503, "loading")

    server, keys = chat_server(answer), {"RIGHT": KEY, "WRONG": "sk-wrong-secret", "SHORT": "pw123"}
    for name, key in keys.items():
        monkeypatch.setenv(name, key)

    def chat(key, model="good", url=server.url):
        return {"model": model, "url": url, "key_env": key}

    endpoints = {"short": chat("SHORT"), "busy": chat("RIGHT", "big")}
    endpoints |= {"down": chat("RIGHT", url=dead.url), "local": {"model": "tiny"}}
    home.edit({"judge": chat("WRONG"), "collect.teacher": chat("RIGHT"), "endpoints": endpoints})
    failed = home.doctor()
    assert list(failed) == ["judge", "endpoints.short", "endpoints.busy", "endpoints.down"]
    assert "refused the key" in failed["judge"]
    assert "status 503: loading" in failed["endpoints.busy"]
    assert "refused" in failed["endpoints.down"]
    assert [request.body["max_tokens"] for request in server.seen] == [16] * 4
    assert not [key for key in keys.values() if key in home.printed]


def test_a_tracking_server_must_answer_and_take_the_login(home, web, dead, monkeypatch):
    def answer(request):
        if not request.path.startswith("/api/2.0/mlflow/"):
            return 200, b"<html>"
        return 200 if request.headers["Authorization"] == "Basic YW5uOmh1bnRlcjI=" else 401, b"{}"

    url = web(answer)
    for uri, words in (
        (url.replace("//", "//ann:hunter2@"), f"ok: {url} answers"),
        (url.replace("//", "//ann:hunter3@"), f"failed: {url} refused the login"),
        (f"{url}/wiki", "did not answer as MLflow does"),
        (dead.url.replace("//", "//ann:hunter2@"), "Connection refused"),
        ("postgresql://ann:hunter2@db/mlflow", "should be a tracking server's address"),
    ):
        monkeypatch.setenv("MLFLOW_TRACKING_URI", uri)
        assert set(home.doctor()) <= {"mlflow server"}
        assert words in home.found["mlflow server"]
        assert "hunter" not in home.printed


def test_androidworld_is_only_asked_for_its_tasks(home, dead, monkeypatch):
    home.edit({"evaluate.split": "test", "model.prompt": {"observation": "screenshot"}})
    with android_world.serve() as server:
        home.edit({"evaluate.androidworld": {"url": server.url}})
        assert not home.doctor()
        assert len(server.log) == 1
    home.edit({"evaluate.androidworld": {"url": dead.url}})
    assert "Start its server" in home.fails("androidworld")
    dead.listen()
    monkeypatch.setattr(finding, "ANSWER_SECONDS", 0.1)
    assert "did not answer in 0.1 seconds" in home.fails("androidworld")


def said_of(name):
    found = finding.attempt("model", lambda: weights.model(str(name)))
    return f"{found.status}: {found.detail}"


@pytest.mark.parametrize(
    ("file", "content", "words"),
    [
        ("config.json", None, "has no config.json"),
        ("config.json", b"{", "has a damaged config.json"),
        ("tokenizer.json", None, "has no tokenizer"),
        ("model.safetensors", None, "has no weights"),
        ("model.safetensors", slice(-1), "has a damaged model.safetensors"),
        ("prompt_format.json", b'{"version": 2}', "has format version 2"),
    ],
)
def test_a_model_that_is_not_whole_is_named(tmp_path, file, content, words):
    path = shutil.copytree(SAMPLES / "checkpoint", tmp_path / "model") / file
    assert said_of(path.parent).startswith("ok")
    if content is None:
        path.unlink()
    else:
        path.write_bytes(path.read_bytes()[content] if isinstance(content, slice) else content)
    assert said_of(path.parent).startswith(f"failed: {path.parent}")
    assert words in said_of(path.parent)


def test_an_adapter_needs_its_base(home, tmp_path):
    config = shutil.copytree(SAMPLES / "adapter", tmp_path / "mine") / "adapter_config.json"
    home.edit({"sft.checkpoint": str(config.parent)})
    assert not home.doctor()
    config.write_text(config.read_text().replace('"tiny"', '"/moved/base"'))
    assert "needs its base: there is no folder /moved/base" in home.fails("sft.checkpoint")


def test_a_model_in_the_cache_needs_no_hub_unless_its_download_was_cut(home, tmp_path):
    assert "Unset HF_HUB_OFFLINE" in said_of("lab/agent")
    cached = tmp_path / "hub/models--lab--agent"
    snapshot = shutil.copytree(SAMPLES / "checkpoint", cached / "snapshots" / ("a" * 40))
    (cached / "refs").mkdir()
    (cached / "refs/main").write_text(snapshot.name)
    assert said_of("lab/agent") == "ok: lab/agent is in the hub's cache"
    (snapshot / "model.safetensors").unlink()
    assert "is not whole in the hub's cache" in said_of("lab/agent")


def test_a_model_at_the_hub_must_be_given_whole_and_fit_the_disk(
    home, web, dead, tmp_path, monkeypatch
):
    def use(url):
        monkeypatch.setattr(constants, "ENDPOINT", url)
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)

    def answer(request):
        body = files.get(request.path.removeprefix("/lab/agent/resolve/main/"))
        return (200, body) if body else (404, b"")

    index = json.dumps({"weight_map": {"a": "1.safetensors", "b": "2.safetensors"}}).encode()
    files = {"config.json": b"{}", "tokenizer.json": b"{}", "model.safetensors.index.json": index}
    files |= dict.fromkeys(("1.safetensors", "2.safetensors"), bytes(10**6))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    use(web(answer))
    assert said_of("lab/agent") == "ok: lab/agent can be fetched (2 MB)"
    assert "Check the name. For a gated" in said_of("lab/agnet")
    home.free = {tmp_path: 10**6}
    assert "takes 2 MB, and" in said_of("lab/agent")
    del files["2.safetensors"]
    assert "has no 2.safetensors that you may fetch" in said_of("lab/agent")
    use(dead.url)
    assert "127.0.0.1 can't be reached" in said_of("lab/agent")
    assert not (tmp_path / "hub").exists()
