import errno
import os
import shutil
from dataclasses import replace

import pytest
from recorded import episode, ids

from phonebuddy.episodes import inbox
from phonebuddy.episodes.inbox import Inbox
from phonebuddy.episodes.store import EpisodeStore


@pytest.fixture(autouse=True)
def small(monkeypatch):
    monkeypatch.setattr(inbox, "SHARD", 3)
    monkeypatch.setattr(inbox, "RESERVE_BYTES", 320)


def test_a_kill_at_any_rename_loses_and_doubles_no_episode_that_was_passed_on(
    tmp_path, monkeypatch
):
    """A copy of the folder is what a kill would leave, since no `finally` runs in it."""
    passed, left = [], []

    def watched(rename):
        def copy_first(*arguments):
            copy = shutil.copytree(tmp_path / "store", tmp_path / str(len(left)))
            left.append((copy, list(passed)))
            rename(*arguments)

        return copy_first

    with monkeypatch.context() as patch:
        for name in ("rename", "replace"):
            patch.setattr(os, name, watched(getattr(os, name)))
        for one in Inbox(EpisodeStore(tmp_path / "store")).record(map(episode, "abcde")):
            passed.append(one.id)
    assert len(left) > 10
    for folder, before in left:
        Inbox(EpisodeStore(folder))
        assert ids(folder) in (before, list("abcde")[: len(before) + 1])
        assert all(EpisodeStore(folder).image(f"shot-{name}") for name in ids(folder))


def test_the_store_ends_with_full_shards_and_nothing_else(tmp_path):
    list(Inbox(EpisodeStore(tmp_path)).record(map(episode, "abcde")))
    kinds = sorted(path.name.partition("-")[0] for path in tmp_path.iterdir())
    assert kinds == ["episodes", "episodes", "images", "images"]


def test_only_the_last_word_on_an_episode_is_stored(tmp_path):
    box = Inbox(EpisodeStore(tmp_path))
    box.put(replace(episode("a"), status="fault"))
    box.put(episode("a"))
    Inbox(EpisodeStore(tmp_path))
    assert list(EpisodeStore(tmp_path)) == [episode("a")]


def test_an_inbox_is_in_the_spare_store_where_dvc_does_not_delete_it(tmp_path):
    store = EpisodeStore(tmp_path / "main", EpisodeStore(tmp_path / "spare"))
    Inbox(store).put(episode("a"))
    assert not store.folder.exists()
    Inbox(store)
    assert ids(store.folder) == ids(store.spare.folder) == ["a"]


@pytest.mark.parametrize("trouble", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
def test_an_episode_whose_write_fails_is_kept_and_no_other_is_played(
    tmp_path, monkeypatch, trouble
):
    troubles, names, sync = [trouble], iter("ab"), os.fsync

    def fails_once(file):
        if troubles:
            raise troubles.pop()
        sync(file)

    monkeypatch.setattr(os, "fsync", fails_once)
    with pytest.raises(type(trouble)):
        list(Inbox(EpisodeStore(tmp_path)).record(map(episode, names)))
    assert (ids(tmp_path), list(names)) == (["a"], ["b"])


def test_no_room_is_taken_when_there_is_nothing_to_play(tmp_path, monkeypatch):
    monkeypatch.delattr(inbox, "TemporaryFile")
    assert not list(Inbox(EpisodeStore(tmp_path)).record(()))
