import json

import pytest

from phonebuddy.cli.main import main
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.episodes.traces import importing

WAIT = {"action": {"name": "wait"}}


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rows = [{"goal": "A", "steps": [WAIT, {"action": {"name": "fly"}}]}]
    rows += [{"goal": "B", "split": "test", "steps": [WAIT]}]
    (tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, rows)))
    return tmp_path


def test_importing_again_or_by_way_of_an_export_adds_nothing(source, capsys):
    def run(*words):
        assert main([*words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    first = run("import", "mine.jsonl", "--out", "store")
    assert [first[key] for key in ("episodes", "steps", "skipped", "added")] == [2, 2, 1, 2]
    assert run("import", "mine.jsonl", "--out", "store") == first | {"added": 0}
    for form in ("jsonl", "sharegpt"):
        assert run("export", "store", "--out", form, "--format", form)["episodes"] == 2
        assert run("import", form, "--out", "store")["added"] == 0
    assert len(list(EpisodeStore(source / "store"))) == 2


def test_the_summary_names_what_was_skipped_and_what_is_for_testing(source, capsys):
    assert main(["import", "mine.jsonl", "--out", "store"]) == 0
    said = capsys.readouterr().out
    assert "no action matches 'fly': 1, first at mine.jsonl:1, step 2" in said
    assert "1 are from a test or validation split" in said


def test_a_large_import_is_stored_in_batches(source, monkeypatch):
    monkeypatch.setattr(importing, "SHARD_BYTES", 1)
    assert main(["import", "mine.jsonl", "--out", "store"]) == 0
    assert len(list(source.glob("store/episodes-*"))) == 2


@pytest.mark.parametrize(
    ("command", "content", "said"),
    [
        ("import nothing --out store", "", "no such file"),
        ("import a.json --out store", '{"a": 1}', "no recording in a known format"),
        ("import a.json --out store", '{"a": ', "not valid JSON, at a.json:1"),
        ("import a.zip --out store", "PK", "Unpack the archive"),
        ("import a.json --out store", '{"steps": [{"action": {"name": "x"}}]}', "no usable step"),
        (
            "import a.json --out store",
            '{"steps": [{"action": {"name": "type", "arguments": {"text": null}}}]}',
            "a field is missing",
        ),
        ("import mine.jsonl --out a.json", "", "a.json can't be written"),
        ("export nothing --out store", "", "holds no episode"),
    ],
)
def test_bad_input_is_refused_and_makes_nothing(source, capsys, command, content, said):
    for name in ("a.json", "a.zip"):
        (source / name).write_text(content)
    assert main(command.split()) == 2
    assert said in capsys.readouterr().err
    assert {path.name for path in source.iterdir()} == {"a.json", "a.zip", "mine.jsonl"}
