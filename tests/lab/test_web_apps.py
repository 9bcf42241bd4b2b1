"""A user's web apps, with a scripted driver in place of the browser."""

from types import SimpleNamespace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.errors import Busy, Fault, InputError
from phonebuddy.devices.bench import web
from phonebuddy.devices.bench.pages import Page
from phonebuddy.devices.bench.sites import OUTSIDE, Site, origin_of
from phonebuddy.lab.blocked import blocked
from phonebuddy.lab.suite import RealSuite

TASKS = """
version: 1
apps:
  Notes: {{url: "{notes}", reset: [wipe: Notes]}}
  Shop: {{url: "{shop}", split: validation}}
tasks:
  - {{id: note, goal: "In Notes, write.", check: {{screen: Saved}}}}
  - {{id: shop, goal: "In Shop, look.", split: test, check: {{screen: Seen}},
     cleanup: [open: Shop]}}
"""


class Driver:
    def __init__(self):
        self.command_executor = SimpleNamespace(add_command=lambda *_: None)
        self.current_url, self.error = "", None  # the code on the browser's error page
        self.visits, self.wiped, self.redirects = [], [], {}

    def get(self, url):
        self.current_url, self.error = self.redirects.get(url, url), None
        self.visits.append(url)

    def execute_cdp_cmd(self, command, arguments):
        if command == "Storage.clearDataForOrigin":
            self.wiped.append(arguments["origin"])
        return {"data": ""}

    def execute_script(self, script):
        return self.error

    def execute_async_script(self, script, single_page):
        origin = "null" if self.error else origin_of(self.current_url)
        return {"origin": origin, "size": [412, 915], "elements": []}


@pytest.fixture
def read(tmp_path):
    def read(text):
        (path := tmp_path / "own.yaml").write_text(text)
        return RealSuite(path)

    return read


@pytest.fixture
def browse(read, lab, tmp_path, monkeypatch):
    notes, shop = Page(), Page()

    def browse(first_page=""):
        suite = read(TASKS.format(notes=notes.url + first_page, shop=shop.url + first_page))
        driver = Driver()
        monkeypatch.setattr(web, "open_browser", lambda *_, **__: driver)
        sites = [Site(name, name, app.split, app.url) for name, app in suite.apps.items()]
        phone, device = lab(suite, web.WebApps(tmp_path, tmp_path, sites, ()))
        return SimpleNamespace(
            phone=phone,
            device=device,
            driver=driver,
            notes=notes,
            shop=shop,
            note=suite.tasks("train", [0])[0],
            look=suite.tasks("test", [0])[0],
        )

    yield browse
    notes.stop()
    shop.stop()


def test_an_app_is_reset_before_its_own_tasks_alone(browse):
    own = browse()
    for task in (own.note, own.look, own.note):
        own.phone.start(task)
        assert not own.phone.verdict(task, "").success
    assert own.driver.wiped == [origin_of(own.notes.url)] * 2


def test_an_app_that_is_down_for_a_moment_is_a_fault(browse):
    own = browse()
    phone = own.phone.start(own.note)
    phone.act(Action("open_app", text="Notes"))
    own.driver.error = "ERR_CONNECTION_REFUSED"
    with pytest.raises(Fault, match="can't reach"):
        phone.observe()


@pytest.mark.parametrize(
    ("elsewhere", "error"),
    [("https://out.invalid/", "ERR_NAME_NOT_RESOLVED"), ("", "HTTP ERROR 404")],
)
def test_an_error_page_that_the_policy_went_to_is_no_fault(browse, elsewhere, error):
    own = browse()
    phone = own.phone.start(own.note)
    phone.act(Action("open_app", text="Notes"))
    own.driver.current_url, own.driver.error = elsewhere or own.notes.url, error
    assert phone.observe().app == OUTSIDE


def test_an_app_that_moves_to_another_address_is_a_fault(browse):
    own = browse()
    own.driver.redirects[own.notes.url] = own.notes.url.replace("http", "https")
    with pytest.raises(Fault, match="leads to another address"):
        own.phone.start(own.note)


def test_a_held_out_app_has_an_icon_only_when_needed_and_is_cleaned_up_in_any_split(browse):
    own = browse()
    own.phone.start(own.look)
    launcher = own.device._booted[1]
    assert list(launcher.icons) == ["Notes", "Shop"]
    own.driver.visits.clear()
    own.phone.start(own.note)  # with no verdict, as after an interruption
    assert list(launcher.icons) == ["Notes"]
    assert own.shop.url in own.driver.visits


def test_one_browser_at_a_time_has_an_app_whatever_its_first_page(browse):
    first = browse()
    first.phone.start(first.note)
    second = browse("other")
    with pytest.raises(Busy):
        second.phone.start(second.note)


@pytest.mark.parametrize(
    ("apps", "problem"),
    [
        ("A: {url: 'http://a..invalid/'}", "should be like"),
        (f"A: {{url: 'http://{'a' * 64}.invalid/'}}", "should be like"),
        ("A: {hosts: [cdn.invalid]}", "has a url"),
        ("home: {url: 'http://a.invalid/'}", "Rename"),
        ("A: {url: 'http://a.invalid/'}, a: {url: 'http://b.invalid/'}", "Rename"),
    ],
)
def test_an_app_that_cannot_work_is_refused(read, apps, problem):
    with pytest.raises(InputError, match=problem):
        read(f"version: 1\napps: {{{apps}}}\ntasks: []")


def test_a_name_is_not_taken_for_an_act_that_the_guard_would_stop(read):
    suite = read("""
version: 1
apps: {City Pay: {allow: [send]}}
tasks:
  - {id: look, goal: "In City Pay, find {book}.", params: {book: {new: thing}}}
  - {id: pay, goal: "In City Pay, pay the bill."}
  - {id: taps, goal: "In City Pay, find {book}.", params: {book: {new: thing}},
     solver: [tap: City Pay, tap: "{book}", tap: {label: Transfer to, role: field}, tap: Send]}
""")
    assert blocked(suite) == {"pay": ["its goal may need to pay"]}
