"""What the first release stored still opens, and what a later one stores is refused by name."""

import io
import json
import re
import shutil
from pathlib import Path

import pyarrow.parquet as pq
import pytest
from PIL import Image

from phonebuddy.cli.main import main
from phonebuddy.core.action import Action
from phonebuddy.core.episode import Decision, Episode, Step
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.core.screen import Element, Screen
from phonebuddy.devices.bench.apps import load_apps, load_hosts
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.evaluation.protocol import ProtocolFile, tasks_of
from phonebuddy.evaluation.verdicts import read_reviews, read_verdicts, reviewed
from phonebuddy.lab.suite import RealSuite
from phonebuddy.models import formats, loading, tiny
from phonebuddy.models.chat import Request
from phonebuddy.pipeline import cards
from phonebuddy.pipeline.checkup.weights import BUILT_IN
from phonebuddy.reconstruct.corrections import Corrections
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.world import World
from phonebuddy.world.environment import WorldEnvironment

V1 = Path(__file__).parent / "v1"


@pytest.fixture(scope="module")
def world():
    return World.load([], [V1 / "app.yaml", V1 / "templates.yaml"])


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(V1, tmp_path / "v1")


def refused(path):
    message = " has format version 2, and this release reads 1. Upgrade phonebuddy."
    return pytest.raises(InputError, match=f"^{re.escape(f'{path}{message}')}$")


def test_the_samples_are_small_and_name_no_path_of_a_machine():
    contents = [path.read_bytes() for path in V1.rglob("*") if path.is_file()]
    assert sum(map(len, contents)) < 300_000
    assert not any(re.search(rb"/(home|root|tmp|work|Users)/", one) for one in contents)


def test_episodes_open_with_their_steps_and_screenshots():
    store = EpisodeStore(V1 / "episodes")
    solved, failed, fault = store
    height = Element("Height", "field", (0, 100, 1000, 200), "12", True, 3)
    screen = Screen("Sprout", (height, Element("保存", "button", (0, 200, 1000, 300))))
    assert [step.decision for step in solved.steps] == [
        Decision(Action("click", ((500, 250),)), "Save it", "tap 保存", detour=True),
        Decision(Action("finish", text="12")),
    ]
    pictures = (Image.open(io.BytesIO(store.image(step.image))) for step in solved.steps)
    assert [picture.getpixel((0, 0)) for picture in pictures] == [(255, 0, 0), (0, 0, 255)]
    assert failed == Episode(
        id="b2",
        author="solver",
        task="plants.measure:8",
        template="plants.measure",
        source="real",
        slice="single_app",
        split="validation",
        distance="new_values",
        seed=8,
        goal="把高度设为 3。",
        steps=(Step(screen, Decision(None, reply="hm", error="no action")),),
        status="failure",
        reasons=("nothing changed",),
        failure="invalid_reply",
        credit=0.5,
    )
    assert (fault.status, fault.faults, store.finished_ids()) == ("fault", 3, {"a1", "b2"})


def test_verdicts_still_overrule_the_episodes_that_they_were_given_on():
    reviews = read_reviews(V1 / "verdicts")
    assert all(given.seen for given in reviews["sample"].values())
    statuses = [reviewed(episode, reviews).status for episode in EpisodeStore(V1 / "episodes")]
    assert statuses == ["failure", "success", "fault"]


def test_a_protocol_gives_its_tasks_and_the_app_and_templates_solve_them(world):
    tasks = tasks_of(load(V1 / "protocol.yaml", ProtocolFile), world.suite)
    budgets = {task.template: task.max_steps for task in tasks}
    assert set(budgets) == {"plants.measure", "plants.height", "plants.prune"}
    assert (world.apps["plants"].name, budgets["plants.prune"]) == ("Sprout", 9)
    played = demonstrate(WorldEnvironment.fleet(world, 1), tasks)
    assert [episode.status for episode in played] == ["success"] * 3


def test_real_tasks_open_with_their_apps_checks_and_logins():
    suite = RealSuite(V1 / "real-tasks.yaml")
    dark, note = suite.templates.values()
    assert (suite.packages, suite.held_out()) == ({"Vault": "com.example.vault"}, {"vault.note"})
    assert suite.apps["Vault"].login.accounts == {"ann": {"password": "VAULT_PASSWORD"}}
    assert (dark.by_rubric, len(dark.setup), len(dark.solver)) == (False, 3, 3)
    task = suite.task(note, "test", 0)
    assert (note.by_rubric, task.max_steps) == (True, 12)
    assert task.goal == f"In Vault, save a note about {task.values['name']}."


def test_bench_apps_open_with_their_hosts():
    notes, hub = load_apps(V1 / "bench")["notes"], load_hosts(V1 / "bench")["hub"]
    assert (notes.script, notes.bookkeeping) == ("serve_notes.py", ["sessions"])
    assert (list(notes.tables), hub.mini_apps["notes"].about) == (["note"], "Jot things down")


def test_corrections_open_and_apply():
    corrections = Corrections(V1 / "corrections.yaml")
    pages = {"plant": {"title": "Plant", "body": [{"button": "Save", "do": [{"toast": "Saved"}]}]}}
    spec = corrections.apply({"version": 1, "id": "plants", "name": "Sprout", "pages": pages})
    assert (spec["name"], spec["pages"]["plant"]["body"][0]["do"]) == (
        "Seedling",
        [{"toast": "Kept"}],
    )
    assert corrections.apps["plants"].drop_tasks == ["generated.plants.open_plant"]


