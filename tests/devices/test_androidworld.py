import json
import tracemalloc
from contextlib import closing
from io import BytesIO
from pathlib import Path

import httpx
import pytest
from PIL import Image

import android_world
from android_world import COLOURS, HEIGHT, QUIRKS, WIDTH, solution
from phonebuddy.core.action import SCROLLS, Action
from phonebuddy.core.episode import Decision
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.settings import ChatSettings
from phonebuddy.core.task import Task
from phonebuddy.devices.androidworld import client, pixels
from phonebuddy.devices.androidworld.environment import AndroidWorld
from phonebuddy.devices.androidworld.suite import AndroidWorldSuite
from phonebuddy.models import formats
from phonebuddy.models.endpoint import Endpoint
from phonebuddy.policies.prompt import Prompter
from phonebuddy.policies.served import ServedPolicy
from phonebuddy.rollout.attempt import RETRIES
from phonebuddy.rollout.loop import Job, run

FINISH, WAIT = Action("finish"), Action("wait")
SETTINGS, MARKOR = Action("open_app", text="Settings"), Action("open_app", text="Markor")
TOP = Action("click", ((500, 250),))
WIFI = "SystemWifiOn"
ALWAYS = RETRIES + 1


class Script:
    """It plays these actions, or the goal's solution. `meddle` runs before the first finish."""

    name, needs = "script", Capabilities(screenshots=True)

    def __init__(self, *actions, meddle=None):
        self.actions, self.meddle = actions, meddle

    def decide(self, observations):
        (seen,) = observations
        action = (self.actions or solution(seen.goal))[len(seen.history)]
        if action.name == "finish" and self.meddle:
            self.meddle, _ = None, self.meddle()
        return [Decision(action)]


@pytest.fixture
def server():
    with android_world.serve() as server:
        yield server


@pytest.fixture
def quirky():
    with android_world.serve(QUIRKS) as server:
        yield server


def listed(server, **settings):
    tasks = AndroidWorldSuite(server.url, **settings).tasks("test", [0])
    return {task.template: task for task in tasks}


def episodes(server, policy, *tasks):
    """The environment is not closed, so whatever is torn down was so by the episode's end."""
    return list(run(policy, [AndroidWorld(server.url)], map(Job, tasks)))


def play(server, name, *actions, meddle=None, **settings):
    task = listed(server, **settings)[name]
    return episodes(server, Script(*actions, meddle=meddle), task)[0]


def test_the_suite_is_the_servers_tasks_for_its_seed_and_all_held_out(server):
    suite = AndroidWorldSuite(server.url + "/", seed=7, max_steps=9)
    assert server.log == []
    task, *others = suite.tasks("test", [0])
    assert (task.id, task.goal) == ("NotesCount:test:7", "How many notes are in folder 7?")
    assert (task.slice, task.distance, task.source) == ("androidworld", "new_apps", "real")
    assert (task.expect, task.max_steps, len(others)) == (None, 9, 3)
    assert suite.held_out() == {kind.id for kind in suite.serving("test")} == set(server.tasks)
    assert (suite.serving("train"), suite.tasks("validation", [0])) == ([], [])
    with pytest.raises(InputError, match="one task of each type"):
        suite.tasks("test", [0, 1])


def test_digests_follow_the_seed_and_the_budget_but_not_the_servers_clock(quirky):
    first, again = listed(quirky), listed(quirky)
    assert first["MarkorCreateFolder"].goal != again["MarkorCreateFolder"].goal
    digests = [
        {task.digest for task in tasks.values()}
        for tasks in (first, again, listed(quirky, seed=31), listed(quirky, max_steps=9))
    ]
    assert digests[0] == digests[1]
    assert len(set.union(*digests)) == 3 * len(QUIRKS)


@pytest.mark.parametrize("tasks", [android_world.TASKS, QUIRKS])
@pytest.mark.parametrize("paths", [False, True])
def test_every_task_is_passed_by_its_solution_and_failed_by_doing_nothing(tasks, paths):
    with android_world.serve(tasks, paths) as server:
        for policy, status in ((Script(), "success"), (Script(FINISH), "failure")):
            ended = episodes(server, policy, *listed(server).values())
            assert [(e.status, e.faults, e.credit) for e in ended] == [(status, 0, 0)] * len(tasks)
            assert server.set_up == []


