import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from phonebuddy.core.episode import Decision, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.episodes.store import VERSION, EpisodeStore


@pytest.fixture
def shard(tmp_path, make_episode):
    EpisodeStore(tmp_path).append([make_episode("a"), make_episode("b")])
    (path,) = tmp_path.glob("episodes-*")
    return path


def test_episodes_come_back_as_they_were_stored(tmp_path, make_episode):
    invalid = Step(Screen("Home", ()), Decision(None, reply="tap Nothing", error="no target"))
    episodes = [
        make_episode("a"),
        make_episode("b", "mock", steps=(invalid,), status="failure", reasons=("out of steps",)),
        make_episode("c", steps=(), status="fault", faults=3),
    ]
    EpisodeStore(tmp_path).append(episodes[:1])
    EpisodeStore(tmp_path).append(episodes[1:])
    assert list(EpisodeStore(tmp_path)) == episodes
    assert EpisodeStore(tmp_path).finished_ids() == {"a", "b"}


def test_an_image_is_stored_once(tmp_path, make_episode):
    first = [make_episode(name, images={"shot": b"one"}) for name in "ab"]
    EpisodeStore(tmp_path).append(first)
    EpisodeStore(tmp_path).append([make_episode("c", images={"shot": b"one", "new": b"two"})])
    assert sum(pq.read_table(path).num_rows for path in tmp_path.glob("images-*")) == 2
    assert [EpisodeStore(tmp_path).image(key) for key in ("shot", "new")] == [b"one", b"two"]


def test_a_cut_shard_is_named(shard):
    shard.write_bytes(shard.read_bytes()[:-20])
    with pytest.raises(InputError, match=f"{shard.name} is damaged"):
        list(EpisodeStore(shard.parent))


def test_a_flipped_bit_is_noticed(shard):
    column = pq.read_metadata(shard).row_group(0).column(0)
    data = bytearray(shard.read_bytes())
    data[column.data_page_offset - 1] ^= 1  # the last letter of the last id
    shard.write_bytes(data)
    with pytest.raises(InputError, match=f"{shard.name} is damaged"):
        list(EpisodeStore(shard.parent))


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ('{"name": "teleport", "arguments": {}}', "unknown action"),
        ('{"name": "click", "arguments": {"points": [[5, 1001]]}}', "off the screen"),
        ('{"name": "click"}', "arguments"),
        ("tap Save", "Expecting value"),
    ],
)
def test_an_ill_formed_action_names_its_shard(shard, action, cause):
    table = pq.read_table(shard)
    rows = table.to_pylist()
    rows[1]["steps"][0]["action"] = action
    pq.write_table(pa.Table.from_pylist(rows, table.schema), shard)
    with pytest.raises(InputError, match=f"{shard.name} is damaged .*{cause}"):
        list(EpisodeStore(shard.parent))


def test_a_newer_version_is_refused(shard):
    newer = {"phonebuddy.version": str(VERSION + 1)}
    pq.write_table(pq.read_table(shard).replace_schema_metadata(newer), shard)
    with pytest.raises(InputError, match=f"{shard.name} has format version {VERSION + 1}"):
        list(EpisodeStore(shard.parent))


def test_an_interruption_keeps_the_finished_episodes(tmp_path, make_episode):
    def interrupted():
        yield from map(make_episode, "abc")
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(EpisodeStore(tmp_path).record(interrupted(), shard_size=2))
    assert [episode.id for episode in EpisodeStore(tmp_path)] == ["a", "b", "c"]


@pytest.mark.parametrize("group_size", [None, 1000])  # earlier releases wrote one group a shard
def test_each_image_is_found_however_its_shard_is_grouped(tmp_path, make_episode, group_size):
    images = {f"key{n}": bytes([n]) * 9 for n in range(30)}
    EpisodeStore(tmp_path).append([make_episode("a", images=images)])
    (shard,) = tmp_path.glob("images-*")
    assert pq.read_metadata(shard).row_group(0).num_rows <= 4
    if group_size:
        pq.write_table(pq.read_table(shard), shard, row_group_size=group_size)
    store = EpisodeStore(tmp_path)
    assert {key: store.image(key) for key in images} == images


def test_versions_are_stored_and_a_shard_from_before_them_still_opens(shard, make_episode):
    pq.write_table(pq.read_table(shard).drop_columns("versions"), shard)
    store, new = EpisodeStore(shard.parent), make_episode("c", versions=(("Notes", "notes==2"),))
    store.append([new])
    store.remove({"a"}, ())
    assert list(store) == [make_episode("b"), new]


def test_a_shard_with_a_spoilt_page_header_is_neither_read_as_empty_nor_removed(shard):
    data = bytearray(shard.read_bytes())
    data[5] ^= 2  # the first page's type
    shard.write_bytes(data)
    for use in (list, EpisodeStore.ids, lambda store: store.remove({"a"}, ())):
        with pytest.raises(InputError, match=f"{shard.name} is damaged"):
            use(EpisodeStore(shard.parent))
    assert shard.read_bytes() == data


def test_a_shard_that_is_interrupted_as_it_lands_is_not_added_again(tmp_path, make_episode):
    class Interrupted(EpisodeStore):
        def append(self, episodes):
            super().append(episodes)
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        list(Interrupted(tmp_path).record(map(make_episode, "abc"), shard_size=2))
    assert [episode.id for episode in EpisodeStore(tmp_path)] == ["a", "b"]


def test_a_missing_screenshot_and_a_strangers_file_are_named(shard):
    with pytest.raises(InputError, match="lacks the screenshot shot"):
        EpisodeStore(shard.parent).image("shot")
    pq.write_table(pa.table({"id": ["a"]}), shard)
    with pytest.raises(InputError, match="was not written by phonebuddy"):
        list(EpisodeStore(shard.parent))
