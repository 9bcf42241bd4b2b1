"""In a stage, writes to $WITNESS what happens to each real episode, whatever the store does."""

import os
from pathlib import Path

if "DVC_STAGE" in os.environ and (witness := os.environ.pop("WITNESS", None)):
    os.environ.pop("LD_PRELOAD")  # the browser and the apps have a disk of their own

    from phonebuddy.rollout.attempt import Attempt

    def note(attempt, event):
        if attempt.job.task.source == "real":
            with Path(witness).open("a") as file:
                file.write(f"{event} {attempt.job.id(attempt.author)}\n")

    def advance(attempt, decision, advance=Attempt.advance):
        note(attempt, "step")
        if episode := advance(attempt, decision):
            note(attempt, "end")
        return episode

    Attempt.advance = advance
