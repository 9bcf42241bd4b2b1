"""/dev/full answers every write as a full disk does."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from phonebuddy.core import writing
from phonebuddy.core.errors import Fault, InputError
from phonebuddy.system import disks
from phonebuddy.system.exits import exit_code

pytestmark = pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")


@pytest.fixture(autouse=True)
def full(tmp_path, monkeypatch):
    """Every file that `atomic` writes is on a full disk."""

    def link(path):
        (tmp_path / "link").symlink_to("/dev/full")
        return tmp_path / "link"

    monkeypatch.setattr(writing, "_scratch", link)
    monkeypatch.setattr("signal.signal", lambda *_: None)


def shard(folder):
    from recorded import episode

    from phonebuddy.episodes.store import EpisodeStore

    EpisodeStore(folder).append([episode("a")])


def snapshot(folder):
    import torch

    from phonebuddy.training.snapshots import Snapshots

    weights = {"w": torch.zeros(100_000, requires_grad=True)}
    Snapshots(folder).save(SimpleNamespace(trainable=weights), torch.optim.SGD(weights.values()), 1)


def database(folder):
    with closing(sqlite3.connect(folder / "small.db")) as small:
        small.execute("PRAGMA max_page_count = 1")
        small.execute("CREATE TABLE t (x)")


def blamed_on_the_input(folder):
    try:
        database(folder)
    except sqlite3.Error:
        raise InputError("the cache can't be used. Remove it.") from None


def told(work, capsys):
    return exit_code(work), capsys.readouterr().err


@pytest.mark.parametrize("write", [shard, snapshot, database, blamed_on_the_input])
def test_a_full_disk_is_one_error_that_names_it(write, tmp_path, capsys):
    code, said = told(lambda: write(tmp_path), capsys)
    disk, place = re.fullmatch(
        r"error: the disk at (.+) has no room for (.+)\. F.*\n", said
    ).groups()
    assert code == 3
    assert os.path.ismount(disk)
    assert write not in (shard, snapshot) or Path(place).parent == tmp_path.resolve()


def test_a_program_that_dies_beside_a_full_disk_is_put_down_to_it(tmp_path, monkeypatch, capsys):
    def dies():
        raise Fault("Appium stopped")

    def refused():
        raise InputError("no task 'No space left on device'")

    assert told(dies, capsys) == (3, "error: the equipment failed: Appium stopped\n")
    disks.need_room(tmp_path)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(
        shutil, "disk_usage", lambda path: SimpleNamespace(free=10**9 * (path != tmp_path))
    )
    for work in (dies, lambda: disks.need_room(tmp_path)):
        assert f"has no room for {tmp_path.resolve()}." in told(work, capsys)[1]
    assert told(refused, capsys)[0] == 2
