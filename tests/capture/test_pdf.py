"""PDFs: their text layer, its faults, and the real engine where the layer fails."""

import pickle
from pathlib import Path

import pytest
from PIL import Image

from tests.support.lexicon import shared_lexicon
from tests.support.pages import LAYOUTS, lay, wrap
from tests.support.pdfs import HEIGHT, pdf_of
from vocab_owl.core.capture import reading
from vocab_owl.core.capture.sources.pdf import read_some, reader
from vocab_owl.core.capture.sources.pdf.page_range import asked_pages, spans
from vocab_owl.core.draft import UnreadableError

# pages/table.png shows table(WORDS).
WORDS = [("arid", "干旱的"), ("scarce", "缺乏的，不足的"), ("orbit", "轨道"), ("refund", "退款或者偿还")]
OTHERS = [("erode", "侵蚀"), ("venue", "场地"), ("subsidy", "补贴"), ("migrate", "迁徙")]
RULE = ("-" * 80, 40, 20, 10)  # so that a small page has text enough not to pass for a scan
PASSAGE = (
    "The forest was cleared, and by the 1950s little of it remained. Farmers who settled in the valley found "
    "that the soil was thin, and most of them left within a generation. Today the trees are coming back."
)


@pytest.fixture(autouse=True)
def small_scans(monkeypatch):
    """The pictures are small, and OCR's time grows with the pixels that they are rendered to."""
    monkeypatch.setattr(reader, "PAGE_SIDE", 900)


def table(rows):
    return [
        (text, x, 100 + 50 * number, 28)
        for number, row in enumerate(rows)
        for text, x in zip(row, (40, 240), strict=True)
    ]


def picture():
    return Image.open(Path(__file__).parent / "pages/table.png")


def read(*pages, caption="", **options):
    return reading.from_file(pdf_of(*pages, **options), "词表.pdf", shared_lexicon(), None, caption)


def pairs(draft):
    return [(candidate.entry.word, candidate.entry.meaning) for candidate in draft.candidates]


@pytest.mark.parametrize("layout", LAYOUTS[:10])
def test_a_text_layer_gives_each_layouts_words(layout):
    page = lay(layout, 0)
    draft = read(page.marks)
    assert [(word, meaning.split("；")[0]) for word, meaning in pairs(draft)] == page.truth
    assert not draft.notes


@pytest.mark.parametrize("sideways", [False, True])
def test_each_word_names_its_page(sideways):
    draft = read(table(WORDS), table(OTHERS), sideways=sideways)
    assert pairs(draft) == WORDS + OTHERS
    assert [candidate.where for candidate in draft.candidates] == ["第 1 页"] * 4 + ["第 2 页"] * 4


def test_a_long_document_is_read_as_a_few_of_its_pages_read_best():
    texts = ["arid 干旱的 = dry, barren", "erode 侵蚀 = wear, corrode", "venue 场地 = site, place"]
    page = [RULE, *((text, 40, 100 + 30 * row, 16) for row, text in enumerate(texts))]
    draft = read([RULE], [RULE], [RULE], page, [RULE], [RULE], [RULE])
    assert pairs(draft) == [("arid", "干旱的"), ("erode", "侵蚀"), ("venue", "场地")]
    assert draft.candidates[0].entry.synonyms == ("dry", "barren")


def test_a_word_that_fills_its_cell_is_parted_from_the_next():
    rows = [(word, "saʊnd") for word, _ in WORDS + OTHERS] + [("accommodations", "saʊnd")]
    meanings = [(f"n. 意思{'一二三四五六七八九'[row]}", 400, 100 + 50 * row, 28) for row in range(9)]
    assert [word for word, _ in pairs(read(table(rows) + meanings))] == [word for word, _ in rows]


def test_the_files_phonetic_is_kept_where_the_lexicon_has_none():
    (candidate,) = read([("caterwaul [ˈkætəwɔːl] v. 尖叫", 40, 100, 20)]).candidates
    assert candidate.entry.phonetic == "ˈkætəwɔːl"


def test_running_heads_page_numbers_and_watermarks_are_dropped():
    def page(number, rows):
        head, foot = ("owl press 猫头鹰出版", 40, 50, 28), (f"page {number} 共3页", 40, HEIGHT - 50, 28)
        return [head, *table(rows), ("sample 样张", 40, 125, 28), ("draft copy", 60, 200, 40, 0.6), foot]

    more = [("bias", "偏见"), ("scope", "范围")]
    assert pairs(read(page(1, WORDS), page(2, OTHERS), page(3, more))) == WORDS + OTHERS + more


def test_a_word_at_a_pages_foot_takes_the_meaning_that_opens_the_next():
    texts = [text for word, meaning in WORDS + OTHERS for text in (word, f"n. {meaning}")]
    pages = (
        [(text, 40, 100 + 40 * row, 28) for row, text in enumerate(part)] for part in (texts[:7], texts[7:])
    )
    draft = read(*pages)
    assert (pairs(draft), draft.failures) == (WORDS + OTHERS, [])


