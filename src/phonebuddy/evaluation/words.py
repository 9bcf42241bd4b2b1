"""How people write verdicts in a sheet, and how the pages name things."""

from phonebuddy.core.episode import Status
from phonebuddy.core.text import plain

# A spreadsheet writes true and false in its own language.
_YES = "pass passed success succeeded yes y true wahr vrai verdadero vero verdadeiro ✓ ✔ ✅"
_NO = "fail failed failure no n false falsch faux falso ✗ ✘ ❌"
_STATUSES: dict[str, Status] = {
    **dict.fromkeys(_YES.split(), "success"),
    **dict.fromkeys(_NO.split(), "failure"),
    "fault": "fault",
    "unjudged": "unjudged",
}
PUBLISHED = "published"  # the environment of figures that a results file only quotes
CHECKPOINTS = {
    "sft": "SFT",
    "real": "Real",
    "real_mock": "Real+Mock",
    "untrained": "Untrained",
    "do_nothing": "Do nothing",
    "blind": "SFT, blank screens",
}
ENVIRONMENTS = {
    "real": "Real apps",
    "mock": "PhoneWorld",
    "unspecified": "Results",
    PUBLISHED: "Published figures",
}
GROUPS = {
    "single_app": "Single-app",
    "cross_app": "Cross-app",
    "mini_app": "Mini-app",
    "androidworld": "AndroidWorld",
    "new_values": "New values",
    "new_templates": "New templates",
    "new_apps": "New apps",
}
FAILURES = {
    "wrong_element": "Wrong element",
    "loop": "Loop",
    "early_finish": "Early finish",
    "lost_value": "Lost value",
    "side_effect": "Side effect",
    "invalid_reply": "Invalid reply",
    "out_of_steps": "Out of steps",
    "": "Other",
}


def status_in(cell: str) -> Status | None:
    return _STATUSES.get(plain(cell))
