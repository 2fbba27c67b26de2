"""What can be typed at a preview: 「确认」, 「取消」, 「删 3 5」, 「3 改 erode 侵蚀」, 「全部改成德语」."""

import re

from vocab_owl.core.capture.editing import is_label
from vocab_owl.core.capture.revising import Corrections
from vocab_owl.core.errors import OwlError
from vocab_owl.core.text import chinese_number, simplified

CONFIRM = ("确认", "确认保存", "保存", "确定", "存", "存起来", "存下来", "都存")
SHELVE = ("存成词书",)
CANCEL = ("取消", "不存了")
MISREAD = ("读得不对", "读的不对", "读错了", "识别错了", "识别得不对", "识别的不对")
SWAPPED = "(?:两?列|单词[和跟与]?(?:释义|意思)|中英文)[搞弄读]?[反错]了?"
DROP_DOUBTFUL = ("删掉拿不准的", "删除拿不准的", "删拿不准的", "去掉拿不准的")
MAX_LABELS = 10  # in one message, since each may change 50,000 entries

_MAX_BATCH_LENGTH = 250  # characters in a line of numbers; a pasted passage is not worth converting
_DROP = re.compile(r"(?:删除|删掉|删|去掉)\s*+第?\s*+(\d[\d\s,，、和第个条~到至-]{0,200})[。!！]?")
_ORDINAL = re.compile(r"(?<=第)[一二三四五六七八九十]{1,3}(?=[个条](?:改|$))")
_SPAN = re.compile(r"(\d+)(?:[\s个条]*+[-~到至][\s第]*+(\d{1,5}))?")
_EDIT = re.compile(
    r"(?:把?\s*+第?\s*+(\d{1,6})\s*+[个条.]?\s*+(?:改[成为]?|(?=本字|词性))|改\s*+(\d{1,6}))[\s:：]*+(\S.*)"
)
_LABEL = re.compile(
    r"""把?(?:
        (?:全部|全都|全|都|所有)都?(?:改[成为]?|是)?             # 全部改成德语, 都是文言文
        | 第?(?P<spans>\d[\d\s,，、和第个条~到至-]{0,200}+)都?改[成为]?  # 1-3 改 实词, 2、5 都改成虚词
    )[\s:：]*+(?P<label>\w{2,4})[。!！]?""",
    re.VERBOSE,
)
_RENAME = re.compile(
    r"(?:(?:把?(?:词表|词书)?的?(?:名字|名称|标题))?(?:改名[为叫成]?|重命名为?|命名为?|[起取]名[为叫]?)"
    r"|把?(?:词表|词书)?的?(?:名字|名称|标题)(?:改[成为]?|叫|是|(?=[:：]))|就?叫(?=[\s《「]))[\s:：]*+(\S.{0,200})"
)


def new_name(text: str) -> str:
    """The name in 「改名 剑17 错题」 or 「名字改成…」, if that is what `text` says."""
    found = _RENAME.fullmatch(text)
    return found[1] if found else ""


def parse(text: str) -> Corrections | None:
    """None unless every line is a correction."""
    found, dropped = Corrections(), []
    for line in filter(None, map(str.strip, text.splitlines())):
        line = _ORDINAL.sub(lambda match: str(chinese_number(match[0])), line)
        plain = simplified(line) if len(line) <= _MAX_BATCH_LENGTH else ""
        if drop := _DROP.fullmatch(plain):
            dropped.append(drop[1])
        elif edit := _EDIT.fullmatch(line):
            found.edits.append((int(edit[1] or edit[2]), edit[3]))
        elif (many := _LABEL.fullmatch(plain)) and is_label(many["label"]):
            if len(found.labels) == MAX_LABELS:
                raise OwlError(f"一条消息最多成批改 {MAX_LABELS} 次，分开发吧。")
            found.labels.append((_numbers(many["spans"] or ""), many["label"]))
        elif many and many["spans"]:
            raise OwlError("几个一起只能改语言或类型，比如「1-3 改 实词」「1-3 改 德语」。别的一行改一个。")
        else:
            return None
    found.dropped = _numbers(" ; ".join(dropped))
    return found if found.edits or found.dropped or found.labels else None


def _numbers(spans: str) -> set[int]:
    """Each number is made once, however many spans hold it."""
    numbers: set[int] = set()
    unseen = 0
    for first, last in sorted((int(first), int(last or first)) for first, last in _SPAN.findall(spans)):
        end = max(first, last) + 1
        numbers.update(range(max(first, unseen), end))
        unseen = max(unseen, end)
    return numbers
