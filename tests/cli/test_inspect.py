import json

import pytest

from phonebuddy.cli.main import main


@pytest.fixture
def dump(tmp_path):
    path = tmp_path / "window_dump.xml"
    path.write_text(
        '<hierarchy><node package="app" bounds="[0,0][500,1000]">'
        '<node text="Save" clickable="true" bounds="[50,400][250,500]"/></node></hierarchy>'
    )
    return str(path)


def test_a_screen_is_listed_as_json(dump, capsys):
    assert main(["inspect", "screen", dump, "--json"]) == 0
    (element,) = json.loads(capsys.readouterr().out)["elements"]
    assert (element["label"], element["role"]) == ("Save", "button")
    assert element["bounds"] == [100, 400, 500, 500]


def test_a_screen_is_shown_as_a_prompt_has_it(dump, capsys):
    assert main(["inspect", "screen", dump]) == 0
    assert capsys.readouterr().out.endswith("In a prompt:\napp: Save\n")


def test_a_file_that_cannot_be_read_is_refused(tmp_path, capsys):
    assert main(["inspect", "screen", str(tmp_path / "gone.xml"), "--json"]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert "gone.xml: can't be read" in error


CALL = '<think>Café</think>\n<tool_call>{"name": "click", "arguments": {"points": [54, 60]}}\n'


@pytest.mark.parametrize(
    ("text", "flags", "points"),
    [
        (CALL, [], [[54, 60]]),
        ("note a < b\ntap (54, 60)\n", [], [[54, 60]]),
        ("```\ntap (54, 60)\n```", [], [[54, 60]]),
        (CALL, ["--format", "pixels.yaml", "--size", "540x1200"], [[100, 50]]),
        (CALL[:-8], [], None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_reply_is_shown_as_it_is_read(
    tmp_path, monkeypatch, capsys, text, flags, points, encoding
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pixels.yaml").write_text("{dialect: json, observation: both, coordinates: pixels}")
    (tmp_path / "reply.txt").write_text(text, encoding, newline="\r\n")
    assert main(["inspect", "reply", "reply.txt", "--json", *flags]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found["action"] == (points and {"name": "click", "arguments": {"points": points}})
    assert bool(found["error"]) == (points is None)
