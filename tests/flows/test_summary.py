import shutil
from html import unescape

from markdown_it import MarkdownIt

from phonebuddy.operations import summary


def test_the_comparison_has_intervals_and_counts_and_names_stay_text(workspace):
    shutil.copy(workspace / "scores.csv", workspace / "results.csv")
    section = summary.comparison(workspace)
    html = MarkdownIt("commonmark").enable("table").render(section.markdown)
    assert "<td>&lt;b&gt;[a](b)|*c*</td>\n<td>25.0% (" in html
    assert html.count("n=40)") == 8
    assert not any(tag in html for tag in ("<b>", "<a ", "<em>"))
    assert section.sentence.partition(": ")[2] in unescape(html)


def test_another_workspaces_runs_are_not_linked_to_this_mlflow(workspace, checkpoint, monkeypatch):
    monkeypatch.chdir(workspace)
    monkeypatch.setenv(summary.MLFLOW_VARIABLE, "http://127.0.0.1:5000")
    assert "start `phonebuddy ui` in that workspace" in summary.mlflow(served=False).markdown
