"""The XML that 有道 exports from its 单词本."""

from xml.parsers.expat import ExpatError

from vocab_owl.core.capture.rows import MAX_ROWS, TOO_MANY_ROWS, Row
from vocab_owl.core.capture.sources.containers import check_tags, walk_xml
from vocab_owl.core.capture.sources.contents import Sheet
from vocab_owl.core.draft import UnreadableError

_COLUMNS = {"word": "单词", "phonetic": "音标", "trans": "释义"}


def read_wordbook(text: str) -> list[Sheet]:
    if text.count("</item>") > MAX_ROWS:
        raise UnreadableError(TOO_MANY_ROWS)
    check_tags(text.count("<"))
    rows: list[Row] = []
    item: dict[str, str] = {}

    def closed(tag: str, _attributes: dict[str, str], content: str, parent: str) -> None:
        if parent == "item":
            item[tag] = content.strip()
        elif tag == "item" and item:
            rows.append((len(rows) + 1, [item.get(column, "") for column in _COLUMNS]))
            item.clear()

    try:
        walk_xml(text.lstrip(), closed)
    except ExpatError as error:
        raise UnreadableError(
            f"这个有道单词本在第 {error.lineno} 行损坏了。重新导出一份再发，或者直接把单词打给我。"
        ) from error
    return [Sheet("单词本", rows, header=list(_COLUMNS.values()))]
