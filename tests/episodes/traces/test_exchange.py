"""JSONL and ShareGPT, in and out."""

import hashlib
import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.traces.assembly import header
from phonebuddy.episodes.traces.export import export

CALL = {"name": "click", "arguments": {"points": [[750, 250]]}}
TAP = Action("click", ((750, 250),))
TAGS = ["<image>", "</think>", "<tool_call>", "</tool_call>", "<\u200bimage>", "\n", "\u2028", "记"]
WORDS = st.lists(st.sampled_from(TAGS) | st.text(max_size=3), max_size=5).map("".join)


@pytest.mark.parametrize("form", ["jsonl", "sharegpt"])
def test_an_export_comes_back_whole(form, tmp_path, make_episode, put, read):
    key = hashlib.sha256(data := put("a.png").read_bytes()).hexdigest()
    real, mock = make_episode("a", images={key: data}), make_episode("b", "mock", split="test")
    real = replace(real, versions=(("Notes", "1.10"),), faults=2)
    steps = (*real.steps, Step(Screen("Home", ()), Decision(None)))
    real = replace(real, steps=tuple(replace(step, image=key) for step in steps))
    (store := EpisodeStore(tmp_path / "store")).append([real, mock])
    export(store, tmp_path / "out", form)
    found = read(tmp_path / "out")
    back = sorted(found.episodes, key=lambda episode: episode.source, reverse=True)
    assert [replace(e, id=name) for e, name in zip(back, "ab", strict=True)] == [real, mock]
    assert (back[0].images, found.skipped, found.notes) == ({key: data}, {}, {})


@settings(derandomize=True, max_examples=30, deadline=None, database=None)
@given(thought=WORDS, typed=WORDS)
def test_no_text_can_pass_for_a_tag(tmp_path_factory, read, thought, typed):
    folder = tmp_path_factory.mktemp("tags")
    step = Step(Screen("A", ()), Decision(Action("type", text=typed), thought.strip()))
    episode = replace(header("jsonl", "1", f"Say {typed}"), steps=(step,))
    (store := EpisodeStore(folder / "store")).append([episode])
    export(store, folder / "out", "sharegpt")
    row = json.loads((folder / "out/train.jsonl").read_bytes())
    assert not any("<image>" in turn["value"] for turn in row["conversations"])
    assert read(folder / "out").steps == [step]


def test_llama_factorys_training_file_holds_only_clean_train_episodes(tmp_path, make_episode):
    strays = make_episode("strays")
    clean = replace(strays, id="clean", steps=strays.steps[1:])
    others = [strays, replace(clean, status="failure"), replace(clean, split="test")]
    (store := EpisodeStore(tmp_path / "store")).append([clean, *others])
    files = export(store, tmp_path / "out", "sharegpt")
    assert files == {"train.jsonl": 1, "train_unfit.jsonl": 2, "test.jsonl": 1}
    listed = json.loads((tmp_path / "out/dataset_info.json").read_text())["phonebuddy_train"]
    row = json.loads((tmp_path / "out" / listed["file_name"]).read_bytes())
    assert [turn["from"] for turn in row[listed["columns"]["messages"]]] == ["human", "gpt"] * 3
    assert row["conversations"][1]["value"].startswith("<think>further down</think><tool_call>{")
    with pytest.raises(InputError, match="not an empty folder"):
        export(store, tmp_path / "out", "jsonl")


def chat(reply, system=""):
    turns = {"system": system, "user": "<image>Task: Go", "assistant": reply}
    return {"messages": [{"role": r, "content": c} for r, c in turns.items()], "images": ["a.png"]}


@pytest.mark.parametrize(
    "call",
    [
        json.dumps(CALL),
        "\n<function=click>\n<parameter=points>\n[[750, 250]]\n</parameter>\n</function>\n",
        '{"name": "mobile_use", "arguments": {"action": "click", "coordinate": [300, 200]}}',
    ],
)
def test_other_peoples_conversations_are_read(put, read, call):
    put("a.png")
    reply = f"<think>\nHmm\n</think>\n<tool_call>{call}</tool_call>"
    found = read(put("chats.json", [chat(reply, "The screen's resolution is 400x800.")]))
    assert [step.decision for step in found.steps] == [Decision(TAP, "Hmm")]
    assert (found.episodes[0].goal, len(found.episodes[0].images)) == ("Go", 1)


def test_points_of_unknown_scale_are_not_guessed(put, read):
    put("a.png")
    call = '{"name": "mobile_use", "arguments": {"action": "click", "coordinate": [750, 250]}}'
    path = put("chats.json", [chat(call)])
    assert read(path).skipped == {"the scale of the points is unknown": 1}
    assert read(path, (1000, 1000)).actions == [TAP]


def test_a_screenshot_outside_the_folder_is_never_read(put, read, tmp_path):
    secret = put("secret.png")
    names = ["../secret.png", str(secret), "link.png", "..\\secret.png", "a\0.png"]
    put("in/e.jsonl", [{"steps": [{"action": CALL, "image": name}]} for name in names])
    (tmp_path / "in/link.png").symlink_to(secret)
    found = read(tmp_path / "in")
    assert found.skipped == {"the screenshot is missing, or outside the folder": 5}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("indent", [None, 2])
def test_any_unicode_encoding_and_layout_gives_the_same_episodes(put, read, encoding, indent):
    rows = [{"goal": goal, "steps": [{"action": CALL}]} for goal in ("Café", "记 😀")]
    plain = read(path := put("e.jsonl", rows))
    lines = (json.dumps(row, ensure_ascii=False, indent=indent) for row in rows)
    path.write_text("\n\n".join(lines), encoding, newline="\r\n")
    assert read(path).episodes == plain.episodes
    assert [episode.goal for episode in plain.episodes] == ["Café", "记 😀"]


def test_a_bad_line_is_named_and_the_others_are_kept(tmp_path, read):
    good = json.dumps({"goal": "Café", "steps": [{"action": CALL}]}, ensure_ascii=False)
    lines = [good[:20].encode(), good.encode("cp1252"), b'{"a":' * 5000, good.encode()]
    (tmp_path / "e.jsonl").write_bytes(b"\n".join(lines))
    found = read(tmp_path)
    assert found.actions == [TAP]
    assert {why[:9]: at[:9] for why, at in found.examples.items()} == {
        "not valid": "e.jsonl:1",
        "not UTF-8": "e.jsonl:2",
        "nested de": "e.jsonl:3",
    }
