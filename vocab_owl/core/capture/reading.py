"""Any source into a draft, with missing meanings filled from the lexicon."""

from dataclasses import replace

from vocab_owl.core.capture.doubts import (
    doubt_mismatches,
    doubt_misshapen,
    recognise_german,
    with_second_column_freed,
)
from vocab_owl.core.capture.layout.collector import with_examples
from vocab_owl.core.capture.merging import one_for_each_word
from vocab_owl.core.capture.sources.catalogue import PagedFile, identify
from vocab_owl.core.capture.sources.pasted import read_text
from vocab_owl.core.capture.sources.pdf import PdfProgress
from vocab_owl.core.capture.sources.pdf.page_range import names_pages
from vocab_owl.core.capture.sources.sheets import read_sheet
from vocab_owl.core.capture.spelling import suggest_spellings
from vocab_owl.core.draft import MAX_TITLE, Candidate, Choices, Draft, runner_up
from vocab_owl.core.lexicon.lexicon import Lexicon, Source
from vocab_owl.core.llm import LanguageModel
from vocab_owl.core.text import shorten, storable
from vocab_owl.core.words import Language


def from_file(
    data: bytes,
    name: str,
    lexicon: Lexicon,
    vision: LanguageModel | None = None,
    caption: str = "",
    choices: Choices | None = None,
) -> Draft:
    """`caption` may name the list or a PDF's pages, and `choices` how a file's tables are to be read."""
    got: Draft | PdfProgress | None = None
    while not isinstance(got, Draft):
        got = some_of_file(data, name, lexicon, vision, caption, choices, got)
    return got


def some_of_file(
    data: bytes,
    name: str,
    lexicon: Lexicon,
    vision: LanguageModel | None,
    caption: str = "",
    choices: Choices | None = None,
    so_far: PdfProgress | None = None,
) -> Draft | PdfProgress:
    """A scanned PDF is read a few pages a call: pass each PdfProgress back as `so_far`."""
    read_pages = identify(data, name).pages
    got = (
        read_pages(PagedFile(data, lexicon, vision, caption, so_far, runner_up(choices)))
        if read_pages
        else read_sheet(data, name, choices, caption, lexicon)
    )
    if isinstance(got, PdfProgress):
        return got
    if not names_pages(caption):
        got.title = shorten(" ".join(storable(caption).split()), MAX_TITLE) or got.title
    return _completed(got, lexicon)


def from_text(text: str, lexicon: Lexicon, choices: Choices | None = None, caption: str = "") -> Draft:
    """`caption` may name the language of the words."""
    return _completed(read_text(text, choices, caption, lexicon), lexicon)


def combined(first: Draft, second: Draft) -> Draft:
    """One draft, with one candidate for each word."""
    candidates = one_for_each_word(first.candidates + second.candidates)
    notes = list(dict.fromkeys(first.notes + second.notes))
    passage = "\n\n".join(filter(None, (first.passage, second.passage)))
    failures, tables = first.failures + second.failures, first.tables + second.tables
    return Draft(candidates, failures, notes, tables, passage, first.title or second.title)


def filled(candidate: Candidate, lexicon: Lexicon) -> Candidate:
    entry = candidate.entry
    found = None if entry.definitions or entry.language is not Language.EN else lexicon.lookup(entry.word)
    if found is None:
        return with_examples(candidate)
    entry = replace(
        entry,
        definitions=found.entry.definitions,
        phonetic=entry.phonetic or (found.entry.phonetic if found.entry.key == entry.key else ""),
        part_of_speech=found.entry.part_of_speech or entry.part_of_speech,
    )
    return with_examples(replace(candidate, entry=entry, filled=True, guessed=found.source is Source.CEDICT))


def _completed(draft: Draft, lexicon: Lexicon) -> Draft:
    recognise_german(draft.candidates, lexicon)
    draft.candidates = one_for_each_word(
        each if each.entry.definitions else filled(each, lexicon)
        for each in with_second_column_freed(draft.candidates, lexicon)
    )
    suggest_spellings(draft.candidates, lexicon)
    doubt_misshapen(draft.candidates)
    doubt_mismatches(draft.candidates, lexicon)
    return draft
