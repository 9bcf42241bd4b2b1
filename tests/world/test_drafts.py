"""The log of what was typed."""

from phonebuddy.core.action import Action
from phonebuddy.core.script import Target
from phonebuddy.screens.targets import resolve
from phonebuddy.world import World
from phonebuddy.world.environment import start
from phonebuddy.world.session import Draft

APP = """
version: 1
id: pad
name: Pad
pages:
  form: {title: Form, body: [Hello, {field: Note, name: note}]}
"""


def test_typing_keys_and_pastes_are_logged_and_outlast_the_page_and_a_fork(tmp_path):
    (tmp_path / "pad.yaml").write_text(APP)
    world = World.load(["notes"], tmp_path)
    phone = start(world, world.suite.tasks("train", [0])[0])

    def touch(label, how="click"):
        phone.act(Action(how, (resolve(phone.observe(), Target(label=label)).centre,)))

    phone.act(Action("open_app", text="Pad"))
    phone.act(Action("type", text="into no field"))
    touch("Hello", "long_press")
    touch("Copy")
    touch("Note", "long_press")
    touch("Paste")
    phone.act(Action("click", ((500, 800),)))  # a key
    twin = phone.fork()
    phone.act(Action("type"))
    phone.act(Action("close_app", text="Pad"))
    twin.act(Action("type", text="other"))
    pasted, keyed, erased = phone.drafts()
    assert (pasted, erased.text) == (Draft("pad", "form", "note", "Hello"), "")
    assert keyed.text[:-1] == "Hello"
    assert [draft.text for draft in twin.drafts()] == ["Hello", keyed.text, "other"]
