"""What stands on a page or a screen and belongs to no entry: bars, headers, counters and buttons."""

import re
from collections import Counter

from vocab_owl.core.capture.notation.headers import Role, hint, is_header
from vocab_owl.core.capture.notation.labelled_lines import FIELD, SIDE_LABELS
from vocab_owl.core.capture.notation.tokens import TokenKind
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.geometry.pieces import PagePiece, PieceRow, cut, in_rows
from vocab_owl.core.text import HAN

MIN_REPEATS = 3
MIN_TABS = 3
MAX_WORDS_SHARING = 6  # one meaning, as synonyms do
RECORD_SHARE = 1 / 8  # of a page's Chinese: a record has fewer than eight pieces of it

_OPENING_LABEL = re.compile(
    rf"""(?: \[? [{HAN}]{{1,4}} \]? | (?P<english> [A-Z][a-z]++ (?:[ ][a-z]++){{0,2}} ) ) [:：]
      | (?:{SIDE_LABELS}) (?=[ A-Za-z]|$)""",
    re.VERBOSE,
)
_OWN_FIELDS = (Role.WORD, Role.PHONETIC, Role.PART, Role.MEANING)
_ICONS = ("口", "释")  # a tick box, and the badge before a meaning
# What apps write on badges and buttons (model-written). Several are meanings too.
_APP_LABEL = re.compile(
    rf"""[已未待不]? (?: 掌握 | 认识 | 学习?[过中]? | 复习中? | 熟[悉知练记]? | 记[住得] | 巩固 )
      | [已未待]? (?: 完成 | 开始 | 进行中 | 斩 | 收藏 ) | (?: 重点 | 易错 | 核心 | [高中低]频 ) 词?
      | 生[疏词] | 陌生 | 模糊 | 忘记 | 顽固 | 简单 | 困难 | 新[词学] | 标熟
      | 详情 | 编辑 | [删移]除 | 发音 | 朗读 | 笔记 | 更多 | 展开 | (?:点击|查看|显示|加入) [{HAN}]{{2,6}}
      | [今明昨后][天日] | 刚刚 | [四六]级 | 考研 | 雅思 | 托福 | [中高]考
      | .{{0,6}} \d++ [ ]? (?: [次遍词] | (?:天|周|个月|小时|分钟)[前后] | 月\d++日 ) .*  # 复习3次  2天后
      | [{HAN}]{{2,4}} [ ]? \d\d?:\d\d                                                   # 下午3:12""",
    re.VERBOSE,
)


def page_pieces(boxes: list[Box]) -> list[PagePiece]:
    """The page's pieces, without what its records repeat, and with headers marked."""
    pieces = _without_repeats(cut(_with_labels_bracketed(boxes)))
    words = [piece.text for piece in pieces if piece.kind is TokenKind.WORD]
    lower_case = sum(word[0].islower() for word in words) > len(words) / 2
    for row in in_rows(pieces):
        if _is_header(row) or (lower_case and _is_tab_bar(row)):
            for piece in row:
                piece.kind = TokenKind.HEADER
    return pieces


def is_app_label(piece: PagePiece) -> bool:
    words = re.split(r"[\s·|/]+(?![\s\d次天])", piece.text)
    return not piece.opens_sense and all(map(_APP_LABEL.fullmatch, filter(None, words)))


def _with_labels_bracketed(boxes: list[Box]) -> list[Box]:
    """A label that opens many lines, as 来自： does, marks a note. One that marks the meaning is dropped."""
    openings = (_OPENING_LABEL.match(box.text) for box in boxes)
    # In English it has to name a field, or a speaker's name would be one.
    labels = [None if found and found["english"] and not hint(found[0]) else found for found in openings]
    counts = Counter(label[0] for label in labels if label)
    marked = []
    for box, label in zip(boxes, labels, strict=True):
        field = FIELD.match(box.text)
        if field and field["own"]:
            marked.append(box.rewritten(field.end(), " "))
        elif label and counts[label[0]] >= MIN_REPEATS and (label["english"] or not field):
            marked.append(box.rewritten(label.end(), _plain_label(label[0])))
        else:
            marked.append(box)
    return marked


def _plain_label(label: str) -> str:
    role = hint(label)
    if "例" in label or role is Role.EXAMPLE:
        return "【例】"
    return " " if role in _OWN_FIELDS else "【注】"


def _without_repeats(pieces: list[PagePiece]) -> list[PagePiece]:
    """Text that repeats in every record is furniture, whatever its numbers: 已掌握, 复习 3 次, Show more."""
    labels = {
        piece: re.sub(r"\d+", "0", piece.text.replace(" ", "")) for piece in pieces if _may_repeat(piece)
    }
    counts, chinese = Counter(labels.values()), sum(piece.is_chinese for piece in pieces)

    def is_furniture(label: str) -> bool:
        count = counts[label]
        if label in _ICONS:
            return count > 1
        if label.isascii() or "0" in label:
            return count >= MIN_REPEATS
        # A few synonyms may share a meaning too, so on a page with little else it takes more repeats.
        often = count > max(MIN_REPEATS, RECORD_SHARE * chinese)
        return often and (count > MAX_WORDS_SHARING or count < chinese / 2)

    return [piece for piece in pieces if piece not in labels or not is_furniture(labels[piece])]


def _may_repeat(piece: PagePiece) -> bool:
    """A headword may repeat too, with a row for each sense, but seldom one with a capital."""
    if piece.kind is TokenKind.WORD:
        return piece.text[0].isupper()
    return piece.is_chinese and not piece.opens_sense


def _is_tab_bar(row: PieceRow) -> bool:
    return len(row) >= MIN_TABS and all(
        piece.kind is TokenKind.WORD and piece.text[0].isupper() for piece in row
    )


def _is_header(row: PieceRow) -> bool:
    names = [name for piece in row for name in (piece.text.split() if piece.is_chinese else [piece.text])]
    marked = any(piece.kind is TokenKind.PHONETIC or piece.opens_sense for piece in row)
    return len(names) > 1 and not marked and is_header(names, on_top=False)
