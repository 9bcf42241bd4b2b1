"""The order of a workspace's stages, as DVC has it."""

from pathlib import Path

from phonebuddy.core.errors import InputError


def stages(workspace: Path) -> dict[str, list[str]]:
    """Each stage with the stages that it needs, in the order that `dvc repro` takes them."""
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.repo.reproduce import plan_repro

    try:
        with Repo(str(workspace)) as repo:
            needs, file = repo.index.graph, workspace / "dvc.yaml"
            own = [stage for stage in repo.index.stages if Path(stage.path) == file]
            return {
                stage.name: [other.name for other in needs.successors(stage) if other in own]
                for stage in plan_repro(needs, own)
                if stage in own
            }
    except DvcException as error:
        raise InputError(f"DVC can't read the pipeline in {workspace}: {error}") from None
