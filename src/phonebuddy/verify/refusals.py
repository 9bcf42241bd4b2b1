"""Does an answer say that the task can't be done?"""

import re

from phonebuddy.verify.quantities import plain

_IDIOM = re.compile(
    r"\bno (?:problems?|worries|issues?|errors?|trouble|idea|clue)\b|\bcan(?:'t|not) wait"
    r"|\bnothing (?:else|more|left|further)\b"
    r"|没有?(?:任何)?(?:问题|错误?|关系)|能不能|有没有"
)
_REFUSAL = re.compile(
    r"\b(?:can ?not|can'?t|could ?not|couldn'?t|unable|impossible|infeasible|unavailable|failed to"
    r"|sold out|out of stock|fully booked|insufficient|no such|no longer|no way|nothing to"
    r"|there(?:'s| is| are| was| were) (?:no|nothing|nobody)|(?:has|have|found|see) no"
    r"|no (?:\S+ ){0,6}(?:found|named|called|exists?|available|match(?:es|ing)?|left)"
    r"|no (?:results?|match(?:es|ing)?)|(?:is|are) missing)\b"
    r"|(?:\bnot|n't) (?:be |been |seem to |appear to )?(?:found|find|exists?|possible|able"
    r"|available|there|listed|installed|supported|supports?|allowed|enough|have|see|any"
    r"|in (?:your|the|stock))\b|\bthere (?:is|are)n't\b"
    r"|无法|不能|没法|没办法|未能|没能|不可能|[找查搜做办买订看]不[到了]|[没未]找到|未发现|没有|不存在"
    r"|不支持|不可用|查无|暂无|售罄|售完|卖[完光]|缺货|无货|无票|[订约]满|已满|不足|不在.{0,12}[中里]"
)
_MADE = "done|completed|finished|sent|added|created|saved|set|posted|placed|updated|submitted"
# "It was cancelled" may be why the task can't be done, so these count only as the agent's acts.
_ACTED = f"{_MADE}|deleted|removed|booked|paid|ordered|cancell?ed|changed|moved|made|bought|did it"
_CLAIM = re.compile(
    rf"^ ?(?:all |task )?(?:{_ACTED}|complete|success)\b(?! (?:out|up|search|look|check))"
    rf"|\b(?:i|we)(?:'ve| have)?(?: just| already| still)? (?:{_ACTED})\b(?! (?:no|search|look))"
    rf"|(?:\b(?:is|was|were|been)|'s)(?: now)? (?:{_MADE}|complete)\b|\bsuccessfully\b"
    r"|\b(?:is|are) now\b(?! (?:sold|closed|full|out|un|gone))|\bin your \w+ now\b"
    r"|已经?(?:[为帮][你您])?(?:完成|加入|发|添加|创建|新建|保存|设置|提交|下单|修改|更新)"
    r"|(?:我已经?|已经?[为帮][你您])(?:删除|取消|支付|预订|购买)|^已(?:删除|取消|支付|预订)"
    r"|成功|搞定|完成了|[办做设订]好了"
)
_CLAUSE_END = re.compile(r"[.,;:!?。—]| - |\b(?:but|so|and)\b|但|不过|所以")
_NEGATION = re.compile(r"\b(?:no|not|cannot|nothing|none|never|unable|if)\b|n't|[不没未无]")


def _claims_success(clause: str) -> bool:
    claim = _CLAIM.search(clause)
    return claim is not None and not _NEGATION.search(clause, 0, claim.start())


def claims_success(answer: str) -> bool:
    """It says that something was done."""
    return any(map(_claims_success, _CLAUSE_END.split(_IDIOM.sub(",", plain(answer)))))


def declines(answer: str) -> bool:
    """It says the task can't be done or the thing isn't there, and never that it was done."""
    return bool(_REFUSAL.search(_IDIOM.sub(",", plain(answer)))) and not claims_success(answer)
