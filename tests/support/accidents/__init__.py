"""Runs `dvc repro` in a workspace, with an accident at a chosen move. See shim.c."""

import os
import struct
import subprocess
import sys
from dataclasses import dataclass
from itertools import count
from pathlib import Path

HERE = Path(__file__).parent
DVC = Path(sys.executable).parent / "dvc"


@dataclass(frozen=True)
class Outcome:
    code: int
    moves: int
    struck: str  # the file of the move at which the accident happened, if it did
    log: Path
    witness: Path

    @property
    def said(self):
        return self.log.read_text()

    @property
    def events(self):
        return [tuple(line.split()) for line in self.witness.read_text().splitlines()]


class Accidents:
    def __init__(self, folder, temporary):
        self._folder, self._temporary, self._numbers = folder, temporary, count()
        subprocess.run(
            ["cc", "-shared", "-fPIC", "-o", folder / "shim.so", HERE / "shim.c", "-ldl"],
            check=True,
        )

    def repro(
        self,
        workspace,
        *arguments,
        accident="",
        at=0,
        only="",
        mover="stage",
        env=None,
        meanwhile=None,
    ):
        """It returns when DVC has ended, as a shell would. A killed DVC's stage may still run."""
        number = next(self._numbers)
        state, log, witness = (self._folder / f"{number}.{end}" for end in ("state", "log", "txt"))
        state.write_bytes(bytes(4096))
        witness.touch()
        path = filter(None, (str(HERE), os.environ.get("PYTHONPATH")))
        own = {
            "LD_PRELOAD": self._folder / "shim.so",
            "PYTHONPATH": os.pathsep.join(path),
            "TMPDIR": self._temporary,
            "DISK": workspace.resolve(),
            "STATE": state,
            "WITNESS": witness.resolve(),
            "ACCIDENT": accident,
            "AT": at,
            "ONLY": only,
            "MOVER": mover,
        }
        env = os.environ | (env or {}) | {key: str(value) for key, value in own.items()}
        with log.open("w") as output:
            command = [DVC, "repro", *arguments]
            dvc = subprocess.Popen(command, cwd=workspace, env=env, stdout=output, stderr=output)
        try:
            if meanwhile:
                meanwhile(dvc)
            code = dvc.wait(900)
        finally:
            dvc.kill()
        moves, struck, _, _, last = struct.unpack("4l4064s", state.read_bytes())
        return Outcome(code, moves, last.partition(b"\0")[0].decode() * struck, log, witness)
