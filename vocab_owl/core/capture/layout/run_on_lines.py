"""Lines that run on through several words and their meanings: `apple 苹果 banana 香蕉`."""

import re

from vocab_owl.core.capture.layout.headers import is_label
from vocab_owl.core.capture.notation import entry_line
from vocab_owl.core.capture.notation.side_notes import is_forms, split_outside_brackets, without_forms
from vocab_owl.core.text import HAN

_SAMPLED_LINES = 50
_NUMBER = r"(?:\d+[.、]\s*)?"
_NO_PART = r"(?!(?:adj|adv|prep|conj|pron|sth|sb|num|art|int|aux|vt|vi|ad|pl)\b)"
_MEANING = rf"[\s:：,，=—-]*+(?:[\[/][^\]/]+[\]/]\s*)?[(（]?(?:[a-z]+\.[)）]?\s*)?[(（…\dA-Z]*+[{HAN}]"
_PHRASE = r"(?:[a-z][a-z'-]++(?: [a-z'.-]++){0,5}|[A-Z]{2,}(?=[\s,，:：(（]))"
_SHORT_PHRASE = r"[A-Za-z][a-z'-]{2,}+(?: [A-Za-z][a-z]*+){0,2}"
_NEXT_PAIR = re.compile(
    # After punctuation any phrase may follow. After a mere space, a long one is likelier an example.
    rf"(?:(?<=[{HAN}）)…])|(?<=[{HAN}][A-Z]{{2}}))(?<![义生]词)"
    rf"(?:(?:\s*+[,，;；、|][\s,，;；、]*+| / )(?={_NUMBER}{_NO_PART}{_PHRASE}{_MEANING})"
    rf"|(?:[\s,，;；、。]++|(?<=[）)])(?=\d))(?={_NUMBER}{_NO_PART}{_SHORT_PHRASE}{_MEANING})"
    rf"|(?={_NO_PART}[a-z]{{4,}}+(?!的)[{HAN}]))"
)
_NEXT_REVERSED_PAIR = re.compile(
    rf"(?:(?<=[a-z]{{2}})|(?<=[a-z][)）]))[\s,，;；、]++(?={_NUMBER}[{HAN}]++[\s:：,，(（]+[A-Za-z]{{2}})"
)


def cut_into_pairs(texts: list[tuple[int, str]]) -> list[tuple[int, str]] | None:
    """None unless the list is written so."""
    pattern = _pair_boundary([text for _, text in texts[:_SAMPLED_LINES]])
    return pattern and [(number, piece) for number, text in texts for piece in _pairs(pattern, text)]


def runs_on(text: str, delimiter: str) -> bool:
    """Whether the delimiter only parts word from meaning, as in Quizlet's `arid,干旱的;erode,侵蚀`."""
    sample = [line[:2000] for line in text.strip().split("\n", _SAMPLED_LINES)[:_SAMPLED_LINES]]
    if not (pattern := _pair_boundary(sample)):
        return False
    pairs = [pair for line in sample for pair in _pairs(pattern, line)]
    return len(sample) == 1 or (
        sum(line.count(delimiter) for line in sample) == sum(pair.count(delimiter) for pair in pairs)
        and sum(delimiter in pair for pair in pairs) > len(pairs) * 0.8
    )


def _pair_boundary(texts: list[str]) -> re.Pattern[str] | None:
    sample = [entry_line.strip_numbering(text) for text in texts if text and not is_label(text)]
    for pattern, opening in (_NEXT_PAIR, "[A-Za-z]"), (_NEXT_REVERSED_PAIR, f"[{HAN}]"):
        cut = sum(bool(re.match(opening, text)) and len(_pairs(pattern, text)) > 1 for text in sample)
        if cut >= len(sample) * 0.5 > 0:
            return pattern
    return None


def _pairs(boundary: re.Pattern[str], text: str) -> list[str]:
    """The forms that a dictionary lists after a meaning are no further pairs."""
    pairs = split_outside_brackets(boundary, without_forms(text))
    return pairs if len(pairs) > 1 and not is_forms(text) else [text]
