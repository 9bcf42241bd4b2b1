import json
import logging
import threading
import time
from contextlib import closing
from email.utils import formatdate

import pytest
from pydantic import ValidationError

from phonebuddy.core.action import Action
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.core.protocols import Observation
from phonebuddy.core.screen import Screen
from phonebuddy.core.settings import ChatSettings, PromptFormat
from phonebuddy.models import endpoint
from phonebuddy.models.chat import Reply, Request, Usage
from phonebuddy.models.connecting import connect
from phonebuddy.models.endpoint import ATTEMPTS, Endpoint
from phonebuddy.policies.prompt import Prompter
from phonebuddy.policies.served import ServedPolicy

KEY = "sk-not-a-real-key"


def ask(server, *texts, **settings):
    with connect(ChatSettings(model="m", url=server.url, **settings)) as chat:
        return chat.replies([Request("system", text) for text in texts or ["hello"]])


def test_requests_run_side_by_side_keep_their_order_and_are_counted(chat_server):
    together = threading.Barrier(4, timeout=20)
    server = chat_server(lambda request: str(together.wait())[:0] + request.text.upper())
    with connect(ChatSettings(model="m", url=server.url, parallel=4)) as chat:
        replies = chat.replies([Request("system", text) for text in "abcdefgh"])
    assert [reply.text for reply in replies] == list("ABCDEFGH")
    assert chat.usage == Usage(8, 80, 16)


def trickle(request):
    request.send_response(200)
    request.end_headers()
    while True:
        request.wfile.write(b" ")
        time.sleep(0.05)


@pytest.mark.parametrize(
    "trouble",
    [
        lambda request: request.respond(429),
        lambda request: request.respond(503, headers=[("Retry-After", "soon")]),
        lambda request: request.respond(200, "<html>a proxy's page</html>"),
        lambda request: request.respond(200, '{"choices": []}'),
        lambda request: request.respond(200, "[" * 100_000),
        lambda request: None,
        lambda request: time.sleep(3),
        trickle,
    ],
    ids=["429", "503", "html", "no choice", "nested", "hang-up", "silence", "trickle"],
)
def test_passing_trouble_is_retried(chat_server, trouble):
    server = chat_server(lambda request: trouble(request) if len(server.seen) == 1 else "fine")
    assert ask(server, timeout=1) == [Reply("fine")]


@pytest.mark.parametrize(
    "header", [lambda: "30", lambda: formatdate(time.time() + 31, usegmt=True)]
)
def test_retry_after_is_honoured_and_pauses_grow(chat_server, monkeypatch, header):
    server = chat_server(
        lambda r: r.respond(429, headers=[("Retry-After", header())] * (len(server.seen) == 1))
    )
    pauses = []
    with closing(Endpoint(ChatSettings(model="m", url=server.url))) as chat:
        monkeypatch.setattr(chat._closed, "wait", pauses.append)
        (fault,) = chat.replies([Request("system", "hello")])
    assert "status 429" in str(fault)
    assert len(server.seen) == ATTEMPTS
    assert 20 < pauses[0] <= 31
    assert pauses[1:] == sorted(set(pauses[1:]))


def test_a_wait_of_hours_is_a_fault_at_once(chat_server):
    server = chat_server(lambda request: request.respond(429, headers=[("Retry-After", "86400")]))
    assert isinstance(ask(server)[0], Fault)
    assert len(server.seen) == 1


def test_a_dead_server_is_not_waited_for_again_by_every_request(chat_server):
    server = chat_server(lambda request: request.respond(500))
    assert all(isinstance(reply, Fault) for reply in ask(server, *"abc", parallel=1))
    assert len(server.seen) == ATTEMPTS + 2


def test_a_request_that_is_refused_spoils_no_other(chat_server, monkeypatch):
    monkeypatch.setattr(endpoint, "MAX_BYTES", 1000)
    server = chat_server(lambda r: r.respond(400, "too long") if r.text == "a" else r.text)
    long, huge, fine = ask(server, "a", "b" * 1000, "c")
    assert "too long" in str(long)
    assert "more than 1,000 bytes" in str(huge)
    assert (fine, len(server.seen)) == (Reply("c"), 3)


def test_a_cut_off_reply_says_so_and_thinking_is_dropped(chat_server):
    server = chat_server(lambda request: request.complete("<think>hm</think>\ntap", "length"))
    assert ask(server) == [Reply("tap", cut_off=True)]


