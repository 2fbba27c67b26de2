"""What can be typed at a preview: 「确认」, 「取消」, 「删 3 5」, 「3 改 erode 侵蚀」."""

import re

from vocab_owl.core.text import chinese_number, simplified
from vocab_owl.core.trainer.library.drafts import Corrections

CONFIRM = ("确认", "确认保存", "保存", "确定")
SHELVE = ("存成词书",)
CANCEL = ("取消", "不存了")
_DROP = re.compile(r"(?:删除|删掉|删|去掉)\s*第?\s*(\d[\d\s,，、和个条~到至-]{0,200})[。!！]?")
_ORDINAL = re.compile(r"(?<=第)[一二三四五六七八九十]{1,3}(?=[个条](?:改|$))")
_SPAN = re.compile(r"(\d+)(?:\s*[-~到至]\s*(\d{1,5}))?")
_EDIT = re.compile(
    r"(?:把?\s*第?\s*(\d{1,6})\s*[个条.]?\s*(?:改[成为]?|(?=本字|词性))|改\s*(\d{1,6}))[\s:：]*(\S.*)"
)


def parse(text: str) -> Corrections | None:
    """None unless every line is a correction."""
    found = Corrections()
    for line in filter(None, map(str.strip, text.splitlines())):
        line = _ORDINAL.sub(lambda match: str(chinese_number(match[0])), line)
        if drop := _DROP.fullmatch(simplified(line)):
            for first, last in _SPAN.findall(drop[1]):
                found.dropped.update(range(int(first), max(int(first), int(last or first)) + 1))
        elif edit := _EDIT.fullmatch(line):
            found.edits.append((int(edit[1] or edit[2]), edit[3]))
        else:
            return None
    return found if found.numbers else None
