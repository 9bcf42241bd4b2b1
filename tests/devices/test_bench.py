import ipaddress
import shutil
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import psutil
import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import HOME
from phonebuddy.core.script import Target
from phonebuddy.devices.bench.apps import load_suite
from phonebuddy.devices.bench.environment import Bench
from phonebuddy.policies.solver import DoNothing, Solver
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.screens.targets import resolve

pytestmark = pytest.mark.servers

ROOT = Path(__file__).parents[2]
SUITE = load_suite(ROOT / "appium", ROOT / "data/suites/bench.yaml")
TEMPLATES = {template.id: template for template in SUITE.templates}


def task_of(name, seed=0):
    return SUITE.task(TEMPLATES[name], SUITE.split_of(TEMPLATES[name]), seed)


def living(processes):
    found = {}
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            if process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                found[process] = " ".join(process.cmdline())
    return found


@pytest.fixture(scope="module")
def family():
    """Gives the command line of each living descendant that this module's tests started."""
    earlier = set(psutil.Process().children(recursive=True))
    return lambda: living(set(psutil.Process().children(recursive=True)) - earlier)


@pytest.fixture(scope="module")
def bench(family, tmp_path_factory):
    with closing(Bench(ROOT / "appium", tmp_path_factory.mktemp("logs"))) as bench:
        yield bench


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_solver_succeeds_and_doing_nothing_fails(bench, name):
    (solved,) = demonstrate([bench], [task_of(name)])
    assert (solved.status, solved.reasons, solved.faults) == ("success", (), 0)
    (idle,) = run(DoNothing(), [bench], [Job(task_of(name))])
    assert idle.status == "failure"


def test_an_amount_that_long_names_push_off_the_screen_is_still_read(bench):
    (episode,) = demonstrate([bench], [task_of("money.how_much", seed=9)])
    assert episode.status == "success"
    assert [step.decision.action.name for step in episode.steps] == ["open_app", "scroll", "finish"]


def test_nothing_of_one_episode_shows_in_the_next(bench):
    theme = Target(label="Toggle theme…")

    def admin():
        phone = bench.start(task_of("admin.add_group"))
        assert phone.observe().app == HOME
        phone.act(Action("open_app", text="admin"))
        return phone

    phone = admin()
    fresh = phone.observe()
    phone.act(Action("click", (resolve(fresh, theme).centre,)))
    phone.act(Action("open_app", text="Admin"))  # only localStorage outlives the page
    assert resolve(phone.observe(), theme).label != resolve(fresh, theme).label
    (episode,) = demonstrate([bench], [task_of("admin.add_group")])
    assert episode.status == "success"
    assert admin().observe() == fresh


def test_two_benches_at_once_each_have_their_own_state(bench, tmp_path):
    adding, deleting = task_of("admin.add_group"), task_of("admin.delete_group")
    with closing(Bench(ROOT / "appium", tmp_path)) as other:
        # Either one's change would be a side effect in the other's verdict.
        episodes = demonstrate([bench, other], [adding, deleting])
        assert [episode.status for episode in episodes] == ["success", "success"]
        assert bench.seeded["admin.auth_group"] == other.seeded["admin.auth_group"]
        assert sorted(len(b.tables()["admin.auth_group"]) for b in (bench, other)) == [3, 5]
        kept = bench.tables()
        other.start(adding)
        assert bench.tables() == kept != other.tables()


def test_a_temporary_folder_too_deep_for_chromiums_socket_stops_no_bench(tmp_path, monkeypatch):
    (deep := tmp_path / ("x" * 100)).mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(deep))
    with closing(Bench(ROOT / "appium", tmp_path)) as bench:
        (solved,) = demonstrate([bench], [task_of(next(iter(TEMPLATES)))])
    assert (solved.status, solved.faults) == ("success", 0)


def test_every_server_listens_on_loopback_only(bench, family):
    bench.start(task_of("admin.add_group"))
    hosts = []
    for process in [psutil.Process(), *family()]:
        with suppress(psutil.NoSuchProcess):
            sockets = process.net_connections("tcp")
            hosts += [s.laddr.ip for s in sockets if s.status == psutil.CONN_LISTEN]
    assert len(hosts) >= 6  # the home screen, two apps, Appium, the driver and the browser
    assert [host for host in hosts if not ipaddress.ip_address(host).is_loopback] == []


def is_browser(command):
    return "--remote-debugging" in command and "--type=" not in command


def is_app_server(command):
    return "serve_admin.py" in command and "guardian" not in command


@pytest.mark.parametrize("is_victim", [is_browser, is_app_server])
def test_a_process_killed_in_mid_episode_costs_one_retry(bench, family, is_victim):
    task, spoiled = task_of("admin.add_group"), {}

    class Unlucky(Solver):
        def decide(self, observations):
            if len(observations[0].history) == 2 and not spoiled:
                spoiled.update(family())
                (victim,) = [process for process in spoiled if is_victim(spoiled[process])]
                victim.kill()
            return super().decide(observations)

    (episode,) = run(Unlucky([(Job(task, "").id(Unlucky.name), task)]), [bench], [Job(task, "")])
    assert (episode.status, episode.faults) == ("success", 1)
    assert living(spoiled) == {}


def test_closing_leaves_no_process_and_no_scratch_files(bench, family):
    bench.start(task_of("admin.add_group"))
    started = family()
    server = next(process for process in started if is_app_server(started[process]))
    database = Path(server.cmdline()[-1])
    assert database.exists()
    bench.close()
    assert living(started) == family() == {}
    assert not database.parent.exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("apps/apps.yaml", "what: thing", "wat: thing", "money can't be seeded: .* named wat"),
        ("capabilities.json", '"chrome",', '"chrome"', r"capabilities\.json:3: not valid JSON"),
    ],
    ids=["column", "json"],
)
def test_a_mistake_in_the_benchs_files_is_refused(tmp_path, file, old, new, message):
    skip = shutil.ignore_patterns("node_modules")
    pins = shutil.copytree(ROOT / "appium", tmp_path / "appium", ignore=skip)
    (pins / file).write_text((pins / file).read_text("utf-8").replace(old, new), "utf-8")
    with closing(Bench(pins, tmp_path)) as bench, pytest.raises(InputError, match=message):
        bench.start(task_of("admin.add_group"))
