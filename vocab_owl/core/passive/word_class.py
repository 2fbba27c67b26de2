"""An English word's part of speech in its sentence, told from its ending and its neighbours."""

import re
from collections.abc import Sequence
from itertools import takewhile

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold

# Each guess lists the parts of speech that could stand there, likeliest first.
VERB, NOUN, ADJECTIVE, UNSURE = ("v",), ("n", "adj"), ("adj", "n"), ()


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[^\s\w-]")
ARTICLES = _words("a an the")
_DETERMINERS = ARTICLES | _words("my your his her its our their every no these those")
_PLURAL_QUANTIFIERS = _words("many several few")
_QUANTIFIERS = _PLURAL_QUANTIFIERS | _words("this some any each much such other another")
_SINGULAR_DETERMINERS = _words("a an the this each every its")
_OBJECT_OPENERS = _words("a an the his its our their them him us me itself themselves")
_SUBJECTS = _words("i we they he she you who")
_MODALS = _words("can could may might must shall should will would cannot can't won't don't doesn't didn't")
_BE = _words("am is are was were be been being seem seems become becomes became remain remains")
_AUXILIARIES = _MODALS | _BE | {"has", "have", "had"}
_DEGREES = _words("very too so quite rather more most less least")
_PREPOSITIONS = _words(
    "of in on at by for from with without into about against between among through under over"
)
_LINKS = _words("and or but that which when while because if as than where although to")
_ADVERBS = _words("not also often always never sometimes still then seldom now only alone together")
_GRAMMAR = _DETERMINERS | _QUANTIFIERS | _OBJECT_OPENERS | _SUBJECTS | _AUXILIARIES | _PREPOSITIONS | _LINKS
_BEFORE_PREPOSITION_TO = _words(
    "due according lead leads led access prone exposed vulnerable related subject"
)
_PLURALS = _words("people children men women cattle sheep deer fish mice geese")
_ADVERB_ENDING = re.compile("(?<=...)(?<!fami)(?<!supp)ly$")
_ADJECTIVE_ENDING = re.compile("...(?:ous|ful|less|ive|able|ible|ical|ic|ary|ish|est)$")


def tokens_of(sentence: str) -> list[str]:
    """Its words, numbers and punctuation marks, folded."""
    return _TOKEN.findall(fold(sentence))


def likely_parts(form: str, lemma: str, sentence: str, lexicon: Lexicon) -> tuple[str, ...]:
    tokens = tokens_of(sentence)
    if form not in tokens:
        return UNSURE
    at = tokens.index(form)
    before = [token for token in tokens[:at] if not _is_adverb(token)]
    last, following = before[-1] if before else "", "".join(tokens[at + 1 : at + 2])
    ends_in_s = form != lemma and form.endswith("s")
    not_a_verb = ADJECTIVE if is_content(following) and not ends_in_s else NOUN
    if form.endswith(("ed", "ing")):
        return VERB if form != lemma else UNSURE
    if last in _DETERMINERS or last in _PREPOSITIONS or last.endswith("'s") or last.isdigit():
        return not_a_verb
    if last in _BE or last in _DEGREES:
        return NOUN if ends_in_s else ADJECTIVE
    if last in _MODALS or last in _SUBJECTS or (last == "it" and ends_in_s):
        return VERB
    if last == "to":
        return NOUN if ends_in_s or _BEFORE_PREPOSITION_TO.intersection(before[-2:]) else VERB
    if following in _AUXILIARIES or following == "of":
        return NOUN
    if last in _PLURAL_QUANTIFIERS and form == lemma:  # "many still harbour doubts", "many harbour towns"
        return VERB if _is_adverb(tokens[at - 1]) else UNSURE
    if last in _QUANTIFIERS or _is_adjective(last, lexicon):
        return UNSURE if last == "this" and ends_in_s else not_a_verb
    if following in _OBJECT_OPENERS or last == "which":
        return VERB
    subject = _clause_so_far(before)
    is_subject = (
        _is_singular_subject(subject) and not is_content(following)
        if ends_in_s
        else _is_plural_subject(subject, lexicon)
    )
    return VERB if is_subject else UNSURE


def _clause_so_far(before: Sequence[str]) -> list[str]:
    """Its words, nearest first, or none if it has had its verb."""
    clause = list(takewhile(lambda token: token not in _LINKS and token[0].isalnum(), reversed(before)))
    has_verb = any(token in _AUXILIARIES or token in _SUBJECTS or token.endswith("ed") for token in clause)
    return [] if has_verb else clause


def _is_singular_subject(clause: Sequence[str]) -> bool:
    """As in "the bird forages". Without the article, "bird cages" is likelier."""
    return (
        len(clause) > 1
        and clause[-1] in _SINGULAR_DETERMINERS
        and not any(each.endswith("s") for each in clause[:-1])
    )


def _is_plural_subject(clause: Sequence[str], lexicon: Lexicon) -> bool:
    """As in "birds forage", but not "fear releases adrenaline", where the word before is itself the verb."""
    if not clause or clause[0] in _PLURALS:
        return bool(clause) and len(clause) <= 2
    lemma = lexicon.lemma(clause[0])
    could_be_the_verb = (
        len(clause) > 1 and is_content(clause[1]) and lexicon.cedict.leading_as(lemma, verb=True)
    )
    return clause[0].endswith("s") and lemma != clause[0] and not could_be_the_verb


def is_content(token: str) -> bool:
    return token.isalpha() and token not in _GRAMMAR and not _is_adverb(token)


def _is_adverb(token: str) -> bool:
    return token in _ADVERBS or _ADVERB_ENDING.search(token) is not None


def _is_adjective(token: str, lexicon: Lexicon) -> bool:
    listed = lexicon.bank.get(token)
    return listed.pos.startswith("adj") if listed else _ADJECTIVE_ENDING.search(token) is not None
