import subprocess
import sys

import pytest

from phonebuddy.cli.main import main, parser
from phonebuddy.cli.policies import policy_from
from phonebuddy.core.errors import InputError


def test_help_loads_no_heavy_library():
    code = (
        "import contextlib, sys; from phonebuddy.cli.main import main\n"
        "with contextlib.suppress(SystemExit): main(['--help'])\n"
        "heavy = {'torch', 'mlflow', 'prefect', 'great_expectations', 'pandas'}\n"
        "sys.exit(', '.join(heavy & set(sys.modules)) or 0)"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert "reconstruct" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["run", "Add Ann"], "isn't trained yet"),
        (["run", " "], "the goal should have"),
        (["run", "Add Ann", "--max-steps", "0"], "--max-steps"),
        (["run", "Add Ann", "--out", "params.yaml"], ".png"),
        (["init", "."], "not empty"),
        (["init", "params.yaml"], "can't be made"),
    ],
)
def test_a_refusal_names_its_cause_and_exits_with_2(
    tmp_path, monkeypatch, capsys, arguments, message
):
    monkeypatch.chdir(tmp_path)
    assert main(["init", "."]) == 0
    assert main(arguments) == 2
    assert message in capsys.readouterr().err


def test_outside_a_workspace_the_remedy_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert main(["setup"]) == 2
    assert "phonebuddy init" in capsys.readouterr().err


def test_a_goal_that_names_a_mock_app_is_worked_in_phoneworld(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    main(["init", "."])
    assert main(["run", "In Kith, delete Ann", "--checkpoint", "tiny", "--json"]) == 0
    assert '"phone": "world"' in capsys.readouterr().out
    assert (tmp_path / "reports/run.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("flag", "value", "message"),
    [("--reply-tokens", "0", "1 or more"), ("--timeout", "5", "--timeout goes with --model")],
)
def test_a_flag_that_a_checkpoint_cannot_take_is_refused(flag, value, message):
    args = parser().parse_args(["run", "Look", "--checkpoint", "tiny", flag, value])
    with pytest.raises(InputError, match=message), policy_from(args, None):
        pass
