"""Which of a word's senses a sentence uses."""

from vocab_owl.core.lexicon.bank import BankWord
from vocab_owl.core.lexicon.inflection import inflections
from vocab_owl.core.lexicon.lexicon import Lexicon, OwnSense
from vocab_owl.core.passive.glossary import spellings
from vocab_owl.core.passive.word_class import VERB, is_content, likely_parts, tokens_of

_MAX_CUE_DISTANCE = 4  # words


def second_senses(key: str, lexicon: Lexicon) -> list[BankWord]:
    """The exam's senses of a word that is known for another. Fine has two: 罚款 and 细微的."""
    taught = [row for row in lexicon.own_senses(key) if isinstance(row, BankWord)]
    has_everyday_sense = len(taught) < len(lexicon.own_senses(key))
    return [row for row in taught if row.is_second_sense] or (taught if has_everyday_sense else [])


def is_used_in(sense: BankWord, form: str, sentence: str, lexicon: Lexicon) -> bool:
    """It takes evidence: one of the sense's cues nearby, or a part of speech that no other sense has."""
    is_inflected_adjective = sense.pos == "adj." and form not in spellings(sense.key)  # laid is not lay
    if is_inflected_adjective or f"-{form}" in sentence.lower():  # better-informed
        return False
    parts = likely_parts(form, sense.key, sentence, lexicon)
    if parts and (parts == VERB) != (sense.pos == "v."):
        return False
    if _has_cue(sense, form, sentence):
        return True
    others: list[OwnSense] = [row for row in lexicon.own_senses(sense.key) if row is not sense]
    if not parts or not others or any((row.pos == "v.") == (parts == VERB) for row in others):
        return False
    return parts != VERB or not _is_noun_in_ing(form, sentence)


def _has_cue(sense: BankWord, form: str, sentence: str) -> bool:
    tokens = tokens_of(sentence)
    if form not in tokens:
        return False
    at = tokens.index(form)
    near = tokens[max(0, at - _MAX_CUE_DISTANCE) : at + _MAX_CUE_DISTANCE + 1]
    beside = tokens[max(0, at - 1) : at + 2]
    return any(
        not inflections(cue).isdisjoint(near if is_content(cue) else beside)
        for cue in map(str.lower, sense.cues)
    )


def _is_noun_in_ing(form: str, sentence: str) -> bool:
    """As in "the cost of housing". A verb would have its object next."""
    tokens = tokens_of(sentence)
    following = "".join(tokens[tokens.index(form) + 1 :][:1])
    return form.endswith("ing") and following not in ("a", "an", "the", "their", "its", "these", "this")
