"""The everyday words of computing, from the model-written data/computing.tsv.

Some wordings are terms anywhere, as 线程 is. Others are terms only in talk of computing: there 仓库 is
"repository", and must not become the bank's "warehouse".
"""

import re
from collections.abc import Container
from dataclasses import dataclass
from functools import cache

from vocab_owl.core.passive.data_files import rows_of
from vocab_owl.core.words import Entry, Sense

FIELD = "tech"
_JARGON = re.compile(
    r"`|编程|源码|开源|密钥|报错|运维|测试用例|单元测试|训练集|连接池|消息队列"
    r"|(?<![a-z])(?:git(?:hub|lab)?|python|java(?:script)?|typescript|rust|golang|c\+\+|(?:my|postgre)?sql"
    r"|docker|k8s|linux|nginx|redis|react|vue|npm|pip|api|sdk|json|html|css|bug)(?![a-z])",
    re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Term:
    chinese: str
    word: str
    pos: str
    anywhere: bool

    @property
    def entry(self) -> Entry:
        return Entry(self.word, (Sense(self.chinese, self.pos),), part_of_speech=self.pos)


def terms_among(present: Container[str], text: str) -> list[Term]:
    """The terms of `text`, whose wordings are `present`."""
    found = [term for term in _terms() if term.chinese in present]
    sure = [term for term in found if term.anywhere]
    is_about_computing = _JARGON.search(text) or (sure and len({term.chinese for term in found}) > 1)
    return found if is_about_computing else sure


def unsafe_among(present: Container[str], text: str) -> set[str]:
    """The wordings that must not take their everyday sense, since `text` may be about computing."""
    found = [term for term in _terms() if term.chinese in present]
    may_be_about_computing = _JARGON.search(text) or len({term.chinese for term in found}) > 1
    return {term.chinese for term in found if may_be_about_computing and not term.anywhere}


def term_for(word: str, chinese: str) -> Term | None:
    return next((term for term in _terms() if (term.word, term.chinese) == (word, chinese)), None)


@cache
def _terms() -> list[Term]:
    return [
        Term(chinese, row["word"], row["pos"], anywhere=column == "anywhere")
        for row in rows_of("computing.tsv")
        for column in ("anywhere", "in_computing")
        for chinese in row[column].split()
    ]