def test_a_task_is_set_up_shown_from_home_answered_scored_and_torn_down_in_order(server):
    episode = play(server, "NotesCount")
    changes = [r.route for r in server.log if r.method == "POST" or r.route == "/task/score"]
    assert changes == [
        *("/task/tear_down", "/task/initialize", "/reset"),
        *("/execute_action", "/task/score", "/task/tear_down"),
    ]
    assert server.actions == [{"action_type": "answer", "text": "42"}]
    image = Image.open(BytesIO(episode.images[episode.steps[0].image]))
    assert (image.format, image.size) == ("JPEG", (WIDTH, HEIGHT))
    assert image.getpixel((30, 100)) == pytest.approx(COLOURS["home"], abs=4)


def test_half_a_task_is_a_failure_with_credit(server):
    episode = play(server, "WifiAndBluetoothOn", SETTINGS, TOP, FINISH)
    assert (episode.status, episode.credit) == ("failure", 0.5)
    assert episode.reasons == ("AndroidWorld scored it 0.5",)


def test_scrolling_the_wrong_way_fails(server):
    up = Action("scroll", SCROLLS["up"])
    assert play(server, "SystemAirplaneOn", SETTINGS, up, TOP, FINISH).status == "failure"


@pytest.mark.parametrize(("last", "status"), [("", "success"), ("Done", "failure")])
def test_an_output_is_the_answer_unless_finish_gives_another(server, last, status):
    actions = Action("output", text="42"), Action("finish", text=last)
    assert play(server, "NotesCount", *actions).status == status


def sent(server, action):
    episode = play(server, WIFI, action, FINISH)
    assert (episode.status, episode.faults) == ("failure", 0)
    bodies = [dict(body) for body in server.actions if body["action_type"] != "status"]
    return [(body.pop("action_type"), body) for body in bodies]


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (Action("click", ((500, 250),)), [("click", {"x": 27, "y": 30})]),
        (Action("click", ((1000, 1000),)), [("click", {"x": WIDTH - 1, "y": HEIGHT - 1})]),
        (Action("double_click", ((0, 0),), "", 80), [("double_tap", {"x": 0, "y": 0})]),
        (Action("long_press", ((0, 500),), "", 900), [("long_press", {"x": 0, "y": 60})]),
        *((Action("scroll", SCROLLS[way]), [("scroll", {"direction": way})]) for way in SCROLLS),
        # Further across than down in thousandths, but not in pixels.
        (Action("drag", ((0, 0), (400, 300))), [("scroll", {"direction": "up"})]),
        (Action("scroll", ((5, 5), (5, 5))), []),
        (Action("type", text="a b"), [("input_text", {"text": "a b", "clear_text": True})]),
        (Action("button_press", text="back"), [("navigate_back", {})]),
        (Action("button_press", text="home"), [("navigate_home", {})]),
        (Action("button_press", text="enter"), [("keyboard_enter", {})]),
        (Action("button_press", text="menu"), []),
        (Action("open_app", text="net.gsantner.markor"), [("open_app", {"app_name": "Markor"})]),
        (Action("open_app", text=" sETTINGS app"), [("open_app", {"app_name": "Settings"})]),
        (Action("open_app", text="com.example.none"), []),
        (Action("open_app", text="Settings; true"), []),
        (Action("open_app"), []),
        (Action("close_app", text="Markor"), [("navigate_home", {})]),
        (Action("close_app", text="No such app"), []),
        (WAIT, [("wait", {})]),
        (Action("wait", milliseconds=1500), [("wait", {})] * 2),
        (Action("wait", milliseconds=9_999_999), [("wait", {})] * 5),
        (Action("output", text="Zoë's, 2"), [("answer", {"text": "Zoë's, 2"})]),
    ],
)
def test_each_action_is_translated(server, action, expected):
    assert sent(server, action) == expected


def test_a_server_that_takes_a_fingers_path_is_given_it():
    with android_world.serve(paths=True) as server:
        assert sent(server, Action("drag", ((0, 500), (1000, 250)), "", 700)) == [
            ("swipe", {"x": 0, "y": 60, "x2": WIDTH - 1, "y2": 30, "duration": 700})
        ]


