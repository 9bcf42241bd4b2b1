"""Replaces email addresses, phone numbers and card numbers in recordings."""

import re
from dataclasses import replace

from phonebuddy.core.episode import Episode, Step
from phonebuddy.core.screen import Element, Screen

_HOST = r"[\w-]{1,63}(?:\.[A-Za-z0-9-]{1,63}){1,6}"
_GAP = r"[^\S\n]|[()./\u2010-\u2015-]"  # between a number's digits
_PERSONAL = re.compile(
    # Chinese has no spaces, so an address in it starts at its first Latin letter, if it has one.
    rf"(?P<email>(?:[^\W\u3400-\u9fff]|[.%+*'-]){{1,64}}@{_HOST}|[\u3400-\u9fff]{{1,8}}@{_HOST})"
    r"|(?P<date>(?<!\d)(?:\d{4}[-./]\d\d?[-./]\d\d?|\d\d?[-./]\d\d?[-./]\d{4}|\d\d?:\d\d(?::\d\d)?"
    r"|(?:19|20)\d\d ?[-–] ?(?:19|20)\d\d|\d+\.\d\d ?[-–] ?\d+\.\d\d)(?![\d]|[-.]\d))"
    r"|(?P<ending>(?<![*•·xX])[*•·xX]{2,16}(?:[ -][*•·xX]{2,6}){0,3} ?\d{4}(?!\d))"
    rf"|(?P<digits>(?<![\d$¥€£])\+?\(?\d(?:(?:{_GAP}){{0,3}}\d){{6,18}}(?!\d))"
)
_AMOUNT = re.compile(r"\d+\.\d\d?")
_CARD_DIGITS = 13


class Scrubber:
    """A value gets the same stand-in everywhere, so what was typed can still be followed.

    Stand-ins are numbered as they are met, and so say nothing of what they replace.
    """

    def __init__(self) -> None:
        self._stand_ins: dict[str, int] = {}
        self._changed: set[str] = set()

    def hides(self, element: Element) -> bool:
        """Whether the pixels of this scrubbed element show something that was replaced."""
        return element.label in self._changed or element.value in self._changed

    def text(self, text: str) -> str:
        if (new := _PERSONAL.sub(self._stand_in, text)) != text:
            self._changed.add(new)
        return new

    def _stand_in(self, found: re.Match[str]) -> str:
        if found["date"] or _AMOUNT.fullmatch(found[0]):
            return found[0]
        digits = "".join(filter(str.isdigit, found[0]))
        key = found[0].casefold() if found["email"] else digits
        number = self._stand_ins.setdefault(key, len(self._stand_ins) + 1)
        if found["email"]:
            return f"person{number}@example.org"
        if found["ending"]:
            return f"{found[0][:-4]}{number:04}"
        return f"0000 0000 0000 {number:04}" if len(digits) > _CARD_DIGITS else f"555-{number:04}"

    def episode(self, episode: Episode) -> Episode:
        return replace(
            episode, goal=self.text(episode.goal), steps=tuple(map(self._step, episode.steps))
        )

    def _step(self, step: Step) -> Step:
        elements = (
            replace(e, label=self.text(e.label), value=self.text(e.value))
            for e in step.screen.elements
        )
        action = step.decision.action
        if action and action.name in ("type", "finish", "output"):
            action = replace(action, text=self.text(action.text))
        decision = replace(step.decision, action=action, thought=self.text(step.decision.thought))
        return Step(Screen(step.screen.app, tuple(elements)), decision, step.image)