def test_an_accent_that_is_stored_apart_joins_its_letter():
    assert pairs(read(table([("re\u0301sume\u0301", "简历"), *OTHERS])))[0] == ("résumé", "简历")


def test_a_font_in_which_ocr_sees_nothing_is_left_as_it_is():
    assert pairs(read([*table(OTHERS), ("한국어 단어", 40, 600, 28), RULE])) == OTHERS


def test_a_page_that_comes_again_is_no_running_head():
    assert pairs(read(*[table(WORDS)] * 4)) == WORDS


def test_a_cover_is_skipped_and_named():
    draft = read([("Green Owl Press", 300, 400, 40)], table(WORDS), table(OTHERS))
    assert pairs(draft) == WORDS + OTHERS
    assert draft.notes == ["第 1 页不像词表，已跳过"]


def test_radicals_ligatures_and_broken_words_are_read_as_they_look():
    rows = [("ﬂuent", "流利的"), ("popu lation", "⼈⼝"), ("ice cream", "冰激凌")]
    assert pairs(read(table(rows))) == [("fluent", "流利的"), ("population", "人口"), ("ice cream", "冰激凌")]


@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize(
    "garble",
    [
        lambda text: text.translate(str.maketrans("的不或", "癿丌戒")),
        lambda text: "".join(chr(0x3400 + ord(character) % 997) for character in text),
    ],
    ids=["a few characters", "all"],
)
def test_a_faulty_font_is_read_from_the_rendered_page(garble, sideways):
    layer = [*table((word, garble(meaning)) for word, meaning in WORDS), RULE]
    draft = read((picture(), layer), sideways=sideways)
    assert pairs(draft) == WORDS
    assert draft.notes == ["PDF 里的中文有乱码，已照着页面重新认过"]


@pytest.mark.parametrize(
    "layer",
    [[], [*table((word[::-1] + "q", meaning) for word, meaning in WORDS), RULE]],
    ids=["none", "no words"],
)
def test_a_page_without_a_usable_layer_is_read_by_ocr(layer):
    draft = read(table(OTHERS), (picture(), layer))
    assert pairs(draft) == OTHERS + WORDS
    assert draft.notes == ["第 2 页没有可用的文字，是看图识别的"]


def test_ocr_shows_its_progress_and_names_the_pages_past_its_limit(monkeypatch):
    monkeypatch.setattr(reader, "MAX_OCR_PAGES", 2)
    monkeypatch.setattr(reader, "OCR_PAGES_AT_ONCE", 1)
    data = pdf_of((picture(), []), (Image.new("L", (400, 300), "white"), []), *[(picture(), [])] * 3)
    started = read_some(data, shared_lexicon())
    halfway = read_some(data, shared_lexicon(), so_far=pickle.loads(pickle.dumps(started)))
    draft = read_some(data, shared_lexicon(), so_far=halfway)
    assert "2 页" in started.note
    assert "1/2" in halfway.note
    assert pairs(draft) == WORDS
    assert [(failure.where, "「3-4」" in failure.reason) for failure in draft.failures] == [
        ("第 3-5 页", True)
    ]


def test_a_caption_chooses_the_pages():
    assert pairs(read(table(WORDS), table(OTHERS), caption="只要第2页")) == OTHERS


@pytest.mark.parametrize(
    ("caption", "pages"),
    [
        *(
            (caption, "3-5")
            for caption in ("3-5", "３～５", "第3到5页", "第三页至第五页", "pages 3-5", "P3-P5")
        ),
        ("1-2、7", "1-2、7"),
        ("前3页", "1-3"),
        ("8-999999", "8-9"),
        *((caption, "1-9") for caption in ("", "剑桥 4-8 词汇", "共9页", "top 5", "2024")),
    ],
)
def test_how_a_caption_names_pages(caption, pages):
    assert spans(asked_pages(caption, 9)) == pages


def test_running_english_is_a_passage():
    lines = wrap(PASSAGE, 600, 20)
    draft = read([(line, 40, 100 + 30 * number, 20) for number, line in enumerate(lines)])
    assert (draft.passage, draft.candidates) == (PASSAGE, [])


@pytest.mark.parametrize(
    ("pages", "options", "cause"),
    [
        ([table(WORDS)], {"encrypted": True}, "加密"),
        ([table(WORDS)], {"caption": "5-6"}, "只有 1 页"),
        ([[]], {}, "没找到单词"),
        ([[]] * 501, {}, "最多读 500 页"),
        ([[("ab " * 100, 0, 10 * row, 4) for row in range(70)]], {}, "2 万字"),
    ],
)
def test_a_refusal_names_its_cause(pages, options, cause):
    with pytest.raises(UnreadableError, match=cause):
        read(*pages, **options)


@pytest.mark.parametrize("kept", [9, 300])
def test_a_damaged_file_says_so(kept):
    with pytest.raises(UnreadableError, match="损坏"):
        reading.from_file(pdf_of(table(WORDS))[:kept], "a.pdf", shared_lexicon(), None)
