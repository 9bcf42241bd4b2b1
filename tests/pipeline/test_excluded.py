import runpy

import pytest
from recorded import episode, ids

from phonebuddy.core.errors import InputError
from phonebuddy.core.files import read_yaml
from phonebuddy.episodes.store import EpisodeStore
from phonebuddy.pipeline import excluded, paths, rebuilding
from phonebuddy.pipeline.preflight import read_params


def test_listed_episodes_stay_out_of_the_dataset_and_a_wrong_id_is_named(workspace, edit, capsys):
    edit(workspace, {"dataset.sources": ["real", "mock", "imported"]})
    for folder, kind in (
        (paths.COLLECTED, "real"),
        (paths.ROLLOUTS, "mock"),
        (paths.IMPORTED / "mine", "theirs"),
    ):
        EpisodeStore(folder).append([episode(f"good-{kind}"), episode(f"bad-{kind}")])
    paths.EXCLUDED.write_text(
        "Episode;Reason\r\nbad-real;a lucky tap\r\n BAD-MOCK \r\n'bad-theirs\r\n"
        "typo\r\ngone;purged\r\n"
    )
    runpy.run_path("tasks/dataset.py")["main"](read_params())
    assert ids(paths.DATASET) == ["good-real", "good-mock", "good-theirs"]
    (warning,) = [line for line in capsys.readouterr().err.splitlines() if "excluded" in line]
    assert "excluded.csv:5" in warning
    assert "'typo'" in warning


def test_no_app_is_built_from_a_listed_demonstration_or_exploration(workspace, monkeypatch):
    walk = {"template": "explore.Money", "status": "unjudged"}
    EpisodeStore(paths.COLLECTED).append(
        [episode("a"), episode("b"), episode("c", **walk), episode("d", **walk)]
    )
    paths.EXCLUDED.write_text("episode\nb\nc\n")

    def stop(episodes, *others, **options):
        raise LookupError(" ".join(one.id for one in episodes))

    monkeypatch.setattr(rebuilding, "reconstruct", stop)
    with pytest.raises(LookupError, match=r"^a d$"):
        runpy.run_path("tasks/reconstruct.py")["main"](read_params())


def test_a_new_workspace_has_the_list_and_dvc_watches_it(workspace):
    stages = read_yaml(workspace / "dvc.yaml")["stages"]
    assert paths.EXCLUDED.is_file()
    assert all(str(paths.EXCLUDED) in stages[name]["deps"] for name in ("dataset", "reconstruct"))


@pytest.mark.parametrize(
    ("text", "message"), [("abc\n", "no header"), ("episode,reason\n,why\n", "csv:2: no episode")]
)
def test_a_list_that_cant_be_meant_is_refused(workspace, text, message):
    paths.EXCLUDED.write_text(text)
    with pytest.raises(InputError, match=message):
        excluded.ids()
