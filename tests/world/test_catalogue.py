import copy
import json
from random import Random

import pytest
from ruamel.yaml import YAML

from phonebuddy.core.errors import InputError
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.world import World, WorldEnvironment


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("go: plant]", "go: plnt]", "there is no page 'plnt'. Known: plants, plant"),
        ("list: plants", "list: trees", "there is no table 'trees'"),
        ("sort: name", "sort: age", "there is no plants column 'age'"),
        ("{form.height}", "{form.size}", "there is no input named 'size'"),
        ("title: Plants", 'title: "{name}"', "no row is here"),
        ("title: Plants", "titel: Plants", "unknown key"),
        ("height: amount}", "height: metres}", "should be one of"),
        ('"#2e7d32"', "green", "a quoted colour"),
        ("name: Sprout", "name: home", "the launcher has that name"),
        ("required: true}", "sort: name}", "`sort` does not go with `field`"),
        ('colour: "#2e7d32"', "host: chat", "the host 'chat' is not loaded"),
        ("id: height", "id: measure", "two templates have the id"),
        ("icon: eco", "icon: leaf_blower", "there is no Material icon"),
        ('trailing: "{height}"', 'trailing: "{=height ** 2}"', "an expression can't hold"),
        ('trailing: "{height}"', "trailing: \"{=open('x')}\"", "there is no function 'open'"),
        ('trailing: "{height}"', 'trailing: "{=name.__class__}"', "is no ref"),
        ("title: Plants", "use: basket", "there is no module 'basket'"),
        ("title: Plants", "use: chat", "give table, ref under `with`"),
        ("title: Plants", "title: !!python/object/apply:os.getcwd []", "valid string"),
        ("icon: eco", "tabs: [{label: A, icon: eco, go: plant}]", "opens with no row"),
        ('trailing: "{height}"', 'trailing: "{height * 2}"', "has a stray brace"),
        ('title: "{name}"', "title: {name}", "in quotes"),
        ("image: 🌱", "image: plant.png", "a picture is an emoji"),
        ("do: [go: plant]", "do: {go: plant}", "should be a list"),
        ("  plants:\n    rows: 4", "  plants:\n    rows: 60", "too few validation values"),
        ('value: "{height}"', 'value: "{=form .height}"', "can't come from another input"),
        ("icon: eco", "receives: plants", "needs an input named 'shared'"),
    ],
)
def test_a_mistake_is_named_with_its_line(example, old, new, message):
    line = example().read_text().partition(old)[0].count("\n") + 1
    path = example((old, new))
    with pytest.raises(InputError) as error:
        World.load([], [path])
    assert str(error.value).startswith(f"{path}:{line}: ")
    assert message in str(error.value)


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ([("open: Sprout", "open: plants")], "no app with the name 'plants'"),
        ([('values: {height: "{height}"}}]', "free: [hight]}]")], "no plants column 'hight'"),
        ([("rows: 4", "rows: 4\n    bookkeeping: true")], "never seen"),
        ([("submit: true", "hold: [open: shed]")], "opens the app 'shed', which is not loaded"),
        ([("title: Plants", "on_open: [open: plants]")], "can't leave as it opens"),
        (
            [
                ("rows: 4", "rows: 900"),
                ("name: first_name, height: amount", "name: reference, height: code"),
                ("sort: name", 'sort: "sum(plants, count(plants, height > outer.height))"'),
            ],
            "more than the limit of 5,000,000 rows",
        ),
    ],
)
def test_what_would_only_fail_or_hang_later_is_refused_at_once(example, edits, message):
    with pytest.raises(InputError, match=rf"plants\.yaml:\d+: .*{message}"):
        World.load([], example(*edits))


def test_text_that_multiplies_itself_is_cut(example):
    texts = [f"{{c{n}}}" * 10 for n in range(12)]
    columns = "".join(f", c{n + 1}: {{format: '{text}'}}" for n, text in enumerate(texts))
    world = World.load([], example(("height: amount}", f"height: amount, c0: email{columns}}}")))
    assert len(world.suite.rows("plants", "train", 0)["plants.plants"][1]["c12"]) == 10_000


def test_two_apps_cannot_share_a_name(example):
    with pytest.raises(InputError, match="another app has the name 'kith'"):
        World.load(["contacts"], [example(("name: Sprout", "name: kith"))])


@pytest.mark.parametrize("text", ["", "- a list"])
def test_a_file_without_keys_is_refused(tmp_path, text):
    (tmp_path / "app.yaml").write_text(text)
    with pytest.raises(InputError, match="holds no keys"):
        World.load([], [tmp_path])


def test_an_unknown_written_app_is_refused():
    with pytest.raises(InputError, match=r"no app 'mail'\. Known: .*cafe"):
        World.load(["mail"])


def test_cross_app_templates_load_only_with_all_their_apps():
    templates = World.load(["contacts", "chat"]).suite.templates
    assert [t.id for t in templates if t.slice == "cross_app"] == ["across.send_phone"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_spec_saved_on_windows_is_the_same_app(example, encoding):
    path = example()
    clean = World.load([], [path])
    path.write_text(path.read_text(), encoding, newline="\r\n")
    assert World.load([], [path]).apps == clean.apps


def _places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from _places(child)


def test_a_damaged_spec_is_refused_or_runs(example):
    path, rng = example(), Random(0)
    clean = YAML(typ="safe").load(path)
    junk = [None, "", 0, -1, True, [], {}, "id", "plant", "plants", "{id}", "{form.height}"]
    refused = ran = 0
    for _ in range(40):
        document = copy.deepcopy(clean)
        node, key = rng.choice(list(_places(document)))
        node[key] = rng.choice(junk)
        path.write_text(json.dumps(document))
        try:
            world = World.load([], [path])
        except InputError:
            refused += 1
        else:
            ran += len(
                list(demonstrate([WorldEnvironment(world)], world.suite.tasks("train", [0])))
            )
    assert refused > 0
    assert ran > 0


def test_a_seed_whose_rows_allow_no_task_gives_way_to_another(example):
    lucky = (
        "params: {plant: {row: plants}}",
        "params: {plant: {row: plants, where: height > 230}}",
    )
    world = World.load([], example(lucky))
    tasks = [world.task("plants.height", seed) for seed in range(12)]
    assert all(int(task.expect.answer) > 230 for task in tasks)
    assert [task.seed % 2**32 for task in tasks] == list(range(12)) != [task.seed for task in tasks]
    assert [world.task(task.id) for task in tasks] == tasks