@pytest.mark.parametrize(
    ("text", "held"),
    [
        ("it's (new)\nhere", "it's (new)\nhere"),
        ("", ""),
        ("中文🙂", ""),
        ("Zoë （1）\0\ud800 \t", "Zoe (1)  "),
        ("x" * 5000, "x" * 200),
    ],
    ids=["plain", "empty", "untypable", "odd", "long"],
)
def test_any_text_replaces_the_fields_and_is_no_fault(server, text, held):
    typing = Action("type", text="old"), Action("type", text=text)
    assert play(server, WIFI, MARKOR, *typing, FINISH).faults == 0
    assert server.phone.text == held + "\n"


@pytest.mark.parametrize("text", ['"42', "`42`", "$(42)", "42\\", "42\0", "42\ud800"], ids=ascii)
def test_an_answer_that_would_break_the_phones_shell_is_a_plain_failure(server, text):
    episode = play(server, "NotesCount", Action("finish", text=text))
    assert (episode.status, episode.faults, server.errors) == ("failure", 0, [])


def test_running_out_of_steps_fails_and_tears_down(server):
    episode = play(server, WIFI, SETTINGS, TOP, WAIT, max_steps=3)
    assert (episode.status, episode.failure, server.set_up) == ("failure", "out_of_steps", [])


def test_closing_tears_down_and_leaves_the_server_usable(server):
    environment, task = AndroidWorld(server.url), listed(server)[WIFI]
    environment.start(task)
    assert server.set_up == [WIFI]
    environment.close()
    assert server.set_up == []
    with pytest.raises(Fault, match="was not started"):
        environment.verdict(task, "")
    assert [e.status for e in run(Script(), [environment], [Job(task)])] == ["success"]


def test_a_task_that_a_killed_run_left_set_up_can_be_played(server):
    task = listed(server)[WIFI]
    AndroidWorld(server.url).start(task)
    assert [(e.status, e.faults) for e in episodes(server, Script(), task)] == [("success", 0)]


def test_a_failed_tear_down_keeps_the_score_and_is_tried_again(server, caplog):
    tasks = listed(server)
    server.spoil("/task/tear_down", 500, 500)
    ended = episodes(server, Script(), tasks[WIFI], tasks["NotesCount"])
    assert ([e.status for e in ended], server.set_up) == (["success"] * 2, [])
    assert f"{WIFI} was not torn down" in caplog.text


@pytest.mark.parametrize(
    ("route", "reply", "words"),
    [
        ("/task/initialize", 500, f"/task/initialize ({WIFI}) with status 500"),
        ("/reset", 503, "status 503"),
        ("/suite/task_length", 404, "MLflow"),
        ("/task/goal", b"<html>", "MLflow"),
        ("/execute_action", 500, "(open_app) with status 500"),
        ("/execute_action", b'{"status": "error"}', "error"),
        ("/execute_action", "drop", "can't be reached"),
        ("/screenshot", b'{"pixels": [[[1, 2, 3]]', "sent no screenshot"),
        ("/task/score", 500, "status 500"),
        ("/task/score", b'{"score": NaN}', "NaN"),
        ("/task/score", b'{"score": 1.5}', "1.5"),
        ("/task/score", b'{"score": null}', "null"),
        pytest.param("/task/score", b" " * 2_000_000, "more than 1,000,000 bytes", id="huge"),
    ],
)
def test_equipment_trouble_is_a_fault_and_the_task_is_torn_down(server, route, reply, words):
    task = listed(server)[WIFI]
    server.spoil(route, *[reply] * ALWAYS)
    (episode,) = episodes(server, Script(), task)
    assert (episode.status, server.set_up) == ("fault", [])
    assert words in episode.reasons[0]


