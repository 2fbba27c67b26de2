"""How the checker's findings are worded, in the chat and on the command line."""

from collections import Counter
from collections.abc import Sequence

from vocab_owl.bot.conversation.replies import Style, bold, lines, paragraphs
from vocab_owl.core.text import fold
from vocab_owl.core.writing.checker import Report
from vocab_owl.core.writing.faults import Fault, FaultKind

MAX_OPEN_FAULTS = 10  # the rest are folded
MAX_FAULTS = 40
MAX_USED = 12
SCOPE = "只查用词，不判语法，也不估分。"

_KIND_NAMES = {
    FaultKind.SPELLING: "拼写",
    FaultKind.PLURAL: "复数",
    FaultKind.UNCOUNTABLE: "可数与否",
    FaultKind.WORD_CLASS: "词性、词形",
    FaultKind.WORD_CHOICE: "用词",
    FaultKind.COLLOCATION: "搭配",
    FaultKind.PREPOSITION: "介词",
}


def whole_report(report: Report, writing: str) -> str:
    faults = fault_lines(report.faults, writing)
    unshown = len(faults[MAX_FAULTS:])
    overused = [
        f"{bold(each.word)} ×{each.count}：{', '.join(each.alternatives)}" for each in report.overused
    ]
    used = ", ".join(report.used[:MAX_USED]) + (
        f" 等 {len(report.used)} 个" if report.used[MAX_USED:] else ""
    )
    return paragraphs(
        lines(
            f"挑出 {len(faults)} 处：" if faults else "没挑出用词的毛病。我只认得常见的错。",
            *faults[:MAX_OPEN_FAULTS],
            Style.FOLDED.around(lines(*faults[MAX_OPEN_FAULTS:MAX_FAULTS])),
            f"还有 {unshown} 处，改完再发一遍。" if unshown else "",
        ),
        lines("用得太勤，换着来：", *overused) if overused else "",
        f"学过的词用上了：{used}" if used else "",
        SCOPE,
    )


def fault_lines(faults: Sequence[Fault], writing: str) -> list[str]:
    """A fault that recurs has one line."""
    times = Counter(fold(fault.text + fault.suggestion) for fault in faults)
    return [
        _fault_line(fault, writing, count)
        for fault in faults
        if (count := times.pop(fold(fault.text + fault.suggestion), 0))
    ]


def _fault_line(fault: Fault, writing: str, count: int) -> str:
    written = " ".join(fault.text.split())
    # A lone word that is wrong only where it stands is hard to find without its neighbours.
    if " " not in written and fault.kind not in (FaultKind.SPELLING, FaultKind.PLURAL, FaultKind.UNCOUNTABLE):
        before, after = fault.sentence_around(writing)
        left, right = "".join(f"{word} " for word in before.split()[-1:]), " ".join(after.split(" ")[:2])
    else:
        left = right = ""
    label = _KIND_NAMES[fault.kind] + (f"，{count} 次" if count > 1 else "")
    return f"· {left}{written}{right} → {left}{bold(fault.suggestion)}{right}（{label}）"
