import json
import shlex
from pathlib import Path
from random import Random
from urllib.parse import parse_qs, urlsplit

import pytest

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import load
from phonebuddy.harness.equipment import Equipment
from phonebuddy.harness.file import HarnessFile

LINK = {"app": "Maps", "link": "https://maps.example/?q={place}", "takes": {"place": "text"}}


def read(tmp_path, **keys):
    (path := tmp_path / "harness.yaml").write_text(json.dumps({"version": 1} | keys))
    return Equipment(path).file


@pytest.mark.parametrize(
    ("command", "words"),
    [
        ({"shell": "ls"}, "shell"),
        ({}, "give a `link`"),
        (LINK | {"app": ""}, "name the `app`"),
        (LINK | {"link": "{place}"}, "fixed scheme and host"),
        (LINK | {"link": "https://{place}/"}, "fixed scheme and host"),
        (LINK | {"link": "https://maps.example{place}"}, "fixed scheme and host"),
        (LINK | {"link": "https:{place}"}, "fixed scheme and host"),
        (LINK | {"link": "HTTP:/{place}"}, "fixed scheme and host"),
        (LINK | {"link": "https:///{place}"}, "fixed scheme and host"),
        (LINK | {"link": "geo:{plaice}"}, "should be both in `takes`"),
        (LINK | {"says": ["Show the map"]}, "lacks the argument {place}"),
        (LINK | {"says": ["{place}"]}, "words of its own"),
        (LINK | {"intent": "a; b"}, "intent"),
        ({"setting": "wifi"}, "a setting has `takes"),
        ({"setting": "adb_enabled"}, "wifi"),
    ],
)
def test_a_mistaken_command_is_refused_by_file_and_cause(tmp_path, command, words):
    with pytest.raises(InputError, match=r"harness\.yaml:1") as refusal:
        read(tmp_path, commands={"map": command})
    assert words in str(refusal.value)


def test_a_server_is_a_list_of_words_and_a_newer_file_is_refused(tmp_path):
    with pytest.raises(InputError, match="run"):
        read(tmp_path, servers={"a": {"run": "python a.py", "tools": {"b": {}}}})
    with pytest.raises(InputError, match="Upgrade"):
        read(tmp_path, version=2)


def test_any_argument_stays_one_value_in_a_link_and_in_the_phones_shell(tmp_path):
    command = read(tmp_path, commands={"map": LINK | {"extras": {"note": "{place}"}}}).commands[
        "map"
    ]
    rng = Random(0)
    for _ in range(300):
        text = "".join(rng.choices("a '\"`$();&|<>#?/=%\\{}é好*", k=rng.randint(1, 12)))
        sent = command.made({"place": text}).arguments("org.example.maps")
        (uri,) = shlex.split(sent["uri"])
        assert parse_qs(urlsplit(uri).query) == {"q": [text]}
        assert shlex.split(sent["extras"][0][2]) == [text]


def test_a_file_of_version_1_still_opens():
    file = load(Path(__file__).parents[1] / "formats/v1/harness.yaml", HarnessFile)
    assert file.commands["map"].made({"place": "St Ives"}).uri == "geo:0,0?q=St%20Ives"
    assert file.servers["depot"].tools["track"].effect == "none"
