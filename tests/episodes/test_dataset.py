import json

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.episodes import dataset
from phonebuddy.episodes.dataset import build_dataset
from phonebuddy.episodes.store import EpisodeStore


def test_sound_episodes_are_stored_and_counted(tmp_path, make_episode):
    episodes = [make_episode("a"), make_episode("b", "mock"), make_episode("c", "mock")]
    counts = build_dataset(iter(episodes), {"shot"}, {"notes.delete"}, tmp_path)
    assert counts == {
        "real_episodes": 1,
        "real_steps": 4,
        "mock_episodes": 2,
        "mock_steps": 8,
        "detour_steps": 3,
    }
    assert list(EpisodeStore(tmp_path)) == episodes
    checks = json.loads((tmp_path / "checks.json").read_text())
    assert {check["name"]: check["success"] for check in checks}["missing image"] is True


def test_mock_episodes_need_no_images(tmp_path, make_episode):
    assert build_dataset([make_episode("a", "mock")], (), (), tmp_path)["real_steps"] == 0


@pytest.mark.parametrize(
    ("changes", "images", "name"),
    [
        ({}, (), "missing image"),
        ({"template": "notes.delete"}, {"shot"}, "held-out template"),
        ({"split": "test"}, {"shot"}, "test or validation task"),
        ({"steps": ()}, {"shot"}, "absent action"),
    ],
)
def test_nothing_is_written_when_a_check_fails(tmp_path, make_episode, changes, images, name):
    episodes = [make_episode("good", "mock"), make_episode("bad", **changes)]
    with pytest.raises(InputError, match=f"{name}: .* episode bad"):
        build_dataset(episodes, images, {"notes.delete"}, tmp_path / "dataset")
    assert not (tmp_path / "dataset").exists()


def test_no_episodes_is_an_error(tmp_path):
    with pytest.raises(InputError, match="empty table"):
        build_dataset([], (), (), tmp_path)


def test_a_folder_that_holds_episodes_is_left_alone(tmp_path, make_episode):
    EpisodeStore(tmp_path).append([make_episode("recorded")])
    with pytest.raises(InputError, match="already holds episodes"):
        build_dataset([make_episode("new")], {"shot"}, (), tmp_path)
    assert EpisodeStore(tmp_path).finished_ids() == {"recorded"}


def test_episodes_are_checked_and_stored_as_they_come(tmp_path, make_episode, monkeypatch):
    monkeypatch.setattr(dataset, "SHARD_STEPS", 8)

    def episodes(*names):
        for number, name in enumerate(names):
            assert len(list(tmp_path.glob(".out.*.tmp/*.parquet"))) >= number // 2 - 1
            yield make_episode(name, "mock")

    with pytest.raises(InputError, match=r"duplicated episode: .* episode a"):
        build_dataset(episodes(*"abcda"), (), (), tmp_path / "out")
    assert list(tmp_path.iterdir()) == []
    assert build_dataset(episodes(*"abcde"), (), (), tmp_path / "out")["mock_steps"] == 20
    assert [episode.id for episode in EpisodeStore(tmp_path / "out")] == list("abcde")
