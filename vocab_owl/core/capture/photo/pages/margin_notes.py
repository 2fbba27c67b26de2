"""A word pencilled in beside a list, with its meaning under it, is an entry of its own."""

import re
from collections.abc import Callable

from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.score import agrees
from vocab_owl.core.draft import Candidate, Draft
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN

MAX_DROP = 1.8  # line heights from the word to its meaning
MAX_SHARE = 0.5  # as many notes as entries are a column of the list

_WORD = re.compile(r"[a-z]{3,}(?:[ -][a-z]+){0,2}")
_MEANING = re.compile(rf"(?:[a-z]{{1,4}}\. ?)?[{HAN}][{HAN}，,；;、 ]*")


def with_margin_notes(
    draft: Draft, boxes: list[Box], lexicon: Lexicon, read: Callable[[list[Box]], Draft]
) -> Draft:
    """Reads the page again without its notes, if one of them went into another word's meaning."""
    taken = {each.entry.word for each in draft.candidates if each.entry.definitions}
    words = [box for box in boxes if box.text.strip() not in taken and _WORD.fullmatch(box.text.strip())]
    notes = {word: meaning for word in words if (meaning := _meaning_under(word, boxes, lexicon))}
    if len(notes) > MAX_SHARE * len(taken) or not any(
        _is_swallowed(each, draft, lexicon) for each in notes.values()
    ):
        return draft
    draft = read([box for box in boxes if box not in notes and box not in notes.values()])
    entries = (parse_line(f"{word.text} {meaning.text}") for word, meaning in notes.items())
    draft.candidates += [Candidate(entry) for entry in entries if entry]
    return draft


def _meaning_under(word: Box, boxes: list[Box], lexicon: Lexicon) -> Box | None:
    under = (
        box
        for box in boxes
        if word.height / 2 < box.y - word.y < MAX_DROP * word.height
        and box.left < word.right
        and word.left < box.right
    )
    meanings = (box for box in under if _MEANING.fullmatch(box.text.strip()))
    return next((box for box in meanings if agrees(word.text.strip(), box.text, lexicon) is not False), None)


def _is_swallowed(note: Box, draft: Draft, lexicon: Lexicon) -> bool:
    wording = re.findall(f"[{HAN}]+", note.text)[0]
    hosts = (each.entry for each in draft.candidates if wording in each.entry.meaning)
    return any(not agrees(host.word, wording, lexicon) for host in hosts)
