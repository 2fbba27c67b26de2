"""How a draft and its saving are put into words."""

from collections.abc import Sequence

from vocab_owl.bot.conversation.cards import classical_mark, sense_text
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.core.draft import Failure
from vocab_owl.core.packed_draft import Outline, Tally
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.library.comparing import Comparison, Fate
from vocab_owl.core.trainer.library.saving import Saved
from vocab_owl.core.words import LANGUAGE_NAMES, Language, Sense

_MAX_NOTES = 6


def summary(outline: Outline, name: str, *, name_is_taken: bool) -> str:
    tally = outline.tally or Tally()
    counts = f"新词 {tally.new} · 已收录 {tally.held} · 待合并 {tally.merged} · 失败 {outline.failures}"
    counts += f" · 待补全 {tally.incomplete}" if tally.incomplete else ""
    language = "（英语）" if tally.only_english else ""
    return lines(
        f"📋 {bold(f'读到 {tally.entries} 个词')}{language}，还没保存"
        if tally.entries
        else f"📋 {bold('没读到单词')}。点「读得不对」，告诉我该读哪张表、哪一列。",
        f"名字：《{name}》{'，接在同名的那份后面' if name_is_taken else ''}",
        counts,
        "⚠ 这份整体读得不太对：很多行没读懂，或者不像单词。存之前多看两眼。" if outline.poor else "",
        f"⚠ 有 {tally.doubtful} 个拿不准，排在最前面，看一眼" if tally.doubtful else "",
        f"{tally.studied} 个带着原来的复习进度" if tally.studied else "",
        f"{tally.suspended} 个在 Anki 里是暂停的：存下，但不进复习" if tally.suspended else "",
        *(shorten(note, 150) for note in outline.notes[-_MAX_NOTES:]),
    )


def entry_lines(numbers: Sequence[int], compared: Sequence[Comparison], *, mark_english: bool) -> str:
    """A unit is named above its first entry."""
    shown, unit = [], ""
    for number, line in zip(numbers, compared, strict=True):
        if line.candidate.unit != unit:
            unit = line.candidate.unit
            shown.append(f"— {unit or '其他'} —")
        shown.append(_entry_line(number, line, mark_english=mark_english))
    return lines(*shown)


def _entry_line(number: int, line: Comparison, *, mark_english: bool) -> str:
    entry = line.candidate.entry
    phonetic = f" /{shorten(entry.phonetic, 30)}/" if entry.phonetic else ""
    language = (
        f"〔{LANGUAGE_NAMES[entry.language]}〕" if mark_english or entry.language is not Language.EN else ""
    )
    head = f"{number}. {bold(shorten(entry.word, 40))}{phonetic}{language}{classical_mark(entry)}"
    warning = _warning(number, line)
    text = f"{head} {_body(line)}".strip() + ("（暂停）" if line.is_suspended else "")
    return lines(text, _own_notes(line), _examples(line), warning and f"    ⚠ {warning}")


def how_to_correct(compared: Sequence[Comparison]) -> str:
    languages = {line.candidate.entry.language for line in compared}
    if Language.CLASSICAL in languages:
        return "看看〔类型〕对不对。要改就回「1-3 改 虚词」「1 改 通假字 阵」（后面写本字）或「删 1」。"
    if Language.ZH in languages:
        return "是文言文的话，告诉我类型：「全部改成实词」「1-3 改 虚词」「1 改 通假字 阵」（后面写本字）。"
    if Language.DE in languages:
        return "要改就回「删 3 5」「3 改 der Tisch 桌子」或「全部改成德语」。"
    return "要改就回「删 3 5」或「3 改 erode 侵蚀」。" if compared else ""


def failure_line(failure: Failure) -> str:
    return f"✗ {shorten(failure.where, 50)}：{shorten(failure.reason, 80)}"


def saved_line(saved: Saved, book: str, *, waits: bool) -> str:
    new, merged, held = (saved.counts[fate] for fate in (Fate.NEW, Fate.MERGE, Fate.HELD))
    if not saved.changes_words and not saved.held_studied:
        return f"全部已收录，无需保存。这 {held} 个也记进了《{book}》。" if held else ""
    fresh = f"《{book}》存好了，{new} 个词" if waits else f"《{book}》存好了 {new} 个新词"
    fresh += f"，{saved.studied} 个接着原来的进度复习" if saved.studied else ""
    fresh += f"，{saved.suspended} 个暂停着" if saved.suspended else ""
    if saved.unstudied and not waits:
        fresh += "，其余明天开始复习" if saved.unstudied < new else "，明天开始复习"
    parts = [
        fresh if new else f"《{book}》存好了",
        f"{merged} 个词补了新内容" if merged else "",
        f"{held} 个已收录" if held else "",
        "已收录的词里，在我这还没答过的，照你带来的进度复习" if saved.held_studied else "",
    ]
    return "；".join(filter(None, parts)) + "。"


def _body(line: Comparison) -> str:
    candidate, merge = line.candidate, line.merge
    if line.fate is Fate.HELD:
        return "已收录（在熟词库，不会考）" if _is_known(line) else "已收录"
    if merge is None:
        source = "（词典猜的，核对一下）" if candidate.guessed else "（词典补的）" if candidate.filled else ""
        return _senses(candidate.entry.definitions) + source
    fresh = [sense for sense in merge.added if sense not in merge.widening]
    changes = (
        f"新增义项：{_senses(fresh)}" if fresh else "",
        f"义项扩成：{_senses(merge.widening)}" if merge.widening else "",
    )
    body = "，".join(filter(None, changes)) or "义项已收录"
    body += f"（已收录：{_senses(merge.known, 24)}）" if merge.added and merge.known else ""
    return body + (f"，改标为{merge.entry.word_type}" if merge.retyped else "")


def _own_notes(line: Comparison) -> str:
    """The synonyms and the misspelling that came with it, as far as they are new."""
    new = line.merge or line.candidate.entry
    back = "，从熟词库移回来" if _is_known(line) else ""
    return lines(
        f"    同义：{shorten(', '.join(new.synonyms), 90)}" if new.synonyms else "",
        f"    你写成了 {shorten(new.misspelling, 40)}，会考拼写{back}" if new.misspelling else "",
    )


def _is_known(line: Comparison) -> bool:
    return bool(line.held and line.held.progress.mastery)


def _examples(line: Comparison) -> str:
    examples = line.candidate.entry.examples
    if not examples or line.fate is Fate.HELD:
        return ""
    more = f"（共 {len(examples)} 句）" if len(examples) > 2 else ""
    return f"    例：{shorten(' / '.join(' '.join(each.split()) for each in examples[:2]), 90)}{more}"


def _warning(number: int, line: Comparison) -> str:
    candidate = line.candidate
    if candidate.suggestion:
        return f"是 {candidate.suggestion} 吗？回「{number} 改 {candidate.suggestion}」"
    if line.fate is Fate.INCOMPLETE and not candidate.entry.definitions:
        return f"缺释义，回「{number} 改 释义」"
    return line.problem or shorten(candidate.doubt, 60)


def _senses(senses: Sequence[Sense], limit: int = 70) -> str:
    return shorten("；".join(map(sense_text, senses)), limit)