def test_a_silent_server_is_a_fault(server, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", 0.05)
    server.spoil("/suite/task_list", "hang")
    with pytest.raises(Fault, match=r"did not answer /suite/task_list in 0\.05 seconds"):
        AndroidWorldSuite(server.url).serving("test")


def test_a_server_that_has_stopped_is_a_fault(server):
    def stop():
        server.shutdown()
        server.server_close()

    episode = play(server, WIFI, meddle=stop)
    assert episode.status == "fault"
    assert "can't be reached" in episode.reasons[0]


@pytest.mark.parametrize("name", ["NotesCount", WIFI])
def test_after_a_restart_a_task_is_played_again_with_its_own_seed(server, name):
    episode = play(server, name, meddle=server.restart)
    assert (episode.status, episode.faults, server.scored) == ("success", 1, [(name, 30)])


def test_a_task_that_another_client_reseeded_and_set_up_is_not_scored(server):
    def meddle():
        server.reinitialize(1, 99)
        server.initialize("NotesCount", 0)

    episode = play(server, "NotesCount", meddle=meddle)
    assert (episode.status, episode.faults, server.scored) == ("success", 1, [("NotesCount", 30)])


def test_a_goal_that_the_server_no_longer_has_is_a_fault(quirky):
    episode = play(quirky, "MarkorCreateFolder", meddle=quirky.restart)
    assert (episode.status, quirky.scored) == ("fault", [])
    assert "Run again" in episode.reasons[0]


def test_a_goal_that_setting_up_rewords_can_be_played_twice(quirky):
    task = listed(quirky)["CalendarEventsOnDate"]
    ended = episodes(quirky, Script(), task, task)
    assert [(e.status, e.faults) for e in ended] == [("success", 0)] * 2


def test_the_check_that_raises_when_undone_does_not_hide_broken_equipment(quirky):
    episode = play(quirky, "RetroPlayingQueue", meddle=quirky.close_phone)
    assert episode.status == "fault"
    quirky.restart()
    quirky.spoil("/task/score", 500)
    assert play(quirky, "RetroPlayingQueue").status == "success"


def test_a_free_goal_starts_at_home_and_is_checked_by_nothing(server):
    server.phone.app = "markor"
    (episode,) = episodes(server, Script(FINISH), Task.open_ended("Look around", "real", 5))
    assert (episode.reasons, server.phone.app) == (("nothing checks this goal",), "home")
    assert [request.route for request in server.log] == ["/reset", "/screenshot"]


def test_a_policy_that_needs_elements_is_refused_before_any_request(server):
    policy = Script()
    policy.needs = Capabilities(elements=True)
    with pytest.raises(InputError, match="needs elements"):
        episodes(server, policy, Task.open_ended("Look around", "real", 5))
    assert server.log == []


def test_a_task_of_another_seed_is_refused(server):
    with pytest.raises(InputError, match="with the seed 30"):
        play(server, WIFI, seed=31)


@pytest.mark.parametrize("make", [AndroidWorld, AndroidWorldSuite])
@pytest.mark.parametrize(
    "url",
    [
        *("", "127.0.0.1:5000", "ftp://127.0.0.1", "http://", "http://[::1", "http://a..b"),
        *("http://127.0.0.1:99999", "http://127.0.0.1:port", "http://local host"),
        *("http://ann:secret@127.0.0.1:5000", "http://127.0.0.1:5000?key=secret"),
    ],
)
def test_a_bad_url_is_refused_and_not_repeated(make, url):
    with pytest.raises(InputError, match="should be like") as raised:
        make(url)
    assert "secret" not in str(raised.value)


def test_loopback_is_reached_without_the_proxy(server, monkeypatch):
    with android_world.serve() as proxy:
        for name in ("http_proxy", "all_proxy"):
            monkeypatch.setenv(name, proxy.url)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert (len(listed(server)), proxy.log) == (4, [])


@pytest.mark.parametrize("indent", [None, 1])
def test_pixels_keep_their_places_however_the_json_is_spaced(indent):
    red, blue = [[255, 0, 0]] * 16, [[0, 9, 255]] * 16
    grid = [red + blue] * 16 + [blue + blue] * 32
    picture = pixels.read(json.dumps({"pixels": grid}, indent=indent).encode())
    image = Image.open(BytesIO(picture.jpeg))
    assert image.size == picture.size == (32, 48)
    for x, y in ((4, 4), (28, 4), (4, 40)):
        assert image.getpixel((x, y)) == pytest.approx(grid[y][x], abs=4)


@pytest.mark.parametrize(
    "grid",
    [
        *("[]", "[[]]", "[[[]]]", "[1,2,3]", "null", "[[[1,2,3]]]]", "[[[1,2,3]][[1,2,3]]]"),
        *("[[[1,2]]]", "[[[1,2,3,4]]]", "[[[1,,3]]]", "[[[1,2,-3]]]", "[[[1,2,0.5]]]"),
        *("[[[1,2,256]]]", "[[[1,2,4294967296]]]", "[[[1,2,3]],[[1,2,3],[1,2,3]]]"),
    ],
)
def test_what_is_no_grid_of_colours_is_refused(grid):
    with pytest.raises(ValueError, match=r"row|starts with"):
        pixels.read(f'{{"pixels":{grid}}}'.encode())


def test_a_full_size_screenshot_is_read_in_less_memory_than_its_text():
    rows = (b"[" + b",".join([b"[%d,200,200]" % (y // 10)] * 1080) + b"]" for y in range(2400))
    body = b'{"pixels":[' + b",".join(rows) + b"]}"
    tracemalloc.start()
    try:
        assert pixels.read(body).size == (1080, 2400)
        assert tracemalloc.get_traced_memory()[1] < len(body)
    finally:
        tracemalloc.stop()


def test_the_docs_format_drives_the_phone_by_the_released_models_replies(
    server, chat_server, tmp_path
):
    page = (Path(__file__).parents[2] / "docs/androidworld.md").read_text()
    (file := tmp_path / "released.yaml").write_text(page.split("```yaml")[1].partition("```")[0])
    replies = [
        '<think>Open it.</think>\n<tool_call>\n{"name": "open_app", "arguments": '
        '{"package": "com.android.settings"}}\n</tool_call>',
        "Wi-Fi is first.\n</think>\n\n<tool_call>\n<function=click>\n<parameter=points>\n"
        "[[500, 250]]\n</parameter>\n</function>\n</tool_call>",
        'It is on.<tool_call>{"name": "finish", "arguments": {"text": "\\"Wi-Fi\\" is on"}}'
        "</tool_call>",
    ]

    def answer(request):  # as vLLM does, with all of it under `reasoning`
        message = {"content": None, "reasoning": replies.pop(0)}
        request.respond(200, json.dumps({"choices": [{"message": message}]}))

    model = chat_server(answer)
    with closing(Endpoint(ChatSettings(model="PhoneBuddy-4B", url=model.url))) as chat:
        policy = ServedPolicy(chat, Prompter(formats.read(file)))
        (episode,) = episodes(server, policy, listed(server)[WIFI])
    assert (episode.status, len(episode.steps), episode.faults) == ("success", 3, 0)
    assert (model.seen[1].system, model.seen[1].body["temperature"]) == ("", 0)
    assert [part.get("text") for part in model.seen[1].text] == [
        "THEIR SYSTEM PROMPT",
        None,
        "# Instruction\nTurn wifi on.\n\n# History of Previous Actions\n- Step 1:\n"
        'Thought: Open it.\nAction: open_app({"app": "com.android.settings"})',
    ]


def test_the_stand_in_refuses_what_the_real_server_does(server):
    task = f"task_type={WIFI}&task_idx=0"
    requests = [
        ("GET", "/state", 404),
        ("GET", "/reset?go_home=true", 405),
        ("POST", "/reset", 422),
        ("GET", "/screenshot?wait_to_stabilize=soon", 422),
        ("POST", "/execute_action", 422),
        ("GET", "/suite/reinitialize?task_family=other", 400),
        ("GET", "/task/goal?task_type=Nothing&task_idx=0", 500),
        ("GET", f"/task/score?{task}", 500),
        ("POST", f"/task/initialize?{task}", 200),
        ("POST", f"/task/initialize?{task}", 500),
        ("GET", f"/task/score?{task}", 200),
    ]
    actions = [
        {"action_type": "drag"},
        {"action_type": "wait", "duration": 1},
        {"action_type": "click"},
        {"action_type": "click", "index": 0, "x": 1, "y": 1},
        {"action_type": "scroll", "direction": "sideways"},
        {"action_type": "wait", "keycode": "MENU"},
        {"action_type": "open_app", "app_name": "com.example.none"},
        {"action_type": "input_text", "text": "（"},
        {"action_type": "answer", "text": '"'},
    ]
    with httpx.Client(base_url=server.url, trust_env=False) as http:
        assert [(*ask[:2], http.request(*ask[:2]).status_code) for ask in requests] == requests
        assert {http.post("/execute_action", json=one).status_code for one in actions} == {500}
        assert http.post("/close").status_code == 200
        assert http.post("/reset?go_home=true").status_code == 500
