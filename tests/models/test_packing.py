"""Packs, shared prefixes and dropped rows against each network's own plain forward pass."""

from dataclasses import replace
from io import BytesIO
from random import Random

import pytest
import torch
from PIL import Image
from transformers import AutoProcessor, Qwen2VLImageProcessorPil

from networks import SEEING, picture, trainable
from phonebuddy.core.episode import Sample
from phonebuddy.models import readers
from phonebuddy.models.chat import Request
from phonebuddy.models.loading import load

pytestmark = [pytest.mark.usefixtures("float32"), pytest.mark.filterwarnings("ignore:fan_in")]

KINDS = ["llama", "gpt2", "idefics3", "qwen3_5"]


def sight(kind):
    return {"prompt": SEEING} if kind in ("idefics3", "qwen3_5") else {}


def prompts(model, seed):
    """From three letters and two pictures, so that many share a prefix, and some are equal."""
    rng = Random(seed)
    shots = [(picture(0),), (picture(1, (96, 64)),)] if model.form.sees else [()]
    texts = ("".join(rng.choices("abc", k=rng.randint(1, 5))) for _ in range(12))
    found = [model.prompt(Request("s", text, rng.choice(shots))) for text in texts]
    found = [replace(one, prompt=(*one.prompt, rng.randrange(60, 70))) for one in found]
    return [*found, *found[:2]]


def alone(model, folder, sample):
    """[reply token, vocabulary], as transformers gives it from the pixels."""
    inputs = {"input_ids": torch.tensor([sample.prompt + sample.reply])}
    if sample.picture:
        images = [Image.open(BytesIO(sample.picture))]
        if model.network.config.model_type == "qwen3_5":
            processor = Qwen2VLImageProcessorPil.from_pretrained(folder)
            kinds = inputs["input_ids"] == model.network.config.image_token_id
            inputs["mm_token_type_ids"] = kinds.int()
        else:
            processor = AutoProcessor.from_pretrained(folder).image_processor
        inputs |= processor(images=images, return_tensors="pt")
    return model.network(**inputs).logits[0, len(sample.prompt) - 1 : -1].log_softmax(-1)


def chances(model, folder, sample):
    return alone(model, folder, sample)[range(len(sample.reply)), list(sample.reply)]


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize(
    ("limit", "rank", "checkpointing"), [(16, 0, False), (120, 0, True), (512, 2, False)]
)
def test_a_pack_gives_the_scores_and_the_gradient_of_its_samples_alone(
    lively, kind, limit, rank, checkpointing
):
    settings = {"pack_tokens": limit, "gradient_checkpointing": checkpointing, **sight(kind)}
    model, rng = trainable(lively(kind), rank, **settings), Random(limit)
    model.network.train()
    samples = [
        replace(prompt, reply=tuple(rng.choices((1, 2, 3), k=rng.randint(1, 4))))
        for prompt in prompts(model, limit)
    ]
    packed = torch.cat([model.log_probs(pack) for pack in model.pack(samples)])
    expected = torch.cat([chances(model, lively(kind), sample) for sample in samples])
    torch.testing.assert_close(packed, expected, atol=2e-4, rtol=0)
    ours, theirs = (
        torch.cat(
            [g.flatten() for g in torch.autograd.grad(one.sum(), [*model.trainable.values()])]
        )
        for one in (packed, expected)
    )
    assert (ours - theirs).norm() < 1e-3 * theirs.norm()


@pytest.mark.parametrize("kind", KINDS)
@torch.no_grad()
def test_replies_are_those_of_a_plain_forward_pass_whatever_is_shared_or_dropped(
    lively, kind, monkeypatch
):
    monkeypatch.setitem(readers.CHUNK_TOKENS, "cpu", 40)
    monkeypatch.setitem(readers.BATCH_TOKENS, "cpu", 60)
    model = load(str(lively(kind)), **sight(kind))
    model._ends |= set(range(1, 60))  # so that replies end at different lengths
    for seed in (0, 1, 0):  # the later ones meet kept prefixes
        asked = prompts(model, seed)
        greedy = model.generate(asked, 6, 0, [""] * len(asked))
        for sample in greedy:
            assert alone(model, lively(kind), sample).argmax(-1).tolist() == list(sample.reply)
    assert len({sample.reply for sample in greedy}) > 2

    seeds = [str(number) for number in range(len(asked))]
    sampled = model.generate(asked, 6, 1.0, seeds)
    assert len({len(sample.reply) for sample in sampled}) > 2
    assert sampled[0] != sampled[-2]  # equal prompts
    for prompt, seed, sample in zip(asked, seeds, sampled, strict=True):
        model.changed()
        assert model.generate([prompt], 6, 1.0, [seed]) == [sample]
        if not {*sample.reply} & {getattr(model.network.config, "image_token_id", None)}:
            expected = chances(model, lively(kind), sample).tolist()
            assert sample.chances == pytest.approx(expected, abs=2e-4)


def test_tokens_are_drawn_as_often_as_the_model_says(lively):
    model = load(str(lively("llama")))
    prompt = model.prompt(Request("", "a"))
    drawn = model.generate([prompt] * 4000, 1, 0.5, list(map(str, range(4000))))
    counts = torch.bincount(torch.tensor([one.reply[0] for one in drawn]), minlength=257)
    expected = (alone(model, None, replace(prompt, reply=(0,)))[0] / 0.5).softmax(-1)
    assert expected.max() > 0.05
    assert (counts / 4000 - expected).abs().max() < 0.02
    assert drawn[0].entropy == pytest.approx(-(expected * expected.log()).sum().item(), abs=1e-3)


def test_a_prefix_is_read_once_until_the_weights_change(lively):
    model, read = load(str(lively("llama"))), []
    embed = model.network.get_input_embeddings()
    embed.register_forward_pre_hook(lambda _, given: read.append(given[0].numel()))

    def cost(*texts):
        read.clear()
        model.generate([model.prompt(Request("x" * 200, text)) for text in texts], 1, 0, texts)
        return sum(read)

    assert 200 < cost("a", "a", "b") < 250
    assert cost("c") < 20
    model.changed()
    assert cost("c") > 200


def test_the_kept_prefixes_are_bounded(lively, monkeypatch):
    monkeypatch.setitem(readers.KEPT_BYTES, "cpu", 200_000)
    model, fresh = load(str(lively("llama"))), load(str(lively("llama")))
    for number in range(20):
        prompt = model.prompt(Request("", f"{number} " * 30))
        fresh.changed()
        assert model.generate([prompt], 3, 0, [""]) == fresh.generate([prompt], 3, 0, [""])
    assert len(model._sampler._reader._tree.nodes) < 400


@pytest.mark.parametrize(("kind", "sizes"), [("llama", [5, 1]), ("gpt2", [1] * 6)])
def test_a_shared_prefix_takes_its_room_once_where_a_network_follows_trees(lively, kind, sizes):
    samples = [Sample((1,) * 10 + (n,), (2, 0)) for n in range(6)]
    packs = trainable(lively(kind), pack_tokens=20).pack(samples)
    assert list(map(len, packs)) == sizes
