"""An English word's part of speech in its sentence, told from its ending and its neighbours."""

import re
from collections.abc import Sequence

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold

# Each guess lists the parts of speech that could stand there, likeliest first.
VERB, NOUN, ADJECTIVE, UNSURE = ("v",), ("n", "adj"), ("adj", "n"), ()

_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|\d+|[^\s\w-]")
_DETERMINERS = frozenset(
    ["a", "an", "the", "my", "your", "his", "her", "its", "our", "their", "every", "no", "these", "those"]
)
_QUANTIFIERS = frozenset(
    ["this", "some", "any", "each", "many", "much", "several", "few", "such", "other", "another"]
)
_OBJECTS = frozenset(["them", "him", "us", "me", "itself", "themselves"])
_SUBJECTS = frozenset(["i", "we", "they", "he", "she", "you", "who"])
_MODALS = frozenset(
    [
        "can",
        "could",
        "may",
        "might",
        "must",
        "shall",
        "should",
        "will",
        "would",
        "cannot",
        "can't",
        "won't",
        "don't",
        "doesn't",
        "didn't",
        "please",
    ]
)
_BE = frozenset(
    [
        "am",
        "is",
        "are",
        "was",
        "were",
        "be",
        "been",
        "being",
        "seem",
        "seems",
        "become",
        "becomes",
        "became",
        "remain",
        "remains",
    ]
)
_AUXILIARIES = _MODALS | _BE | {"has", "have", "had"}
_DEGREES = frozenset(
    ["very", "too", "so", "quite", "rather", "more", "most", "less", "least", "highly", "extremely"]
)
_PREPOSITIONS = frozenset(
    [
        "of",
        "in",
        "on",
        "at",
        "by",
        "for",
        "from",
        "with",
        "without",
        "into",
        "about",
        "against",
        "between",
        "among",
        "through",
        "during",
        "under",
        "over",
    ]
)
_LINKS = frozenset(
    [
        "and",
        "or",
        "but",
        "that",
        "which",
        "when",
        "while",
        "because",
        "if",
        "as",
        "than",
        "where",
        "although",
        "to",
    ]
)
_ADVERBS = frozenset(
    ["not", "also", "often", "always", "never", "usually", "sometimes", "still", "then", "seldom", "rarely"]
)
_GRAMMAR = _DETERMINERS | _QUANTIFIERS | _OBJECTS | _SUBJECTS | _AUXILIARIES | _PREPOSITIONS | _LINKS
_BEFORE_PREPOSITION_TO = frozenset(
    [
        "due",
        "according",
        "lead",
        "leads",
        "led",
        "access",
        "prone",
        "exposed",
        "exposure",
        "vulnerable",
        "related",
        "subject",
        "thanks",
    ]
)
_PLURALS = frozenset(
    ["people", "children", "men", "women", "cattle", "sheep", "deer", "fish", "mice", "geese"]
)
_ADJECTIVE_ENDING = re.compile(r"...(?:ous|ful|less|ive|able|ible|ical|ic|ary|ish|est)$")


def likely_parts(form: str, lemma: str, sentence: str, lexicon: Lexicon) -> tuple[str, ...]:
    tokens = _TOKEN.findall(fold(sentence))
    if form not in tokens:
        return UNSURE
    at = tokens.index(form)
    before = [token for token in tokens[:at] if token not in _ADVERBS]
    last, following = before[-1] if before else "", "".join(tokens[at + 1 : at + 2])
    ends_in_s = form != lemma and form.endswith("s")
    not_a_verb = ADJECTIVE if _is_content(following) and not ends_in_s else NOUN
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
    if last in _QUANTIFIERS or _is_adjective(last, lexicon):
        return UNSURE if last == "this" and ends_in_s else not_a_verb
    if following in _DETERMINERS or following in _OBJECTS or _follows_its_subject(before, ends_in_s, lexicon):
        return VERB
    return UNSURE


def _follows_its_subject(before: Sequence[str], ends_in_s: bool, lexicon: Lexicon) -> bool:
    """The clause so far has no verb, and ends in a noun that agrees: "the bird forages", "birds forage"."""
    clause: list[str] = []
    for token in reversed(before):
        if token in _LINKS or not token[0].isalnum():
            break
        if not token.endswith("ly"):
            clause.append(token)
    if not clause or not _is_content(clause[0]):
        return False
    if any(token in _AUXILIARIES or token in _SUBJECTS or token.endswith("ed") for token in clause):
        return False
    if _DETERMINERS.intersection(clause[:-1]) and _PREPOSITIONS.isdisjoint(clause):  # it opens an object
        return False
    is_plural = clause[0] in _PLURALS or (clause[0].endswith("s") and lexicon.lemma(clause[0]) != clause[0])
    return is_plural != ends_in_s


def _is_content(token: str) -> bool:
    return token.isalpha() and token not in _GRAMMAR and token not in _ADVERBS


def _is_adjective(token: str, lexicon: Lexicon) -> bool:
    listed = lexicon.bank.get(token)
    return listed.pos.startswith("adj") if listed else _ADJECTIVE_ENDING.search(token) is not None