def test_a_reasoning_model_gets_the_keys_that_it_takes(chat_server):
    def answer(request):
        if "max_tokens" in request.body:
            return request.respond(400, "Unsupported: max_tokens. Use max_completion_tokens.")
        if "temperature" in request.body:
            return request.respond(400, "Unsupported value: 'temperature'")
        return str(request.body["max_completion_tokens"])

    assert ask(chat_server(answer), reply_tokens=7) == [Reply("7")]


@pytest.mark.parametrize("status", [200, 307, 400, 401, 404, 500])
def test_the_key_is_sent_and_never_repeated(chat_server, monkeypatch, caplog, status):
    monkeypatch.setenv("MY_KEY", f"{KEY}\n")
    caplog.set_level(logging.DEBUG)
    server = chat_server(lambda request: request.respond(status, request.headers["Authorization"]))
    try:
        (problem,) = ask(server, key_env="MY_KEY")
    except InputError as error:
        problem = error
    assert isinstance(problem, InputError) == (status in (307, 401, 404))
    assert server.seen[0].headers["Authorization"] == f"Bearer {KEY}"
    assert "Bearer [key]" in str(problem)
    assert KEY not in str(problem) + caplog.text


def test_no_key_is_sent_unless_one_is_named_and_a_missing_one_is_refused(chat_server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    server = chat_server(lambda request: request.headers.get("Authorization", "none"))
    assert ask(server) == [Reply("none")]
    with pytest.raises(InputError, match="set the variable ABSENT_KEY"):
        ask(server, key_env="ABSENT_KEY")


@pytest.mark.parametrize(
    "given",
    [
        {"key_env": KEY},
        {"url": f"http://me:{KEY}@127.0.0.1/v1"},
        {"url": f"http://127.0.0.1/v1?key={KEY}"},
        {"url": "127.0.0.1:8000"},
    ],
)
def test_settings_hold_no_secret(given):
    with pytest.raises(ValidationError) as caught:
        ChatSettings(model="m", **given)
    assert KEY not in caught.value.errors()[0]["msg"]


def test_a_local_model_gives_seeded_replies_and_leaves_the_random_stream_alone():
    import torch

    state = torch.random.get_rng_state()
    with connect(ChatSettings(model="tiny", reply_tokens=6)) as chat:
        one, two = (Request("system", "hello", temperature=1, seed=seed) for seed in (1, 2))
        first, second, long = chat.replies([one, two, Request("system", "x " * 100_000)])
        assert chat.replies([one]) == [first] != [second]
    assert first.cut_off
    assert "does not fit" in str(long)
    assert torch.equal(state, torch.random.get_rng_state())


CALL = '<tool_call>{"name": "finish", "arguments": {"text": "7"}}</tool_call>'


@pytest.mark.parametrize(
    "message",
    [
        {"content": f"<think>hm</think>{CALL}"},
        {"content": None, "reasoning": f"hm{CALL}"},
        {"content": CALL, "reasoning_content": "hm"},
        {
            "content": "",
            "reasoning_content": "hm",
            "tool_calls": [{"function": {"name": "finish", "arguments": '{"text": "7"}'}}],
        },
    ],
)
@pytest.mark.parametrize("strict", [False, True])
def test_a_served_checkpoint_is_read_however_the_server_takes_its_reply_apart(
    chat_server, message, strict
):
    def answer(request):
        if strict and "skip_special_tokens" in request.body:
            return request.respond(422, "Unexpected fields: skip_special_tokens")
        return request.respond(200, json.dumps({"choices": [{"message": message}]}))

    server = chat_server(answer)
    user = "Look{{ image }}{{ goal }}"
    form = PromptFormat(observation="screenshot", dialect="json", system="", user=user)
    with connect(ChatSettings(model="m", url=server.url)) as chat:
        seen = Observation("", "Count", Screen("App", ()), ())
        (decision,) = ServedPolicy(chat, Prompter(form)).decide([seen])
    assert (decision.action, decision.thought) == (Action("finish", text="7"), "hm")
    assert server.seen[0].body["skip_special_tokens"] is False
    assert server.seen[-1].body["chat_template_kwargs"] == {"enable_thinking": False}
    assert [part.get("text") for part in server.seen[-1].text] == ["Look", None, "Count"]
