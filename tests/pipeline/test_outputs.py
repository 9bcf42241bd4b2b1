import os
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from phonebuddy.pipeline.outputs import check_room
from phonebuddy.system.disks import LEAST_BYTES


def test_a_stage_fails_if_dvc_has_no_room_for_its_own_new_outputs(workspace, monkeypatch):
    Path("dvc.lock").touch()
    Path("checkpoints/real").mkdir(parents=True)
    (weights := Path("checkpoints/real/weights")).write_bytes(bytes(101))
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=LEAST_BYTES + 100))
    with pytest.raises(OSError, match="No space left"):
        check_room("rl", "real")
    check_room("rl", "real_mock")
    check_room("rollouts")
    Path("data/episodes/suites/safety/sft").mkdir(parents=True)
    Path("data/episodes/suites/safety/sft/shard").write_bytes(bytes(101))
    with pytest.raises(OSError, match="No space left"):
        check_room("suite", "sft", "safety")
    os.utime(weights, (0, 0))
    check_room("rl", "real")
