from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from networks import picture
from phonebuddy.core.action import Action
from phonebuddy.core.episode import CUT_OFF, Decision, Sample, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.protocols import Observation
from phonebuddy.core.screen import Element, Screen
from phonebuddy.core.script import Instruction
from phonebuddy.core.settings import PromptFormat
from phonebuddy.core.task import Expectation
from phonebuddy.policies.model import TOO_LONG, ModelPolicy
from phonebuddy.policies.pictures import size_of
from phonebuddy.policies.prompt import Prompter
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.screens.text import describe
from phonebuddy.world import World, WorldEnvironment

LIST = Screen("Book", (Element("Ann", "button", (0, 0, 100, 100)),))
FORM = Screen("Mail", (Element("To", "field", (0, 0, 100, 100), "Bo"),))


class Parrot:
    """Stands in for a model, with texts for tokens. It keeps all that it is shown."""

    context = 100_000

    def __init__(self, replies=(), **form):
        self.replies, self.shown, self.form = iter(replies), [], PromptFormat(**form)

    def prompt(self, request):
        text = f"{request.system}\n{request.lead}{'<image>' * len(request.pictures)}{request.text}"
        return Sample(text, picture=b"".join(request.pictures))

    def generate(self, prompts, *_):
        self.shown += [one.prompt for one in prompts]
        return [replace(one, reply=next(self.replies)) for one in prompts]

    def ends(self, reply):
        return not reply.endswith("…")

    text = reply_tokens = staticmethod(str)


def decide(model, goal, screen, history=()):
    return ModelPolicy(model, "parrot").decide([Observation("", goal, screen, tuple(history))])[0]


def prompt(goal, screen, history, **form):
    return decide(Parrot([""], **form), goal, screen, history).sample.prompt


def test_a_prompt_holds_the_screen_the_goal_and_every_step_with_its_note():
    history = [
        Step(LIST, Decision(Action("click", ((50, 50),)), "code 4711")),
        Step(LIST, Decision(None, reply="tap Nobody")),
        *[Step(LIST, Decision(Action("button_press", text="back")))] * 50,
    ]
    text = prompt("Send the code", FORM, history)
    parts = [describe(FORM), "Send the code", "code 4711", "tap Ann", "tap Nobody (failed)"]
    assert sorted(parts, key=text.index) == parts
    assert text.count("; back") == 50


def test_a_model_is_shown_nothing_of_the_check_or_the_solver():
    world = World.load(["notes"])
    task = world.suite.tasks("train", [0])[0]
    twin = replace(
        task,
        template="secret",
        expect=Expectation(answer="secret"),
        rivals=("secret",),
        solver=(Instruction(answer="secret"),),
        values={"secret": "secret"},
    )
    models = [Parrot([f"open {world.apps['notes'].name}", "nonsense", "finish"]) for _ in "ab"]
    for model, job in zip(models, (Job(task), Job(twin)), strict=True):
        list(run(ModelPolicy(model, "parrot"), [WorldEnvironment(world)], [job]))
    assert models[0].shown == models[1].shown
    assert [task.goal in text for text in models[0].shown] == [True] * 3


@pytest.mark.parametrize(
    "form",
    [
        {},
        {"observation": "screenshot", "dialect": "json"},
        {"observation": "screenshot"},
        {"observation": "both", "dialect": "xml", "coordinates": 10_000},
    ],
)
def test_a_model_that_repeats_its_lessons_meets_the_same_prompts_and_succeeds(form):
    world = World.load(
        ["contacts", "notes", "shop", "settings", "chat", "cafe", "calendar", "library"]
    )
    phones, tasks = [WorldEnvironment(world)], world.suite.tasks("train", [0])
    lessons = demonstrate(phones, tasks, screenshots="observation" in form)
    for task, lesson in zip(tasks, lessons, strict=True):
        samples = [sample for _, sample in ModelPolicy(Parrot(**form), "").imitate(lesson)]
        policy = ModelPolicy(Parrot((sample.reply for sample in samples), **form), "parrot")
        (episode,) = run(policy, phones, [Job(task)])
        assert episode.status == "success", task.id
        assert [step.decision.sample for step in episode.steps] == samples


def test_a_detour_is_history_but_never_a_lesson():
    world = World.load(["contacts"])
    episodes = demonstrate([WorldEnvironment(world)], world.suite.tasks("train", [0]), detours=1)
    episode = next(e for e in episodes if any(step.decision.detour for step in e.steps))
    wrong = [step.decision.detour for step in episode.steps].index(True)
    lessons = dict(ModelPolicy(Parrot(), "").imitate(episode))
    assert set(range(len(episode.steps))) - set(lessons) == {wrong}
    after = prompt(episode.goal, episode.steps[wrong + 1].screen, episode.steps[: wrong + 1])
    assert lessons[wrong + 1].prompt.endswith(after)


@pytest.mark.parametrize("dialect", ["compact", "json"])
def test_a_model_that_sees_screenshots_gets_nothing_of_the_elements(dialect):
    history = [Step(LIST, Decision(Action("click", ((50, 50),))))]
    model = Parrot(["tap To"], observation="screenshot", dialect=dialect)
    decision = decide(model, "Send", replace(FORM, screenshot=lambda: picture(0)), history)
    assert not any(word in decision.sample.prompt for word in ("Ann", "Mail", "Bo"))
    assert (decision.action, decision.sample.picture) == (None, picture(0))


