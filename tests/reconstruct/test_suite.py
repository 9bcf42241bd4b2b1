import pytest

from phonebuddy.reconstruct.suite import renamed_in

NAMES = {"Mail": "Post", "Post": "Blog", "City Mail": "City Mail", "邮件": "信使", "box": "Crate"}


@pytest.mark.parametrize(
    ("goal", "renamed"),
    [
        ("In Mail, open the Mailbox page.", "In Post, open the Mailbox page."),
        ('In Mail, open "New Mail".', 'In Post, open "New Mail".'),
        ("In Mail, open 'New Mail'.", "In Post, open 'New Mail'."),
        ("Copy {a}'s note to Mail's drafts'", "Copy {a}'s note to Post's drafts'"),
        ("In box, open {box} and {box.name}.", "In Crate, open {box} and {box.name}."),
        ("From Mail to Post and City Mail.", "From Post to Blog and City Mail."),
        ("在Mail里打开Mailbox", "在Post里打开Mailbox"),
        ("在邮件里打开“新邮件”和「旧邮件」", "在信使里打开“新邮件”和「旧邮件」"),
        ("在邮件里打开邮件箱", "在信使里打开邮件箱"),
    ],
)
def test_only_an_apps_own_name_is_renamed_in_a_goal(goal, renamed):
    assert renamed_in(goal, NAMES, ["邮件箱", "Mail"]) == renamed
