import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.operations.settings import FILE, read_settings


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("version: 2", "format version 2.*Upgrade"),
        ("version: 1\nschedules:\n  nightly: 0 25 * * *", ":3: schedules.nightly: should be"),
        ("version: 1\nschedules:\n  nightly: 01:00", ":3: schedules.nightly: should be"),
        ("version: 1\nschedules: {nighty: 0 1 * * *}", "nighty: unknown key"),
        ("version: 1\ntimezone: Mars", "time zone's name"),
        ("version: 1\nnotify: https://example.org/hook", "TYPE/NAME"),
        ("version: 1\nlimits: {free_disk_gb: -1}", "limits.free_disk_gb"),
        ("version: 1\nlimits: {phone_hours: 0}", "limits.phone_hours"),
        ("version: 1\nlimits: {judge_tokens: 2M}", "limits.judge_tokens"),
    ],
)
def test_a_mistake_is_named(workspace, text, message):
    (workspace / FILE).write_text(text)
    with pytest.raises(InputError, match=message):
        read_settings(workspace)


def test_the_shipped_file_limits_only_the_disk(workspace):
    limits = read_settings(workspace).limits
    assert (limits.free_disk_gb, limits.phone_hours, limits.judge_tokens) == (1, None, None)


def test_emptied_sections_and_a_missing_file_ask_for_nothing(workspace):
    (workspace / FILE).write_text("version: 1\ntimezone:\nschedules:\nlimits:\n")
    emptied = read_settings(workspace)
    (workspace / FILE).unlink()
    assert read_settings(workspace) == emptied
    assert (emptied.schedules.nightly, emptied.limits.free_disk_gb) == (None, 0)
