"""Marks a phrase, a correction or a sentence. What the rules cannot judge goes to the learner."""

import re
from collections.abc import Collection
from dataclasses import replace

from rapidfuzz.distance import OSA

from vocab_owl.core.lexicon.inflection import derivations, find_word, inflections
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.quiz.grading import DOUBTFUL, RIGHT, WRONG, Grade, Verdict
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.text import fold, has_chinese
from vocab_owl.core.writing import phrases
from vocab_owl.core.writing.misspellings import always_wrong
from vocab_owl.core.writing.word_sets import word_set

Words = tuple[str, ...]

MAX_SLIPS = 2  # letters between a misspelling and its word
_SAME_AS = {
    **dict.fromkeys(("my", "your", "his", "her", "our", "their", "ones", "sbs", "someones"), "ones"),
    **dict.fromkeys(("am", "is", "are", "was", "were"), "be"),
    **{"upon": "on", "toward": "towards", "amongst": "among", "percent": "%"},
}


def grade(
    question: Question, answer: str, lexicon: Lexicon, accepted: Collection[str], *, retried: bool
) -> Grade:
    """`accepted` are the answers that the learner has judged right before."""
    given = _words(answer)
    if has_chinese(answer) or not given:
        return Grade(Verdict.OFF_TOPIC)
    if given in map(_words, (question.solution, *accepted)):
        return RIGHT
    if question.kind is Kind.SENTENCE:
        return DOUBTFUL
    if question.wording:
        return _correction(question, given, lexicon)
    phrase = phrases.by_chinese().get(question.cue)
    if phrase is None:  # reworded since the round began
        return DOUBTFUL
    marked = _phrase(phrase, given, lexicon)
    if marked.correct and question.word_id and not retried and not find_word(phrase.word, answer):
        note = f"这么说也行，不过这次复习的是 {phrase.word[0]} 开头的那个词。再写一遍？"
        return Grade(Verdict.NEAR, note=note)
    return marked


def _phrase(phrase: phrases.Phrase, given: Words, lexicon: Lexicon) -> Grade:
    accepted = list(map(_words, phrases.wordings(phrase.answers)))
    if given in accepted:
        return RIGHT
    fault = _fault(given, accepted, lexicon)
    if given in map(_words, phrases.wordings(phrase.wrong)):
        return replace(WRONG, note=fault)
    if any(_is_same_but_for_its_verb(given, each, lexicon) for each in accepted):
        return RIGHT
    return replace(WRONG, note=fault) if fault else DOUBTFUL


def _correction(question: Question, given: Words, lexicon: Lexicon) -> Grade:
    """The answer may be the changed word alone, or the mended words with any of the sentence around them."""
    wrong, right = _words(question.wording), _words(question.solution)
    mended = _words(question.cue.replace(question.wording, question.solution))
    changed = tuple(word for word in right if word not in wrong)
    if _holds(mended, given) and _holds(given, changed or right):
        return RIGHT
    fault = _fault(given, [right], lexicon)
    return replace(WRONG, note=fault) if fault or _holds(given, wrong) else DOUBTFUL


def _fault(given: Words, accepted: list[Words], lexicon: Lexicon) -> str:
    """What is surely wrong with an answer that is not among the accepted, if anything is."""
    expected = {word for wording in accepted for word in wording}
    for word in given:
        if word in expected or not word.isalpha():
            continue
        if word in always_wrong():
            return f"没有 {word} 这种写法，是 {always_wrong()[word][1]}。"
        meant = min(sorted(expected), key=lambda each: OSA.distance(word, each))
        if OSA.distance(word, meant) <= MAX_SLIPS and not lexicon.is_word(word):
            return f"{word} 拼错了。"
    if _without_prepositions(given) in map(_without_prepositions, accepted):
        return "介词不对。"
    for wording in (each for each in accepted if len(each) == len(given)):
        match [pair for pair in zip(given, wording, strict=True) if pair[0] != pair[1]]:
            case [(written, wanted)] if _is_other_word_class(written, wanted):
                return f"词形不对：这里不用 {written}。"
    return ""


def _is_other_word_class(written: str, wanted: str) -> bool:
    is_adverb_of_the_other = f"{written}ally" == wanted or f"{wanted}ally" == written
    return is_adverb_of_the_other or written in derivations(wanted) - inflections(wanted)


def _is_same_but_for_its_verb(given: Words, accepted: Words, lexicon: Lexicon) -> bool:
    """A phrase has no tense: "rose sharply" and "be aware of" may come in any, and without the "be"."""
    verb = accepted[0]
    if verb == "be":
        return given == accepted[1:]
    listed = lexicon.bank.get(verb)
    is_verb = verb in word_set("verb") or (listed is not None and listed.pos.startswith("v"))
    is_a_form = given[0] in inflections(verb) and given[0] not in (f"{verb}er", f"{verb}r")
    return is_verb and is_a_form and given[1:] == accepted[1:] and lexicon.rank(given[0]) is not None


def _words(text: str) -> Words:
    """In the form in which answers are compared: one spelling, one possessive, and no "to" before a verb."""
    words = re.findall(r"[^\W_]+|%", fold(text).replace("'", ""))
    if (
        len(words) > 1
        and words[0] == "to"
        and words[1] not in word_set("function_word") - {"be", "have", "do"}
    ):
        words = words[1:]
    return tuple(_SAME_AS.get(word) or min((word, *other_spellings(word))) for word in words)


def _without_prepositions(words: Words) -> Words:
    return tuple(word for word in words if word not in word_set("preposition"))


def _holds(words: Words, part: Words) -> bool:
    return any(words[start : start + len(part)] == part for start in range(len(words)))
