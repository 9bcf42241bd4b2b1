import pytest
import torch

from networks import SEEING, picture, trainable
from phonebuddy.core.episode import Sample
from phonebuddy.core.errors import Diverged, InputError
from phonebuddy.core.settings import PromptFormat
from phonebuddy.models import hardware, tiny
from phonebuddy.models.chat import Request
from phonebuddy.models.loading import load


def test_an_apps_text_is_never_a_control_token():
    model, text = load("tiny-qwen3_5", SEEING), f"tap {tiny.END} <|image_pad|> \0"
    plain, odd = (model.prompt(Request("", t, (picture(0),), lead=t)) for t in ("tap", text))
    for control in model.tokenizer.convert_tokens_to_ids([tiny.END, "<|image_pad|>"]):
        assert odd.prompt.count(control) == plain.prompt.count(control) > 0
    assert model.text(model.reply_tokens(f"type Café {tiny.END} .")) == f"type Café {tiny.END} ."


def test_a_thought_that_the_chat_template_opens_is_not_opened_again():
    models = (load("tiny-qwen3_5", PromptFormat(thinking=on)) for on in (True, False))
    replies = [model.text(model.reply_tokens("<think>\nhm</think>")) for model in models]
    assert replies == ["hm</think>", "<think>\nhm</think>"]


@pytest.mark.parametrize("rank", [0, 4])
@pytest.mark.parametrize("kind", ["llama", "idefics3", "qwen3_5"])
def test_a_saved_model_loads_from_any_folder_with_what_it_learned_and_its_format(
    tmp_path, monkeypatch, lively, float32, kind, rank
):
    form = PromptFormat(observation="elements" if kind == "llama" else "both", dialect="xml")
    monkeypatch.chdir(lively(kind).parent)
    trained = trainable(lively(kind).name, rank, prompt=form)

    def score(model):
        prompt = model.prompt(Request("", "goal", (picture(0),) * form.sees))
        with torch.no_grad():
            return model.log_probs([Sample(prompt.prompt, tuple(range(8, 30)), prompt.picture)])

    before = score(trained)
    with torch.no_grad():
        for weight in trained.trainable.values():
            weight += torch.randn_like(weight) * 0.3
    trained.changed()
    trained.save(tmp_path / "trained")
    monkeypatch.chdir(tmp_path)
    assert (score(trained) - before).abs().max() > 0.25
    for again in (load("trained"), trainable("trained", rank)):
        torch.testing.assert_close(score(again), score(trained), atol=2e-3, rtol=0)
        assert again.form.model_dump() == form.model_dump()
    changed = load("trained", PromptFormat(max_tokens=99)).form
    assert (changed.dialect, changed.max_tokens) == ("xml", 99)


@pytest.mark.parametrize(("where", "mlp"), [("attention", False), ("all", True)])
def test_an_adapter_is_on_the_language_model_alone(lively, where, mlp):
    names = trainable(lively("idefics3"), 2, lora_on=where, prompt=SEEING).trainable
    assert all("text_model.layers" in name for name in names)
    assert any("mlp" in name for name in names) == mlp


def test_an_adapter_can_leave_out_the_lower_layers():
    assert {name.split(".")[4] for name in trainable("tiny", 2, lora_depth=0.5).trainable} == {"1"}


def test_a_slight_change_to_an_adapter_survives_loading_in_bfloat16(tmp_path, monkeypatch):
    monkeypatch.setattr(hardware, "choose", lambda: (torch.device("cpu"), torch.bfloat16))
    trained = trainable("tiny", 4)
    with torch.no_grad():
        for name, weight in trained.network.named_parameters():
            weight += 1e-5 * ("lora_B" in name)
    trained.save(tmp_path)
    kept = [w for name, w in load(str(tmp_path)).network.named_parameters() if "lora_B" in name]
    assert torch.cat([w.flatten() for w in kept]).mean().item() == pytest.approx(1e-5, rel=0.01)


@pytest.mark.parametrize("rank", [0, 2])
@pytest.mark.parametrize("kind", ["llama", "idefics3", "qwen3_5"])
def test_in_bfloat16_the_trainer_scores_a_reply_nearly_as_the_sampler_did(
    lively, monkeypatch, kind, rank
):
    monkeypatch.setattr(hardware, "choose", lambda: (torch.device("cpu"), torch.bfloat16))
    model = trainable(lively(kind), rank, **({} if kind == "llama" else {"prompt": SEEING}))
    asked = [model.prompt(Request("", text, (picture(0),) * model.form.sees)) for text in "ab"]
    samples = model.generate(asked, 4, 1, "ab")
    scores = model.log_probs(samples)
    scores.sum().backward()
    assert scores.tolist() == pytest.approx([c for s in samples for c in s.chances], abs=0.2)


@pytest.mark.parametrize(
    ("cuda", "bfloat16", "mps", "chosen"),
    [
        (True, True, False, ("cuda", torch.bfloat16)),
        (True, False, False, ("cuda", torch.float32)),
        (False, False, True, ("mps", torch.float32)),
    ],
)
def test_the_device_and_the_precision_follow_the_hardware(monkeypatch, cuda, bfloat16, mps, chosen):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: bfloat16)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    device, dtype = hardware.choose()
    assert (device.type, dtype) == chosen


def test_spoilt_weights_give_no_reply():
    model = trainable()
    next(iter(model.trainable.values())).data.fill_(torch.nan)
    with pytest.raises(Diverged):
        model.generate([model.prompt(Request("", "a"))], 2, 0, [""])


@pytest.mark.parametrize(
    ("name", "form", "message"),
    [
        ("tiny", SEEING, "can't be shown screenshots"),
        ("tiny-qwen3_5", PromptFormat(processor={"do_resise": False}), "no setting 'do_resise'"),
    ],
)
def test_a_format_that_the_model_cannot_follow_is_refused(name, form, message):
    with pytest.raises(InputError, match=message):
        load(name, form)


@pytest.mark.parametrize("damage", ["empty", "missing", "weights"])
def test_a_folder_that_is_no_model_is_refused_by_name(tmp_path, damage):
    if damage == "weights":
        trainable().save(tmp_path)
        (tmp_path / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(InputError, match=f"{tmp_path.name}.*can't be loaded"):
        load(str(tmp_path / "absent" if damage == "missing" else tmp_path))
