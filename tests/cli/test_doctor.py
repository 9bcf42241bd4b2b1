import json

import pytest

from phonebuddy.cli.main import main


@pytest.fixture(autouse=True)
def outside_a_workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.servers
def test_a_sound_phone_passes_and_is_left_as_it_was(stand_in, capsys):
    handset, other = stand_in.phones.values()
    assert main(["doctor", "--android", handset.serial, "--json"]) == 0
    (phone,) = json.loads(capsys.readouterr().out)["phones"]
    assert (len(phone["checks"]), phone["battery"]) == (10, {"percent": 80, "celsius": 30.5})
    before, after = handset.phone.states()
    assert before == after
    assert {(action.name, action.text) for action in handset.actions} == {
        ("open_app", "com.android.settings"),
        ("close_app", "Settings"),
        ("scroll", ""),
        ("button_press", "back"),
        ("button_press", "home"),
    }
    assert (handset.phone.place(), other.commands) == (None, [])


@pytest.mark.servers
def test_each_phone_of_a_server_gets_its_own_remedy(stand_in, capsys):
    one, other = stand_in.phones.values()
    one.locked, other.secure = True, "black"
    assert main(["doctor", "--android", "--server", stand_in.url]) == 1
    first, second = capsys.readouterr().out.split(other.serial)
    assert "FAILED  starts on the home screen: the phone is locked. Unlock it" in first
    assert "FAILED  takes a screenshot: the screen can't be captured. Allow" in second


@pytest.mark.servers
def test_with_no_phone_it_says_how_to_attach_one(stand_in, capsys):
    for handset in stand_in.phones.values():
        handset.state = ""
    assert main(["doctor", "--android"]) == 1
    assert "no phone is attached. Plug it in" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--server", "http://127.0.0.1:1"], "Add --android"),
        (["--android", "--server", "lab"], "should be like http://"),
    ],
)
def test_bad_input_is_refused(capsys, arguments, message):
    assert main(["doctor", *arguments]) == 2
    assert message in capsys.readouterr().err
