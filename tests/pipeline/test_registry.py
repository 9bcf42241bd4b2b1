import shutil
from pathlib import Path

import pytest
from mlflow import MlflowClient
from tracked import aliases, enter_empty_store, train

from phonebuddy.core.errors import InputError
from phonebuddy.pipeline import registry
from phonebuddy.pipeline.mlflow_store import Store
from phonebuddy.pipeline.registry import MODEL, Version, champion, promote, register, undo

BIG = b"w" * registry.LINK_BYTES


@pytest.fixture(autouse=True)
def folder(tmp_path_factory, monkeypatch):
    return enter_empty_store(tmp_path_factory, monkeypatch)


@pytest.fixture
def versions():
    return [register(train(name).name) for name in ("sft", "real", "real_mock")]


def kill(*_):
    raise KeyboardInterrupt


def weights(version):
    with registry.files(version) as folder:
        return (folder / "model.safetensors").read_bytes()


def test_each_checkpoint_gets_one_version_under_its_own_alias(versions, monkeypatch):
    assert versions == [Version(1, "sft"), Version(2, "real"), Version(3, "real_mock")]
    monkeypatch.setattr(shutil, "copytree", lambda *_, **__: pytest.fail("it was copied again"))
    assert register("real") == versions[1]
    assert aliases() == {"sft": 1, "real": 2, "real_mock": 3}
    assert champion() is None


def test_a_version_outlives_retraining_and_its_alias_follows_the_folder():
    shutil.copytree(train("real", b"old"), "kept")
    old = register("real")
    train("real", b"new")
    new = register("real")
    assert (weights(old), weights(new), aliases()) == (b"old", b"new", {"real": 2})
    shutil.copytree("kept", "checkpoints/real", dirs_exist_ok=True)  # as DVC goes back
    assert (register("real"), aliases()) == (old, {"real": 1})


def test_big_files_are_linked_and_small_ones_copied():
    made = train("sft", BIG)
    with registry.files(register("sft")) as kept:
        assert (kept / "model.safetensors").samefile(made / "model.safetensors")
        assert not (kept / "curve.csv").samefile(made / "curve.csv")


def test_a_disk_without_links_gets_copies(monkeypatch):
    def refuse(*_):
        raise OSError("Invalid cross-device link")

    monkeypatch.setattr(Path, "hardlink_to", refuse)
    assert weights(register(train("sft", BIG).name)) == BIG


def test_a_kill_while_copying_leaves_no_version(monkeypatch):
    train("sft", BIG)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "hardlink_to", kill)
        with pytest.raises(KeyboardInterrupt):
            register("sft")
    assert not Store().client.search_model_versions()
    assert weights(register("sft")) == BIG


def test_a_moved_workspace_keeps_its_versions_and_leaves_the_old_place_alone(folder, monkeypatch):
    old = register(train("sft", b"old").name)
    monkeypatch.chdir(folder.rename(folder.with_name("moved 100%")))
    new = register(train("sft", b"new").name)
    assert (weights(old), weights(new)) == (b"old", b"new")
    assert not folder.exists()


def test_lost_files_are_named(versions):
    shutil.rmtree("mlruns/artifacts")
    with pytest.raises(InputError, match=r"files of version 1 \(sft\) are gone"):
        weights(versions[0])


@pytest.mark.parametrize("name", ["champion", "latest", "v12"])
def test_a_name_that_cannot_be_an_alias_is_refused(name):
    with pytest.raises(InputError, match="can't be a checkpoint's alias"):
        register(train(name).name)


def test_promotions_are_undone_one_by_one(versions):
    one, two, _ = versions
    for version, over in ((one, None), (two, one), (one, two), (one, one)):
        promote(version, over)
        assert champion() == version
    assert [(undo(), aliases().get("champion")) for _ in range(3)] == [
        (two, 2),
        (one, 1),
        (None, None),
    ]
    with pytest.raises(InputError, match="no promotion to undo"):
        undo()


def test_an_empty_registry_has_no_champion_and_nothing_to_undo():
    assert champion() is None
    with pytest.raises(InputError, match="no promotion to undo"):
        undo()


def test_a_promotion_over_a_former_champion_is_refused(versions):
    one, two, three = versions
    promote(one, None)
    promote(two, one)
    for over in (None, one):
        with pytest.raises(InputError, match=r"champion is now version 2 \(real\)"):
            promote(three, over)
    assert champion() == two


def test_a_killed_promotion_is_not_among_those_to_undo(versions, monkeypatch):
    one, two, three = versions
    promote(one, None)
    with monkeypatch.context() as patch:
        patch.setattr(MlflowClient, "set_registered_model_alias", kill)
        with pytest.raises(KeyboardInterrupt):
            promote(two, one)
    promote(three, one)
    assert [undo(), undo()] == [one, None]


def test_a_move_in_the_ui_can_be_undone_and_a_deleted_version_is_passed_over(versions):
    one, two, three = versions
    promote(one, None)
    promote(two, one)
    client = Store().client
    client.set_registered_model_alias(MODEL, "champion", "3")
    assert champion() == three
    client.delete_model_version(MODEL, "2")
    assert undo() == one
    with pytest.raises(InputError, match="has no version 2"):
        promote(two, one)


def test_a_note_replaces_the_last(versions):
    registry.note(versions[1], {"gate": "refused", "against": "1"})
    registry.note(versions[1], {"gate": "passed"})
    tags = Store().client.get_model_version(MODEL, "2").tags
    assert (tags["gate"], tags["against"]) == ("passed", "1")
