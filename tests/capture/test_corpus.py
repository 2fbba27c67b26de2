"""Every list of the corpus, in every form. A rule that can go without failing these is not needed."""

import pytest

from tests.support.corpus import CORPUS, FORMS, word_lists
from tests.support.lexicon import shared_lexicon_dir
from tests.support.recorded_pages import faults, recorded_pages
from vocab_owl.core.lexicon.lexicon import Lexicon

LISTS = [each for path in sorted(CORPUS.glob("*-lists.txt")) for each in word_lists(path.name)]
GAPS = [line.split(": ", 1) for line in (CORPUS / "known-gaps.txt").read_text("utf-8").splitlines()[2:]]
MISREAD = {(form, kind) for forms, kind in GAPS for form in forms.split()}


@pytest.fixture(scope="module")
def lexicon():
    return Lexicon(shared_lexicon_dir())


@pytest.mark.parametrize("form", FORMS)
def test_each_list_gives_exactly_its_entries(form, lexicon):
    expected = (each for each in LISTS if (form, each.kind) not in MISREAD)
    assert {each.kind: wrong for each in expected if (wrong := each.faults(each.read(form, lexicon)))} == {}


def test_each_recorded_page_gives_its_words_and_no_others(lexicon):
    assert {name: wrong for name, page in recorded_pages().items() if (wrong := faults(page, lexicon))} == {}
