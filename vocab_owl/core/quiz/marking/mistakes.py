"""Answers that are recognisably wrong. One that is neither this nor right is left to the learner to judge."""

import re
from dataclasses import dataclass

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.marking.answer_key import AnswerKey, answer_key, bank_owners
from vocab_owl.core.quiz.marking.meaning import denies, given_wordings
from vocab_owl.core.quiz.marking.paraphrase import core
from vocab_owl.core.quiz.marking.wordings import are_opposites, is_negative, wordings
from vocab_owl.core.quiz.relatives import family, looks_like, synonym_circle
from vocab_owl.core.text import bare, fold, has_chinese
from vocab_owl.core.words import Entry, Language

MAX_PLAIN_WORD_LENGTH = 3
_SPOKEN_ENDINGS = tuple("了呢啦啊呀哈哦中去")
_NOUN_ENDINGS = tuple("皮肉汁油树花叶机器车船店厂场馆室")
MIN_GUESSES = 3  # this many wrong wordings are wrong whatever comes with them


@dataclass(frozen=True, slots=True)
class Mistake:
    wording: str = ""
    owner: str = ""  # the word that the wording belongs to, where naming it helps


def wrong_meaning(answer: str, entry: Entry, lexicon: Lexicon) -> Mistake | None:
    """For an answer that was not accepted: a denial, an opposite, or nothing but other words' meanings."""
    key = answer_key(entry, lexicon)
    given = given_wordings(answer, entry, key, lexicon)
    if any(denies(wording, key) for wording in given):
        return Mistake()
    if bare(answer).endswith(_SPOKEN_ENDINGS):  # 下雨了 may be news, rather than a guess at "rain"
        return None
    found = [
        mistake
        for wording in given
        if not key.accepts(wording) and (mistake := _mistake(wording, entry, key, lexicon))
    ]
    is_guesswork = len(found) >= MIN_GUESSES and all(map(has_chinese, given))  # with English, it is a list
    return found[0] if found and (len(found) == len(given) or is_guesswork) else None


def wrong_synonyms(answer: str, entry: Entry, lexicon: Lexicon) -> bool:
    """For an answer that earned nothing: it holds a look-alike of the word, or only unrelated words."""
    parts = [part.strip() for part in re.split("[^a-z' -]+", fold(answer)) if part.strip()]
    words = parts[0].split() if len(parts) == 1 else parts
    key = answer_key(entry, lexicon)
    return any(looks_like(word, entry.key, lexicon.bank) for word in words) or all(
        _is_unrelated_word(part, entry, key, lexicon) for part in parts
    )


def _mistake(wording: str, entry: Entry, key: AnswerKey, lexicon: Lexicon) -> Mistake | None:
    if not has_chinese(wording):
        return None
    bank, is_english = lexicon.bank, entry.language is Language.EN
    taught, listed = (bank_owners(bank, shown=shown).get(wording, []) for shown in (True, False))
    owners = list(dict.fromkeys([*taught, *listed, *lexicon.cedict.english_for(wording)]))
    if is_english and not synonym_circle(entry.key, bank).isdisjoint(owners):
        return None
    if is_english and (alike := [owner for owner in owners if looks_like(owner, entry.key, bank)]):
        return Mistake(wording, alike[0])
    if any(len(known) == len(wording) and are_opposites(known, wording) for known in key.neighbours(wording)):
        return Mistake(wording, taught[0] if is_english and taught else "")
    if len(wording) > MAX_PLAIN_WORD_LENGTH and not (taught or listed):
        return None  # an idiom, which is as often a sigh or a free paraphrase
    if is_negative(wording):
        return None  # 不管 and 不准 say "neglect" and "forbid" in ways that no dictionary links
    if not owners and wording.endswith(_NOUN_ENDINGS):  # 香蕉皮 is in no dictionary, but 香蕉 is
        owners = lexicon.cedict.english_for(wording[:-1])
    if not owners or _is_linked(wording, owners, entry, key, lexicon):
        return None
    return Mistake(wording, taught[0] if is_english and taught else "")


def _is_linked(wording: str, owners: list[str], entry: Entry, key: AnswerKey, lexicon: Lexicon) -> bool:
    """Whether anything ties the wording to the word: a character, a translation or a synonym."""
    if key.neighbours(core(wording)):
        return True
    bank = lexicon.bank
    ours = {gloss for known in key.wordings for gloss in lexicon.cedict.english_for(known)}
    if entry.language is Language.EN:
        ours |= synonym_circle(entry.key, bank) | family(entry.key, bank)
    return any(not ours.isdisjoint({*owner.split(), *synonym_circle(owner, bank)}) for owner in owners)


def _is_unrelated_word(word: str, entry: Entry, key: AnswerKey, lexicon: Lexicon) -> bool:
    if " " in word:  # a phrase, several words or a passing remark: we cannot tell
        return False
    found = lexicon.lookup(word)
    meanings = wordings(found.entry.meaning) if found else []
    return not any(_is_linked(meaning, [word], entry, key, lexicon) for meaning in meanings)
