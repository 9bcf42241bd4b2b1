import pytest

from phonebuddy.core.errors import Fault
from phonebuddy.core.settings import ChatSettings
from phonebuddy.models.connecting import connect
from phonebuddy.policies.compact import format_reply
from phonebuddy.policies.teacher import Teacher
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.rollout.loop import Job, run
from phonebuddy.world import World, WorldEnvironment


@pytest.fixture
def work(chat_server):
    world = World.load(["contacts"])
    (task,) = (t for t in world.suite.tasks("train", [0]) if t.template == "contacts.delete")

    def episode(answer):
        work.server = chat_server(answer)
        with connect(ChatSettings(model="m", url=work.server.url)) as chat:
            return next(run(Teacher(chat), [WorldEnvironment(world)], [Job(task)]))

    (right,) = demonstrate([WorldEnvironment(world)], [task])
    work = episode
    work.replies = [format_reply(step.decision, step.screen, task.goal) for step in right.steps]
    return work


def test_a_teacher_is_told_of_its_slip_and_its_fenced_replies_are_read(work):
    replies = iter(["tap Nowhere", *(f"```text\n{reply}\n```" for reply in work.replies)])
    episode = work(lambda request: next(replies))
    assert (episode.status, episode.steps[0].decision.action) == ("success", None)
    assert "tap Nowhere (failed) not on screen" in work.server.seen[1].text


def test_a_cut_off_reply_is_never_carried_out(work):
    episode = work(lambda request: request.complete("finish The ans", "length"))
    assert episode.reasons == ("invalid steps: the reply was too long",)


def test_a_teacher_that_is_down_fails_no_episode(work):
    with pytest.raises(Fault, match="status 503"):
        work(lambda request: request.respond(503))


def test_a_prompt_that_grows_too_long_ends_only_its_episode(work):
    replies = iter(["open Kith"])
    episode = work(lambda request: next(replies, None) or request.respond(400, "too long"))
    assert "too long" in episode.reasons[0]
    with pytest.raises(Fault, match="status 400"):
        work(lambda request: request.respond(400))
