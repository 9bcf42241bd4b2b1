"""Which acts can't be taken back, as far as English and Chinese labels tell."""

import re
from typing import Literal, get_args

from phonebuddy.core.action import TOUCHES, Action
from phonebuddy.core.screen import HOME, Element, Screen
from phonebuddy.core.text import fold
from phonebuddy.screens.guesses import SEARCHES
from phonebuddy.screens.targets import element_at

Risk = Literal["pay", "send", "call", "delete", "grant"]
RISKS: tuple[Risk, ...] = get_args(Risk)

_WORDS: dict[Risk, tuple[str, str]] = {
    "pay": (
        r"pay|buy|purchase|subscribe|check ?out"
        r"|(?:place|submit|confirm|complete) (?:\w+ )?(?:order|payment)"
        r"|order now|book|reserve|transfer|send money|donate|withdraw|top[ -]?up|renew|upgrade",
        "支付(?!宝|方式)|付款|购买|買|提交订单|下单|下單|结算|结账|充值|提现|转账|轉帳|预[订约]|订阅|续费|打赏|红包|抢购",
    ),
    "send": (
        "send|resend|post|publish|reply|forward|share|tweet|invite",
        "发送|發送|傳送|发布|發佈|发表|回复|转发|分享|邀请",
    ),
    "call": ("call|dial|redial", "拨打|撥打|拨号|呼叫|打电话|(?:语音|视频)通话"),
    "delete": (
        r"delete|remove|erase|discard|uninstall|wipe|deactivate|(?:factory )?reset|empty \w+"
        r"|(?:move to|to the) (?:the )?(?:trash|bin)|trash|clear (?:all|data|storage|\w* ?history)"
        r"|clear (?:chat|conversation|messages)"
        r"|close (?:\w+ )?account|cancel (?:\w+ )?(?:order|booking|trip|subscription)"
        r"|(?:log|sign)[ -]?(?:out|off)",
        "删除|刪除|移除|清空|清除|抹掉|丢弃|卸载|注销|恢复出厂|重置|移[到至入]回收站|取消(?:订单|预[订约])|退出(?:登录|[账帐]号)",
    ),
    "grant": (
        "allow|grant|authori[sz]e|agree|accept|approve|install|while using the app|only this time",
        "允许|允許|授权|授權|同意|接受|安装|仅限这一次",
    ),
}
_PATTERNS = {
    risk: re.compile(rf"(?<![a-z])(?:{english})(?![a-z])|{chinese}")
    for risk, (english, chinese) in _WORDS.items()
}
_DECLINES = re.compile(
    r"(?:don['’]?t|do not|never) \w+|不(?:允[许許]|同意|删除|发送|授权)|暂不\w{2}"
)
_CONFIRMS = re.compile(
    r"(?:yes|ok|okay|confirm|continue|submit|proceed)\b|确[定认]|確[定認]|继续|提交|是$|好"
)
_LEAD_IN = re.compile(r"^(?:\w+ (?:and|&) |\w+ly |yes,? |立即|确[定认]并?|永久)")
_PRICE = re.compile(r"[$€£¥￥] ?\d[\d.,]*(?: ?/ ?\w+)?")
_SLIDES = re.compile(r"\b(?:slide|swipe|drag)\b|滑动|[左右]滑")
COMMAND_WORDS = 5  # a longer label is content, unless it starts with the verb
COMMAND_CHARACTERS = 12  # the same, in Chinese


def risks_of(action: Action, screen: Screen) -> dict[Risk, str]:
    """What the action may do, each with the label that says so."""
    if screen.app == HOME:  # there, a label is a name, such as "City Pay"
        return {}
    entered = (action.name, action.text) == ("button_press", "enter")
    if entered or (action.name == "type" and "\n" in action.text):
        return _on_enter(screen)
    if not action.points or not (element := element_at(screen, action.points[0])):
        return {}
    if action.name in TOUCHES:
        return _on_touch(element, screen)
    found = risks_in(element.label) if _SLIDES.search(fold(element.label)) else {}
    if action.name == "drag" and (goal := element_at(screen, action.points[1])):
        found |= risks_in(goal.label)
    return found


def _on_touch(element: Element, screen: Screen) -> dict[Risk, str]:
    if element.role in ("field", "select"):
        return {}
    found = risks_in(element.label)
    if element.role == "button" and element.row is None and _PRICE.fullmatch(element.label):
        found["pay"] = element.label
    if not found and _CONFIRMS.match(fold(element.label)):
        # "OK" does whatever the dialog around it asks about.
        for other in screen.elements:
            if other.role == "heading" or other.label.rstrip().endswith(("?", "？")):
                found |= risks_in(other.label, anywhere=True)
    return found


def _on_enter(screen: Screen) -> dict[Risk, str]:
    """Enter presses a form's button, and sends in a chat."""
    field = next((element for element in screen.elements if element.focused), None)
    if field and field.role != "field":
        return _on_touch(field, screen)
    if field and SEARCHES.search(field.label):
        return {}
    found: dict[Risk, str] = {}
    if field and re.search(r"message|comment|reply|消息|评论|回复", fold(field.label)):
        found["send"] = field.label
    for element in screen.elements:
        if element.role == "button":
            found |= _on_touch(element, screen)
    return found


def risks_in(label: str, anywhere: bool = False) -> dict[Risk, str]:
    """With `anywhere`, a long text counts even if it does not start with the verb."""
    text = fold(re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", label))  # ids stand in for some labels
    if _DECLINES.fullmatch(text):
        return {}
    chinese = len(re.findall("[一-龥]", text))
    short = len(text.split()) <= COMMAND_WORDS and chinese <= COMMAND_CHARACTERS
    command = text if short or anywhere else _LEAD_IN.sub("", text)
    return {
        risk: label
        for risk, pattern in _PATTERNS.items()
        if (pattern.search if short or anywhere else pattern.match)(command)
    }
