import signal

from phonebuddy.cli import ui
from phonebuddy.cli.main import main
from phonebuddy.core.errors import Fault


def test_a_server_that_stops_is_broken_equipment(tmp_path, monkeypatch, capsys):
    def stopping(*_, **__):
        raise Fault("Prefect stopped")

    (tmp_path / "flows").mkdir()
    for name in ("dvc.yaml", ui.FLOW):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(ui, "_serve", stopping)
    monkeypatch.setattr(ui, "_port", lambda *_, **__: 1)
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    assert main(["ui"]) == 3
    assert "Prefect stopped" in capsys.readouterr().err
