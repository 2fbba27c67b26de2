"""How a draft and its saving are put into words, in chat and on the command line."""

from collections import Counter
from collections.abc import Sequence

from vocab_owl.bot.conversation.cards import classical_mark, sense_text
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.core.draft import Draft, Failure
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.library.saving import Fate, Line, Saved
from vocab_owl.core.words import Sense

_NOTES_SHOWN = 6
_FATES = {Fate.NEW: "新词", Fate.HELD: "已收录", Fate.MERGE: "待合并"}


def heading(draft: Draft, compared: Sequence[Line]) -> str:
    counts = Counter(line.fate for line in compared)
    tally = [f"{name} {counts[fate]}" for fate, name in _FATES.items()] + [f"失败 {len(draft.failures)}"]
    tally += [f"待补全 {counts[Fate.INCOMPLETE]}"] if counts[Fate.INCOMPLETE] else []
    doubted = sum(bool(line.candidate.doubt or line.candidate.suggestion) for line in compared)
    return lines(
        f"📋 {bold(f'读到 {len(compared)} 个词')}，还没保存",
        " · ".join(tally),
        f"⚠ 有 {doubted} 个拿不准，看一眼" if doubted else "",
        *(shorten(note, 150) for note in draft.notes[:_NOTES_SHOWN]),
    )


def entry_line(number: int, line: Line) -> str:
    candidate, entry = line.candidate, line.candidate.entry
    phonetic = f" /{shorten(entry.phonetic, 30)}/" if entry.phonetic else ""
    head = f"{number}. {bold(shorten(entry.word, 40))}{phonetic}{classical_mark(entry)}"
    if line.fate is Fate.HELD:
        body = "已收录" + "（在熟词库，不会考）" * bool(line.held and line.held.progress.mastery)
    elif line.merge:
        body = f"新增义项：{_senses(line.merge.added)}" if line.merge.added else "义项已收录"
        body += (
            f"（已收录：{_senses(line.merge.known, 24)}）" if line.merge.added and line.merge.known else ""
        )
        body += f"，改标为{line.merge.entry.word_type}" if line.merge.retyped else ""
    else:
        source = "（词典猜的，核对一下）" if candidate.guessed else "（词典补的）" * candidate.filled
        body = _senses(entry.definitions) + source
    suggestion = (
        f"是 {candidate.suggestion} 吗？回「{number} 改 {candidate.suggestion}」"
        if candidate.suggestion
        else ""
    )
    ask = (
        f"缺释义，回「{number} 改 释义」"
        if line.fate is Fate.INCOMPLETE and not entry.definitions
        else line.problem
    )
    warning = suggestion or ask or shorten(candidate.doubt, 60)
    return f"{head} {body}".strip() + (f"\n    ⚠ {warning}" if warning else "")


def failure_line(failure: Failure) -> str:
    return f"✗ {shorten(failure.where, 50)}：{shorten(failure.reason, 80)}"


def saved_line(saved: Saved, book: str | None = None) -> str:
    new, merged, held = (saved.counts[fate] for fate in (Fate.NEW, Fate.MERGE, Fate.HELD))
    if not new and not merged:
        return "全部已收录，无需保存。" if held else ""
    fresh = f"《{book}》存好了，{new} 个词" if book else f"存好了 {new} 个新词，明天开始复习"
    parts = [
        fresh if new else "",
        f"{merged} 个词补了新义项" if merged else "",
        f"{held} 个已收录" if held else "",
    ]
    return "；".join(filter(None, parts)) + "。"


def _senses(senses: Sequence[Sense], limit: int = 70) -> str:
    return shorten("；".join(map(sense_text, senses)), limit)
