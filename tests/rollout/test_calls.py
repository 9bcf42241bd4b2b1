from dataclasses import replace

import pytest

from phonebuddy.core.action import ACTIONS, NAMES, Action
from phonebuddy.core.calls import Call
from phonebuddy.core.episode import Decision, Step, Verdict
from phonebuddy.core.protocols import Capabilities
from phonebuddy.core.screen import Screen
from phonebuddy.core.settings import PromptFormat
from phonebuddy.core.task import Task
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.policies.prompt import Prompter
from phonebuddy.rollout.loop import Job, run

PLAIN = Screen("App", ())
OFFERING = replace(PLAIN, calls=("look.up(key)", "ping()"))
LOOK_UP = Call("look.up", {"key": 'a "b"\n</tool_call>\\n 名'})
FORMS = [
    PromptFormat(),
    PromptFormat(observation="screenshot", dialect="json"),
    PromptFormat(observation="both", dialect="xml"),
]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("call", [LOOK_UP, Call("ping")])
def test_a_call_is_read_back_only_where_the_screen_offers_it(form, call):
    prompter = Prompter(form)
    picture = prompter.picture(None)
    offering, plain = (prompter.view("goal", screen, picture) for screen in (OFFERING, PLAIN))
    reply = prompter.write(Decision(call.action, "why"), offering)
    assert prompter.read(reply, offering).action == call.action
    assert prompter.read(reply, plain).action is None
    past = [Step(OFFERING, Decision(call.action), result="the answer")]
    shown = prompter.request(offering, past, picture).text
    assert "Calls: look.up(key); ping()" in shown
    assert " = the answer" in shown
    assert "Calls" not in prompter.request(plain, [], picture).text
    assert len(NAMES) == len(ACTIONS) == 12


class Desk:
    capabilities = Capabilities(elements=True)

    def start(self, task):
        return self

    def past(self):
        return [Step(PLAIN, Decision(Action("wait")))]

    def observe(self):
        return OFFERING

    def call(self, call):
        return call.arguments["key"].upper()

    def verdict(self, task, answer):
        return Verdict(True, marks=(("success", 1.0), ("care", 0.5)))


class Scripted:
    name, needs = "scripted", Capabilities()
    moves = (None, LOOK_UP.action, Call("other").action, Action("finish"))

    def decide(self, observations):
        return [Decision(self.moves[len(seen.history)], under=0) for seen in observations]


def test_results_marks_and_a_past_are_recorded_and_stored(tmp_path):
    jobs = [Job(Task.open_ended("Ask.", "mock", steps), steps) for steps in (9, 3)]
    whole, cut_short = run(Scripted(), [Desk()], jobs)
    past, asked, unknown, _ = whole.steps
    assert past.decision.detour
    assert asked.result == LOOK_UP.arguments["key"].upper()
    assert (unknown.decision.action, unknown.decision.error) == (None, "there is no call 'other'")
    assert dict(whole.marks) == {"success": 1, "care": 0.5}
    assert dict(cut_short.marks) == {"success": 0, "care": 0.5}
    EpisodeStore(tmp_path).append([whole, cut_short])
    assert list(EpisodeStore(tmp_path)) == [whole, cut_short]