@pytest.mark.parametrize("dialect", ["compact", "json"])
def test_an_over_long_prompt_loses_old_history_and_never_the_goal_the_notes_or_the_image(dialect):
    history = [
        Step(LIST, Decision(Action("type", text=f"word{n}."), f"code{n}." * (n % 10 == 0)))
        for n in range(40)
    ]
    form = {"observation": "both", "dialect": dialect}
    whole = prompt("Send it", FORM, history, **form)
    for limit in (len(whole) - 1, len(whole) - 300, 16):
        text = prompt("Send it", FORM, history, **form, max_tokens=limit)
        kept = [n for n in range(40) if f"word{n}." in text]
        assert kept == list(range(40 - len(kept), 40))
        assert limit - 50 < len(text) <= limit if limit > 16 else kept == []
        for part in ("Send it", "<image>", describe(FORM), "code0.", "code10.", "code30."):
            assert part in text


def test_a_prompt_that_the_model_cannot_hold_is_an_invalid_step():
    assert decide(Parrot(), "goal " * Parrot.context, FORM).error == TOO_LONG


@pytest.mark.parametrize(
    ("dialect", "reply", "told"),
    [("compact", "finish 4…", "(failed)"), ("json", '{"name": "finish"} …', CUT_OFF)],
)
def test_a_cut_off_reply_is_an_invalid_step_that_the_model_is_told_about(dialect, reply, told):
    decision = decide(Parrot([reply], dialect=dialect, observation="both"), "goal", FORM)
    assert (decision.action, decision.error) == (None, CUT_OFF)
    assert told in prompt("goal", FORM, [Step(FORM, decision)], dialect=dialect, observation="both")


def test_a_user_gives_the_template_the_coordinates_and_the_resizing():
    model = Parrot(
        ['{"name": "click", "arguments": {"points": [[56, 56]]}}'],
        observation="screenshot",
        dialect="json",
        coordinates="pixels",
        max_pixels=28_000,
        side_multiple=28,
        system="{{ width }}x{{ height }}",
        user="Look: {{ image }}{{ goal }}{% for s in history %}|{{ s.arguments }}{% endfor %}",
    )
    screen = replace(FORM, screenshot=lambda: picture(0, (300, 600)))
    history = [Step(LIST, Decision(Action("click", ((1000, 500),))))]
    decision = decide(model, "{{ 1 + 1 }} <\0\0>", screen, history)
    assert decision.sample.prompt == (
        "112x224\nLook: <image>{{ 1 + 1 }} <\0\0>|{'points': [[112, 112]]}"
    )
    assert size_of(decision.sample.picture) == (112, 224)
    assert decision.action == Action("click", ((500, 250),))


@pytest.mark.parametrize(
    ("form", "message"),
    [
        ({"dialect": "jsno"}, "no dialect 'jsno'. Known: compact, json, xml"),
        ({"user": "{{ goal }"}, "line 1 of the prompt's `user`"),
        ({"user": "{{ gaol }}"}, "'gaol' is undefined"),
        ({"user": "{{ screen }}"}, "must show {{ goal }}"),
        ({"user": "{{ goal }}", "observation": "both"}, "must show {{ image }} once"),
        ({"user": "{{ goal }}{{ history[0]._step }}"}, "unsafe"),
        ({"coordinates": 999}, "always 1000"),
        ({"dialect": "json"}, "need a screenshot"),
    ],
)
def test_a_format_that_cannot_work_is_refused_at_once(form, message):
    with pytest.raises(InputError, match=message):
        Prompter(PromptFormat(**form))


def test_an_installed_package_registers_a_dialect(tmp_path, monkeypatch):
    (tmp_path / "bare_dialect.py").write_text(
        "from phonebuddy.policies.dialects import Action, Decision, Dialect\n"
        "def read(reply, view):\n"
        "    x, y = map(float, reply.split())\n"
        "    return Decision(Action('click', (view.space.read(x, y),)))\n"
        "BARE = Dialect(write=None, read=read, system='Give x and y.')\n"
    )
    (info := tmp_path / "bare-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[phonebuddy.dialects]\nbare = bare_dialect:BARE\n")
    monkeypatch.syspath_prepend(tmp_path)
    model = Parrot(["5 10", "5 101"], dialect="bare", coordinates=100)
    assert decide(model, "goal", FORM).action == Action("click", ((50, 100),))
    assert decide(model, "goal", FORM).error == "the point is off the screen"


def test_the_docs_template_for_the_released_checkpoints_gives_their_runners_layout():
    page = (Path(__file__).parents[2] / "docs/prompts.md").read_text()
    form = yaml.safe_load(page.split("```yaml")[1].partition("```")[0])
    start = "\nTHEIR SYSTEM PROMPT<image># Instruction\nCall Ann"
    assert prompt("Call Ann", FORM, [], **form) == start
    history = [Step(LIST, Decision(Action("open_app", text="Kith"), "Open it."))]
    assert prompt("Call Ann", FORM, history, **form) == start + (
        "\n\n# History of Previous Actions\n- Step 1:\nThought: Open it.\n"
        'Action: open_app({"app": "Kith"})'
    )
