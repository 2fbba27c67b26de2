"""`vocab-owl capture --json`: what each file holds. Nothing is saved."""

import json
import sys
from functools import partial
from pathlib import Path

from vocab_owl.bot.dialogue import Dialogue
from vocab_owl.bot.terminal import read_file
from vocab_owl.core import classical
from vocab_owl.core.capture import uploads
from vocab_owl.core.capture.sources.pdf import PdfProgress
from vocab_owl.core.capture.uploads import Reading
from vocab_owl.core.draft import Failure
from vocab_owl.core.errors import OwlError
from vocab_owl.core.packed_draft import DraftSource, doubt_of, unpack


def print_json(dialogue: Dialogue, paths: list[Path], pages: str) -> None:
    refusals = []
    for path in paths:
        try:
            reading = uploads.read_one(read_file(path), partial(_read, dialogue, pages))
        except OwlError as error:
            reading = uploads.refused(path.name, str(error))
            refusals.append(error)
        print(json.dumps(_as_json(reading), ensure_ascii=False))
    if refusals:
        raise refusals[0]


def _read(dialogue: Dialogue, pages: str, data: bytes, name: str) -> Reading:
    read = partial(
        uploads.read_file,
        data,
        DraftSource(name=name, caption=pages),
        dialogue.app.lexicon,
        dialogue.tools.model,
    )
    got = read(None)
    while isinstance(got, PdfProgress):
        print(got.note, file=sys.stderr)
        got = read(got)
    return got


def _as_json(reading: Reading) -> dict[str, object]:
    draft = unpack(reading.packed)
    problems = [
        Failure(each.where, why) for each in draft.candidates if (why := classical.problem(each.entry))
    ]
    return {
        "entries": [each.entry.to_json() for each in draft.candidates],
        "errors": [{"where": each.where, "reason": each.reason} for each in draft.failures + problems],
        "doubts": [
            {"where": each.where, "word": each.entry.word, "reason": why, "suggestion": each.suggestion}
            for each in draft.candidates
            if (why := doubt_of(each))
        ],
        "poor": reading.source.poor,
        "passage": reading.passage,
    }
