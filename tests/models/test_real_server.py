"""Exported checkpoints behind `transformers serve`, which needs the `openai` package."""

import json
import sys
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from networks import SEEING, trainable
from phonebuddy.cli.main import main
from phonebuddy.core.settings import ChatSettings, PromptFormat, SftSettings
from phonebuddy.models.chat import Request
from phonebuddy.models.connecting import connect
from phonebuddy.pipeline.workspace import create
from phonebuddy.policies.model import ModelPolicy
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.system.processes import LOOPBACK, Service, free_port
from phonebuddy.training import sft
from phonebuddy.training.runs import Run
from phonebuddy.world import World, WorldEnvironment

pytestmark = [pytest.mark.servers, pytest.mark.usefixtures("float32")]


@contextmanager
def served(folder):
    program, port = Path(sys.executable).with_name("transformers"), free_port()
    command = [program, "serve", folder, "--host", LOOPBACK, "--port", str(port), "--device", "cpu"]
    with Service("server", command, folder.parent / "log", {"HF_HUB_OFFLINE": "1"}) as server:
        server.wait_until_up(f"http://{LOOPBACK}:{port}/health", 180)
        yield f"http://{LOOPBACK}:{port}/v1"


@pytest.mark.parametrize("kind", ["llama", pytest.param("idefics3", marks=pytest.mark.long)])
def test_an_exported_adapter_does_behind_the_server_what_it_does_in_this_process(
    tmp_path, monkeypatch, capsys, lively, kind
):
    create(tmp_path / "work", "smoke")
    monkeypatch.chdir(tmp_path / "work")
    form = (
        PromptFormat(system="Go.")
        if kind == "llama"
        else SEEING.model_copy(update={"system": "Go."})
    )
    world, model = World.load(["contacts"]), trainable(lively(kind), 16, lora_on="all", prompt=form)
    task = world.task("contacts.delete")
    shown = list(demonstrate([WorldEnvironment(world)], [task], screenshots=True))
    shown = [replace(shown[0], steps=shown[0].steps[:2])]
    lesson = SftSettings(epochs=1, updates=120, learning_rate=0.005, packs_per_update=1)
    sft.train(ModelPolicy(model, ""), shown, lesson, 0, Run())
    model.save(Path("checkpoints/sft"))
    folder = tmp_path / "whole"
    assert main(["merge", "sft", "--out", str(folder)]) == 0
    assert "library_name: transformers" in (folder / "README.md").read_text()

    def steps(*flags):
        capsys.readouterr()
        given = ["--max-steps", "2", "--reply-tokens", "20", "--json", *flags]
        assert main(["run", task.goal, *given]) == 0
        return json.loads(capsys.readouterr().out)["steps"]

    settings = ChatSettings(model=str(folder), reply_tokens=3)
    requests = [Request("Be brief.", text) for text in ("Hello", "你好, café", "Goodbye")]
    with served(folder) as url:
        remote = steps("--model", str(folder), "--url", url)
        with connect(settings.model_copy(update={"url": url})) as endpoint:
            replies = endpoint.replies(requests)
    assert remote == steps("--checkpoint", "sft")
    assert remote[0] == "open Kith"
    with connect(settings) as local:
        assert [r.cut_off for r in replies] == [r.cut_off for r in local.replies(requests)]
    assert endpoint.usage == local.usage
