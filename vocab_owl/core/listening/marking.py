"""Marks what was taken down as the exam does: the plural counts, and case and national spelling do not."""

from collections.abc import Collection
from dataclasses import replace

from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.listening.slips import are_homophones, slip_in_number, slip_in_word
from vocab_owl.core.listening.written_forms import is_written_form
from vocab_owl.core.quiz.grading import RIGHT, Grade, Verdict
from vocab_owl.core.quiz.marking import Outcome, mark_spelling
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.quiz.remarks import is_remark
from vocab_owl.core.text import bare, fold, has_chinese

_OFF_TOPIC = Grade(Verdict.OFF_TOPIC)


def mark_heard(
    question: Question, answer: str, lexicon: Lexicon, accepted: Collection[str], *, retried: bool
) -> Grade:
    if question.kind is Kind.NUMBER:
        return _mark_number(question, answer, retried)
    wanted = question.solution
    spelling = mark_spelling(
        answer, replace(question.entry, word=wanted), lexicon, tuple(accepted), allow_retry=False
    )
    if spelling.outcome in (Outcome.RIGHT, Outcome.VARIANT):
        return Grade(Verdict.RIGHT, spelling=spelling)
    sounds_the_same = are_homophones(fold(answer), fold(wanted))
    if sounds_the_same and not question.spoken and not retried:  # with no sentence, either could be meant
        return Grade(Verdict.NEAR, note=f"音对了，但要的是同音的另一个：{question.entry.gist(1)}")
    is_talk = is_remark(answer) and not sounds_the_same and not spelling.differences
    if is_talk or has_chinese(answer) or not bare(answer) or len(answer.split()) > len(wanted.split()) + 2:
        return _OFF_TOPIC
    if f" {fold(wanted)} " in f" {fold(answer)} " and not retried:
        return Grade(Verdict.NEAR, note="词多了，考试里超字数不给分。只写空里的。")
    return Grade(Verdict.WRONG, spelling=spelling, slip=slip_in_word(answer, wanted, lexicon))


def _mark_number(question: Question, answer: str, retried: bool) -> Grade:
    unit = fold(question.cue.partition(GAP)[2])  # copying it from the note loses no mark
    if any(is_written_form(each, question.solution) for each in (answer, fold(answer).removesuffix(unit))):
        return RIGHT
    if not any(map(str.isdigit, answer)) and (has_chinese(answer) or is_remark(answer) or not bare(answer)):
        return _OFF_TOPIC
    if has_chinese(answer) and not retried:
        return Grade(Verdict.NEAR, note="答题卡上不能写中文，用英文再写一遍。")
    return Grade(Verdict.WRONG, slip=slip_in_number(answer, question.solution, question.spoken))
