"""The `rl` stage, with its Appium server behind a proxy that delays and drops connections."""

import re
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from bad_link import REPLY, REQUEST, BadLink
from phonebuddy.core.episode import MAY_HAVE_ACTED
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import paths
from stand_in.lab import BRISK

# A tiny model learns this by heart. So a reward below 1 can only be the link's doing.
TASKS = """
version: 1
apps:
  Kith: {package: org.phoneworld.contacts}
tasks:
  - id: kith.ask
    goal: In Kith, start to delete NAME.
    allow: [delete]
    max_steps: 5
    check: {screen: Confirm}
    solver: [open: Kith, tap: NAME, tap: Delete]
"""
UPDATES, ROLLOUTS = 3, 4
PARAMS = {
    "real": "android",
    "android.tasks": "data/suites/own.yaml",
    "android.patience": BRISK,
    "collect.episodes": 2,
    "collect.detours": 0,
    "pool.reconstructed_share": 0,
    "dataset.sources": ["real"],
    "sft.updates": 150,
    "rl.updates": UPDATES,
    "rl.temperature": 0.2,
    "evaluate.real_tasks": 0,
}


def repro(stage):
    dvc = Path(sys.executable).with_name("dvc")
    done = subprocess.run([dvc, "repro", stage], capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.long
@pytest.mark.servers
def test_rl_finishes_over_a_bad_link(workspace, edit, vault_secrets, stand_in):
    phones = list(stand_in.phones.values())
    phones[0].launch("org.phoneworld.contacts")
    name = phones[0].phone.states()[1]["contacts.people"][1]["name"]
    (workspace / "data/suites/own.yaml").write_text(TASKS.replace("NAME", name))
    edit(workspace, PARAMS | {"android.server": stand_in.url})
    repro("sft")
    shown = max((phone.gestures for phone in phones), key=len)
    row, delete = ('"x": {x}, "y": {y}'.format_map(gesture[0]) for gesture in shown[:2])
    for phone in phones:
        phone.mend()

    plan = {
        "platformVersion": {1: REPLY},
        "^POST /session .*udid": {3: REPLY},
        "^DELETE": {1: REQUEST, 3: REPLY},
        row: {2: REPLY, 8: REQUEST},
        delete: {10: REPLY},
    }
    with BadLink(stand_in.url, plan, unlucky="^GET|isLocked", rate=0.05, delay=0.3) as link:
        edit(workspace, {"android.server": link.url})
        repro("rl@real")

    for pattern, losses in plan.items():
        met = [call.lost for call in link.calls if re.search(pattern, call.text)]
        assert {n: lost for n, lost in enumerate(met, 1) if lost} == losses
    assert {call.lost for call in link.calls if "/source" in call.text} == {None, REQUEST, REPLY}

    # After a lost tap, its session does nothing more. It ends, and the episode has a fault.
    taps = [(n, call) for n, call in enumerate(link.calls) if "/actions" in call.text]
    for number, tap in taps:
        session = tap.text.split("/")[2]
        later = {call.text.split()[0] for call in link.calls[number + 1 :] if session in call.text}
        assert not tap.lost or later == {"DELETE"}
    assert sum(len(p.gestures) for p in phones) == sum(tap.lost != REQUEST for _, tap in taps)
    episodes = list(EpisodeStore(paths.RL_EPISODES / "real"))
    assert len(episodes) == len({episode.id for episode in episodes}) == UPDATES * ROLLOUTS
    assert sum(episode.faults for episode in episodes) >= 3
    (spoiled,) = [episode for episode in episodes if episode.status != "success"]
    assert (spoiled.status, spoiled.reasons[-1]) == ("fault", MAY_HAVE_ACTED)
    assert sum(bool(re.search(delete, tap.text)) for _, tap in taps) == len(episodes)

    curve = pd.read_csv(paths.CHECKPOINTS / "real/curve.csv")
    assert list(curve["update"]) == list(range(1, UPDATES + 1))
    assert list(curve["reward"]) == [1] * UPDATES
    assert (stand_in.sessions(), stand_in.forwards) == ([], {})
