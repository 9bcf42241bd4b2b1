from pathlib import Path

from phonebuddy.cli.main import main
from phonebuddy.pipeline.workspace import create


def test_a_trace_replaces_an_earlier_trace_and_no_other_file(
    tmp_path, monkeypatch, chat_server, capsys
):
    create(tmp_path / "work", "smoke")
    monkeypatch.chdir(tmp_path / "work")
    model = "--model", "m", "--url", chat_server(lambda request: "finish").url
    command = ["run", "Tidy up Jot.", "--harness", "world", *model, "--out", "mine.png"]
    assert [main(command), main(command)] == [0, 0]
    Path("mine.json").write_text('{"mine": 1}')
    assert main(command) == 2
    assert "would replace mine.json" in capsys.readouterr().err
    assert Path("mine.json").read_text() == '{"mine": 1}'