def test_a_checkpoint_opens_with_its_card_and_format_and_replies_as_it_did(float32):
    model, card = loading.load(str(V1 / "checkpoint")), cards.card_in(V1 / "checkpoint")
    assert (card.name, card.params["sft.epochs"], card.tags["parent"]) == ("sft", "1", "tiny")
    assert (model.form.coordinates, model.form.system) == (999, "Use the phone.")
    (sample,) = model.generate([model.prompt(Request("Use the phone.", "Go"))], 6, 0, ["s"])
    assert sample.reply == (248, 105, 154, 4, 216, 186)


def test_an_adapter_opens_and_changes_its_base():
    model, (base, _) = loading.load_merged(str(V1 / "adapter")), tiny.build()
    new, old = (one.model.layers[1].self_attn.q_proj.weight for one in (model.network, base))
    assert (new - old).flatten().tolist() == pytest.approx([2 * 0.125**2] * 64**2, abs=1e-6)
    assert model.form.max_tokens == 700


def test_the_doctor_knows_the_models_that_need_no_files():
    assert set(BUILT_IN) == set(tiny.MODELS)


READERS = {
    "app.yaml": lambda path: World.load([], [path]),
    "templates.yaml": lambda path: World.load([], [V1 / "app.yaml", path]),
    "real-tasks.yaml": RealSuite,
    "bench/apps/apps.yaml": lambda path: load_apps(path.parents[1]),
    "protocol.yaml": lambda path: load(path, ProtocolFile),
    "corrections.yaml": Corrections,
}


@pytest.mark.parametrize("name", READERS)
def test_newer_yaml_is_refused_before_its_keys_are(copy, name):
    path = copy / name
    path.write_text(path.read_text().replace("version: 1", "languages: [fr]\nnew: 1\nversion: 2"))
    with refused(path):
        READERS[name](path)


@pytest.mark.parametrize("version", ["0", "one", "true", "[2]", ""])
def test_a_version_that_is_a_mistake_asks_for_no_upgrade(tmp_path, version):
    (path := tmp_path / "corrections.yaml").write_text(f"version: {version}\n")
    with pytest.raises(InputError, match=r"corrections\.yaml:1: version: "):
        Corrections(path)


def test_newer_verdicts_are_refused(copy):
    path = copy / "verdicts/sample.csv"
    path.write_text(re.sub(r",1$", ",2", path.read_text(), flags=re.MULTILINE))
    with refused(f"{path}:2"):
        read_verdicts(path)


@pytest.mark.parametrize("kind", ["episodes", "images"])
def test_a_newer_shard_is_refused(copy, kind):
    store = EpisodeStore(copy / "episodes")
    (shard,) = store.shards(kind)
    table = pq.read_table(shard).drop_columns(["id" if kind == "episodes" else "hash"])
    pq.write_table(table.replace_schema_metadata({"phonebuddy.version": "2"}), shard)
    with refused(shard):
        list(store), store.images()


def make_newer(path):
    path.write_text(json.dumps({"new": 1} | json.loads(path.read_text()) | {"version": 2}))
    for weights in path.parent.glob("*.safetensors"):
        weights.write_bytes(b"in a later layout")


@pytest.mark.parametrize("file", [formats.CARD, formats.FILE])
def test_a_newer_checkpoint_is_refused_wherever_it_is_read(copy, capsys, file):
    make_newer(path := copy / "checkpoint" / file)
    config = copy / "adapter/adapter_config.json"
    config.write_text(config.read_text().replace('"tiny"', json.dumps(str(path.parent))))
    readers = [formats.read, *[cards.card_in] * (file == formats.CARD)]
    readers += [lambda folder: formats.saved_with(str(folder))]
    readers += [lambda folder: loading.load(str(folder))]
    readers += [lambda _: loading.load(str(config.parent))]  # as an adapter's base
    for read in readers:
        with refused(path):
            read(path.parent)
    assert main(["merge", str(path.parent), "--out", str(copy / "merged")]) == 2
    assert f"{path} has format version 2" in capsys.readouterr().err


def test_a_newer_checkpoint_from_the_hub_is_refused(tmp_path, monkeypatch):
    from huggingface_hub import constants

    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    cached = tmp_path / "models--lab--agent"
    snapshot = shutil.copytree(V1 / "checkpoint", cached / "snapshots" / ("a" * 40))
    (cached / "refs").mkdir()
    (cached / "refs/main").write_text(snapshot.name)
    (card := snapshot / formats.CARD).unlink()
    assert loading.load("lab/agent").form.coordinates == 999
    card.write_text('{"version": 2}')
    with refused(card):
        loading.load("lab/agent")


def test_an_exported_episode_is_imported_whole(tmp_path):
    assert main(["import", str(V1 / "episodes.jsonl"), "--out", str(tmp_path / "store")]) == 0
    (episode,) = EpisodeStore(tmp_path / "store")
    assert (episode.goal, episode.status, episode.faults) == ("Save it", "success", 1)
    assert episode.versions == (("Sprout", "1.2"),)
    assert [step.decision for step in episode.steps] == [
        Decision(Action("click", ((500, 250),)), "Tap it"),
        Decision(Action("finish", text="12")),
    ]
    assert episode.steps[0].screen.elements == (Element("保存", "button", (0, 200, 1000, 300)),)
