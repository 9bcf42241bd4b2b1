from dataclasses import replace

import pytest

from phonebuddy.core.action import Action
from phonebuddy.core.errors import InputError
from phonebuddy.core.screen import Screen
from phonebuddy.core.values import split_of
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.reconstruct.build import reconstruct
from phonebuddy.rollout.demonstrations import demonstrate
from phonebuddy.screens.text import describe
from phonebuddy.world import World, WorldEnvironment


def rebuild(episodes, folder):
    return reconstruct(episodes, folder), World.load([], [folder])


def contents(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_a_value_that_no_recording_held_is_typed_saved_and_seen(contacts, hand, tmp_path):
    phone = hand(rebuild(contacts, tmp_path)[1], "Kith")
    phone.tap("New contact")
    phone.type("Zsófia {x}")
    phone.tap("City")
    phone.type("Győr")
    phone.press("enter")
    assert {"Contacts", "Zsófia {x}"} <= set(phone.labels)
    phone.tap("Zsófia {x}")
    assert "Győr" in phone.labels
    phone.tap("Delete", "Confirm")
    assert "Contacts" in phone.labels
    assert "Zsófia {x}" not in phone.labels


def test_a_written_app_comes_back_with_its_pages_and_kinds(contacts, tmp_path):
    summary, world = rebuild(contacts, tmp_path)
    original = World.load(["contacts"]).apps["contacts"]
    (table,) = world.apps["kith"].tables.values()
    assert summary.pages == len(original.pages)
    assert {c.kind for c in table.columns.values()} == {"first_name", "phone", "city"}
    assert (summary.tasks, summary.dropped) == (len({e.template for e in contacts}), ())
    assert (summary.replay_rate, summary.held_out_replay_rate) == (1.0, 1.0)


def test_lifted_tasks_have_new_values_in_other_splits(contacts, record, tmp_path):
    world = rebuild(contacts, tmp_path)[1]
    tasks = world.suite.tasks("validation", range(3))
    assert {split_of(value) for task in tasks for value in task.values.values()} == {"validation"}
    assert {episode.status for episode in record(world, 3, "validation")} == {"success"}


def test_rows_of_no_known_kind_are_found_by_how_they_vary(contacts, hand, tmp_path):
    """Each name is spelt backwards, so no vocabulary holds it."""
    names = {e.label for episode in contacts for e in episode.steps[1].screen.elements}
    names -= {"Contacts", "New contact"}

    def foreign(text):
        for name in sorted(names, key=len, reverse=True):
            text = text.replace(name, f"Q{name[::-1].lower()}")
        return text

    def step(old):
        cells = (
            replace(e, label=foreign(e.label), value=foreign(e.value)) for e in old.screen.elements
        )
        action = replace(old.decision.action, text=foreign(old.decision.action.text))
        decision = replace(old.decision, action=action, thought=foreign(old.decision.thought))
        return replace(old, screen=Screen(old.screen.app, tuple(cells)), decision=decision)

    episodes = [replace(e, goal=foreign(e.goal), steps=tuple(map(step, e.steps))) for e in contacts]
    summary, world = rebuild(episodes, tmp_path)
    assert (summary.pages, summary.dropped) == (5, ())
    phone = hand(world, "Kith")
    assert all(label.startswith("Q") for label in phone.labels[2:])
    phone.tap("New contact")
    phone.type("Ann")
    phone.tap("Save")
    assert "Ann" in phone.labels


def test_only_successful_training_episodes_are_used(contacts, record, tmp_path):
    world = World.load(["contacts"])
    unusable = record(world, 1, "validation") + record(world, 1, "test")
    unusable += [replace(e, id=f"{e.id}!", status="failure", template="x.y") for e in contacts]
    with pytest.raises(InputError, match="or successful training episode"):
        reconstruct(unusable, tmp_path / "none")
    assert not (tmp_path / "none").exists()
    reconstruct(contacts, tmp_path / "plain")
    reconstruct(iter(unusable + contacts[::-1]), tmp_path / "mixed")
    assert contents(tmp_path / "mixed") == contents(tmp_path / "plain")


def test_a_write_that_no_screen_explains_gives_a_task_only_as_recorded(record, tmp_path):
    summary, world = rebuild(record(World.load(["chat"]), 3), tmp_path)
    assert (summary.verbatim_tasks, summary.dropped) == (1, ())
    assert [template.id for template in world.suite.templates] == ["rebuilt.chat.code"]


def test_a_task_whose_solver_fails_in_the_mock_is_dropped(contacts, tmp_path):
    def misdirect(episode):
        first, *rest = episode.steps
        decision = replace(first.decision, action=Action("open_app", text="Elsewhere"))
        return replace(episode, steps=(replace(first, decision=decision), *rest))

    episodes = [misdirect(e) if e.template == "contacts.add" else e for e in contacts]
    summary = reconstruct(episodes, tmp_path)
    assert summary.dropped == ("contacts.add",)


def test_the_replay_rate_misses_a_page_that_only_left_out_recordings_show(contacts, tmp_path):
    adds = [e for e in contacts if e.template == "contacts.add"][:4]
    delete = next(e for e in contacts if e.template == "contacts.delete")
    last = replace(delete, template="contacts.add", goal=f"~{delete.goal}")
    summary = reconstruct([*adds, last], tmp_path)
    assert summary.held_out_steps == sum(step.screen.app == "Kith" for step in last.steps[:-1])
    assert summary.held_out_replay_rate < 0.5 < summary.replay_rate


def test_the_colour_comes_from_a_screenshot(record, tmp_path):
    original = World.load(["chat"])
    store = EpisodeStore(tmp_path / "store")
    store.append(record(original, 1, screenshots=True))
    reconstruct(store, tmp_path, screenshots=store)
    world = World.load([], [tmp_path])
    ours, theirs = (
        bytes.fromhex(a.colour[1:]) for a in (world.apps["chirp"], original.apps["chat"])
    )
    assert max(abs(a - b) for a, b in zip(ours, theirs, strict=True)) < 16


def test_every_bench_template_is_lifted(bench, rebuilt_bench):
    summary, world = rebuilt_bench
    assert {t.id for t in world.suite.templates} == {f"rebuilt.{e.template}" for e in bench}
    assert sum(t.slice == "cross_app" for t in world.suite.templates) == 4
    assert summary.held_out_replay_rate is None


def test_a_new_bill_names_a_new_participant(rebuilt_bench, hand):
    phone = hand(rebuilt_bench[1], "Money")
    phone.tap("Add participant")
    phone.type("Ngozi")
    phone.tap("Add", "Add a new bill")
    phone.type("Kayak")
    phone.tap("Who paid?", "Ngozi", "How much?")
    phone.type("4321")
    phone.tap("Submit")
    assert "Ngozi, Kayak, Everyone, 4321.00 (" in describe(phone.phone.observe())


def test_the_mock_takes_the_recorded_steps_through_the_recorded_screens(bench, rebuilt_bench):
    world = rebuilt_bench[1]
    real = {e.template: e for e in bench if not any(step.decision.detour for step in e.steps)}
    for mock in demonstrate([WorldEnvironment(world)], world.suite.tasks("train", [0])):
        if twin := real.pop(mock.template.removeprefix("rebuilt."), None):
            ours, theirs = ([s.decision.action.name for s in e.steps] for e in (mock, twin))
            assert ours == theirs
            if twin.template == "admin.add_site":
                ours, theirs = (describe(e.steps[3].screen) for e in (mock, twin))
                assert ours == theirs
    assert not real


def test_one_recording_is_enough_for_its_task(bench, tmp_path):
    for episode in bench:
        if episode.seed == 0 and episode.template.startswith(("money.add", "acr")):
            assert reconstruct([episode], tmp_path).tasks == 1, episode.template


def test_a_menu_over_a_page_is_a_page_of_its_own(bench, tmp_path):
    """This recording opens the filters by mistake, and then the menu over them."""
    episodes = [e for e in bench if e.seed == 3 and e.template.startswith("money.")]
    assert reconstruct(episodes, tmp_path).dropped == ()
