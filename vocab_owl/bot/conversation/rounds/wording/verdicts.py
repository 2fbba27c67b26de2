"""How an answer is judged aloud."""

from dataclasses import replace

from vocab_owl.bot.conversation.cards import bank_word, brief_meaning, example_lines, full_card, sense_text
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.bot.conversation.rounds.wording.prompts import spelling_hint
from vocab_owl.core.classical import loan_meaning
from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.grading import WRONG, Grade
from vocab_owl.core.quiz.marking import Outcome
from vocab_owl.core.quiz.marking.spelling import without_article
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.relatives import look_alikes, synonym_group
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.practice.answers import Effect
from vocab_owl.core.trainer.study import Study
from vocab_owl.core.words import Entry, Language

_PRAISE_RATE = 0.25
_LOOK_ALIKES_SHOWN = 2


def right(study: Study, question: Question, grade: Grade, answer: str) -> str:
    praise = "漂亮" if study.rng.random() < _PRAISE_RATE else "对"
    return lines(
        f"✓ {praise}{_aside(question, grade, answer, study.lexicon)}",
        grade.note,
        _synonyms(question, grade, study.lexicon),
    )


def wrong(question: Question, grade: Grade, answer: str, consequence: str, lexicon: Lexicon) -> str:
    return lines(
        f"{miss_opening(grade, answer)}{_correction(question)}。{consequence}",
        grade.note,
        mix_up(grade),
        _differences(grade, answer),
        _synonyms(question, grade, lexicon),
    )


def miss_opening(grade: Grade, answer: str) -> str:
    """One who gave no answer has said nothing to contradict."""
    if grade.synonyms and grade.synonyms.credited and not grade.synonyms.is_guessing:
        return "✗ 还差一个。"
    return "✗ 不是。" if answer else "✗ 没事。"


def another_try(question: Question, grade: Grade) -> str:
    if marked := grade.synonyms:
        unknown = f"{shorten(' / '.join(marked.unknown), 80)} 没算。" if marked.unknown else ""
        return f"{marked.credited[0]} 对，还差一个。{unknown}"
    if grade.note:
        return grade.note
    if grade.spelling is None:
        return f"✓ 本字是 {question.solution}。"
    if grade.spelling.outcome is Outcome.OTHER_FORM:
        return "词对了，形式不对。看看句子，再试一次。"
    wanted = replace(question.entry, word=question.solution) if question.kind is Kind.GAP else question.entry
    return f"意思对，但不是这个词。{spelling_hint(wanted)}，再试一次。"


def solution(question: Question, lexicon: Lexicon) -> str:
    """The answer, for a learner who is to judge their own."""
    return lines(
        _correction(question),
        _synonyms(question, WRONG, lexicon),
        example_lines(question.entry, lexicon),
    )


def _aside(question: Question, grade: Grade, answer: str, lexicon: Lexicon) -> str:
    entry = question.entry
    if grade.spelling and (slips := _small_slips(entry, answer)):
        return f"。{'，'.join(slips)}：{bold(entry.word)}"
    if grade.spelling and grade.spelling.outcome is Outcome.VARIANT:
        # The course is British; a learner's own list may not be.
        spelt = "英式拼法" if bank_word(entry, lexicon) else "你的词表里写的"
        return f"。{spelt}是 {bold(question.solution or entry.word)}"
    if question.kind in (Kind.SENSE, Kind.ORIGINAL) and question.cue:
        return f"。{shorten(sense_text(entry.definitions[0]), 80)}"
    return ""


def _small_slips(entry: Entry, answer: str) -> list[str]:
    """A missing article or capital is worth a word, though not a miss."""
    noun = without_article(entry.word)
    article, typed = entry.word.removesuffix(noun).strip(), answer.split()
    slips = []
    if entry.language is Language.DE and article and article not in map(str.lower, typed):
        slips.append("别忘了冠词")
    if noun[0].isupper() and not any(each[0] == noun[0] for each in typed if each.lower() != article):
        slips.append("首字母要大写")
    return slips


def _correction(question: Question) -> str:
    entry = question.entry
    if question.kind is Kind.COLLOCATION:
        return f"{question.cue.replace(GAP, bold(question.solution))} 的意思是 {brief_meaning(entry)}"
    if question.kind is Kind.ORIGINAL:
        meaning = shorten(loan_meaning(entry.definitions[0]), 80)
        return (
            f"{bold(entry.word)} 的本字是 {bold(question.solution)}{f'，意思是 {meaning}' if meaning else ''}"
        )
    if question.kind is Kind.SENSE:
        return f"{bold(entry.word)} 的意思是 {shorten('；'.join(map(sense_text, entry.definitions)), 120)}"
    inflected = question.kind is Kind.GAP and question.solution.lower() != entry.key
    form = f"，这里填 {bold(question.solution)}" if inflected else ""
    return f"{bold(entry.word)} 的意思是 {brief_meaning(entry)}{form}"


def consequence(study: Study, effect: Effect) -> str:
    if effect.due is None:
        return "记住了，下次还会考你"
    if effect.rests:
        return f"不跟它硬磕了，让它休息，{(effect.due - study.today).days} 天后再见。"
    return "记住了，明天还会考你" if effect.comes_tomorrow else "进难词池，下次再考。"


def mix_up(grade: Grade) -> str:
    return (
        f"{grade.mistake.wording} 是 {grade.mistake.owner}" if grade.mistake and grade.mistake.owner else ""
    )


def taught_afresh(entry: Entry, lexicon: Lexicon) -> str:
    alike = look_alikes(entry.key, lexicon.bank)[:_LOOK_ALIKES_SHOWN] if entry.language is Language.EN else []
    return lines(
        "它连错五次了，换个记法：",
        full_card(entry, lexicon),
        *(f"别认成 {other.word}（{other.meaning}）" for other in alike),
        "拿它造个句吧，写你自己的事最好记。",
    )


def _differences(grade: Grade, answer: str) -> str:
    if not grade.spelling or not grade.spelling.differences:
        return ""
    marked = "".join(f"[{bold(run)}]" if wrong else run for run, wrong in grade.spelling.differences)
    return f"你写的 {shorten(answer, 60)} → {marked}"


def _synonyms(question: Question, grade: Grade, lexicon: Lexicon) -> str:
    listed = synonym_group(question.entry, lexicon)
    if question.kind is not Kind.SYNONYMS or listed is None:
        return ""
    marked = grade.synonyms
    if marked is None:
        return f"同义：{' / '.join(listed.synonyms)}"
    return lines(
        f"写对的：{' / '.join(marked.credited)}" if marked.credited else "",
        *(f"拼写：{typed} → {bold(right)}" for typed, right in marked.misspelt),
        f"没算的：{shorten(' / '.join(marked.unknown), 80)}" if marked.unknown else "",
        "蒙的太多了，只写有把握的。" if marked.credited and marked.is_guessing and not marked.passed else "",
        f"{'还有' if marked.credited else '同义'}：{' / '.join(marked.missed)}" if marked.missed else "",
    )


def news(question: Question, effect: Effect) -> str:
    if effect.left_pool:
        return f"🎓 {question.entry.word} 出难词池了。"
    return f"🎓 {question.entry.word} 四关全过，进熟词库。" if effect.mastered else ""
