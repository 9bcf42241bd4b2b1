"""Record demonstrations and explorations on real apps. Only those that the store lacks are run."""

from phonebuddy.pipeline import collecting, real, recordings
from phonebuddy.pipeline.params import Params


def main(params: Params) -> None:
    if recovered := recordings.recover():
        print(f"Put back {recovered} recordings from their spare copies.")
    stored = len(recordings.store().finished_ids())
    with real.arena(params) as arena:
        new = [episode.status for episode in collecting.demonstrations(arena, params.collect)]
        solved = new.count("success")
        print(f"Kept {stored} recordings and added {len(new)}, of which {solved} succeeded.")
        for app, steps in collecting.explorations(arena, params.collect):
            print(f"Explored {app} for {steps} more steps.")
