"""How an answer is judged aloud."""

from datetime import timedelta

from vocab_owl.bot.conversation.cards import bank_word, brief_meaning, sense_text
from vocab_owl.bot.conversation.replies import bold, lines
from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.quiz.grading import Grade
from vocab_owl.core.quiz.marking import Outcome
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import shorten
from vocab_owl.core.trainer.practice.answers import Effect
from vocab_owl.core.trainer.study import Study

_PRAISE_RATE = 0.25


def verdict(study: Study, question: Question, grade: Grade, effect: Effect, answer: str) -> str:
    if grade.correct:
        praise = "漂亮" if study.rng.random() < _PRAISE_RATE else "对"
        return lines(
            f"✓ {praise}{_aside(study, question, grade)}",
            _synonyms(study, question, grade),
            _news(question, effect),
        )
    return lines(
        f"✗ 不是。{_correction(question)}。{_consequence(study, effect)}",
        _differences(grade, answer),
        _synonyms(study, question, grade),
    )


def _aside(study: Study, question: Question, grade: Grade) -> str:
    if grade.spelling and grade.spelling.outcome is Outcome.VARIANT:
        # The course is British; a learner's own list may not be.
        spelt = "英式拼法" if bank_word(question.entry, study.lexicon) else "你的词表里写的"
        return f"。{spelt}是 {bold(question.entry.word)}"
    if question.kind is Kind.SENSE and question.cue:
        return f"。{shorten(sense_text(question.entry.definitions[0]), 80)}"
    return ""


def _correction(question: Question) -> str:
    entry = question.entry
    if question.kind is Kind.COLLOCATION:
        return f"{question.cue.replace(GAP, bold(question.solution))} 的意思是 {brief_meaning(entry)}"
    if question.kind is Kind.ORIGINAL:
        return f"{bold(entry.word)} 的本字是 {bold(question.solution)}，意思是 {brief_meaning(entry)}"
    if question.kind is Kind.SENSE:
        return f"{bold(entry.word)} 的意思是 {shorten('；'.join(map(sense_text, entry.definitions)), 120)}"
    return f"{bold(entry.word)} 的意思是 {brief_meaning(entry)}"


def _consequence(study: Study, effect: Effect) -> str:
    if effect.due is None:
        return "记住了，下次还会考你"
    return "记住了，明天还会考你" if effect.due <= study.today + timedelta(1) else "进难词池，下次再考。"


def _differences(grade: Grade, answer: str) -> str:
    if not grade.spelling or not grade.spelling.differences:
        return ""
    marked = "".join(f"[{bold(run)}]" if wrong else run for run, wrong in grade.spelling.differences)
    return f"你写的 {shorten(answer, 60)} → {marked}"


def _synonyms(study: Study, question: Question, grade: Grade) -> str:
    listed = bank_word(question.entry, study.lexicon)
    if question.kind is not Kind.SYNONYMS or listed is None:
        return ""
    marked = grade.synonyms
    if marked is None:
        return f"同义：{' / '.join(listed.synonyms)}"
    return lines(
        f"写对的：{' / '.join(marked.credited)}" if marked.credited else "",
        f"没算的：{shorten(' / '.join(marked.unknown), 80)}" if marked.unknown else "",
        "蒙的太多了，只写有把握的。" if marked.credited and marked.is_guessing and not marked.passed else "",
        f"{'还有' if marked.credited else '同义'}：{' / '.join(marked.missed)}" if marked.missed else "",
    )


def _news(question: Question, effect: Effect) -> str:
    if effect.left_pool:
        return f"🎓 {question.entry.word} 出难词池了。"
    return f"🎓 {question.entry.word} 四关全过，进熟词库。" if effect.mastered else ""
