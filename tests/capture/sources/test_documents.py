import textwrap

import pytest
from docx import Document
from docx.oxml import parse_xml

from tests.support.files import meanings, saved, zipped
from vocab_owl.core.capture.sources.pasted import looks_like_word_list, read_text
from vocab_owl.core.capture.sources.sheets import read_sheet
from vocab_owl.core.draft import UnreadableError

WORDS = {"erode": "侵蚀", "arid": "干旱的", "give up": "放弃"}
W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
PARAGRAPH = (
    "Rivers carry sediment from the uplands to the coast, and over many centuries the deposits form a delta. "
    "Farmers have long prized the fertile soil, although floods often destroy their crops in the wet season."
)

MARKDOWN = {
    "table": "---\ntitle: list\n---\n# Rocks\n\n| # | Word | Meaning | Similar |\n|--:|---|:-:|---|\n{}",
    "bold": "# Week notes\n\n{}",
    "numbered": "## Geography 地理\n\n{}",
    "headings": "# My words\n\n{}",
    "headings with meanings": "# Reading\n\n{}",
    "labelled": "# Nature\n\n{}",
    "subheadings": "{}",
    "labelled in English": "# Vocabulary: Nature\n\n{}",
    "tasks": "## 第一组\n{}",
    "links": "{}",
    "quoted": "{}",
    "fenced": "# List\n```\n{}```\n",
}
ITEMS = {
    "table": "| 1 | **{0}** | {1} | one, _two_ |\n",
    "bold": "**{0}**：{1}\n\n",
    "numbered": "1. **{0}** (*v.*) — {1}\n   - *They {0} it every day.*\n",
    "headings": "## {0}\n\n{1}\n\n> They {0} it every day.\n\n---\n",
    "headings with meanings": "### {0} {1}\n",
    "labelled": "### 1. {0}\n- **释义**：{1}\n- **例句**：They {0} it every day.\n",
    "subheadings": "## {0}\n### 释义\n{1}\n### 例句\nThey {0} it every day.\n",
    "labelled in English": "## {0}\n**Part of speech:** verb\n**Definition:** to act\n**Chinese:** {1}\n",
    "tasks": "- [x] =={0}== {1}\n",
    "links": "- [{0}](https://example.org/a_b) {1} ![picture](a.png)\n",
    "quoted": "> `{0}` {1}\n",
    "fenced": "{0} {1}\n",
}


@pytest.mark.parametrize("style", MARKDOWN)
def test_markdown_reads_alike_as_a_file_and_pasted(style):
    text = MARKDOWN[style].format("".join(ITEMS[style].format(*pair) for pair in WORDS.items()))
    assert meanings(text) == meanings(text.replace("\n", "\r\n").encode("gb18030")) == WORDS
    assert read_text(text) == read_sheet(text.encode(), "notes.md")
    assert looks_like_word_list(text) and not read_text(text).failures


def test_the_tables_and_lists_on_a_words_own_page_hold_no_further_words():
    page = (
        "## {0}\n**词性：** 动词（及物）\n**含义：**\n- {1}\n\n"
        "**辨析：**\n\n| 表达 | 区别 |\n|-|-|\n| wear | 更口语 |\n\n"
        "**常见搭配：**\n- slowly {0}（慢慢地）\n- rock（岩石）\n\n"
    )
    pages = "".join(page.format(*pair) for pair in WORDS.items())
    assert meanings(f"---\ndate: 2025-03-05\n---\n{pages}") == WORDS


def test_markdown_keeps_its_line_numbers_and_reads_text_beside_tables():
    text = "| 单词 | 释义 |\n|-|-|\n| erode | 侵蚀 |\n\n## More\n\n**arid** 干旱的\n"
    assert [each.where for each in read_text(text).candidates] == ["「表 1」第 3 行", "「正文」第 7 行"]


def test_a_markdown_header_that_names_nothing_known_is_no_entry():
    assert (
        meanings("| Rocks | 地质 |\n|-|-|\n| erode | 侵蚀 |\n| arid | 干旱的 |\n| give up | 放弃 |") == WORDS
    )


def test_a_markdown_table_may_begin_with_its_first_word():
    assert meanings("erode | 侵蚀\n-|-\narid | 干旱的\ngive up | 放弃") == WORDS


@pytest.mark.parametrize("item", ["## {}\n{}\n", "- **{}** {}\n"])
def test_markdown_may_define_in_english(item):
    defined = {"erode": "to wear away", "arid": "very dry"}
    assert meanings("".join(item.format(*pair) for pair in defined.items())) == defined


def test_remarks_between_tables_are_no_words():
    text = "| 单词 | 释义 |\n|-|-|\n| erode | 侵蚀 |\n\n> 注意：每天复习。"
    assert meanings(text) == {"erode": "侵蚀"}


def test_a_comment_above_a_csv_does_not_spoil_it():
    assert meanings('# my list\nerode,侵蚀\narid,"干旱的"\ngive up,放弃\n') == WORDS


def add_table(document, rows):
    table = document.add_table(len(rows), len(rows[0]))
    for row, texts in zip(table.rows, rows, strict=True):
        for cell, text in zip(row.cells, texts, strict=True):
            cell.text = text
    return table


def test_word_tables_with_one_header_are_one_table_and_merged_cells_repeat():
    document = Document()
    document.add_heading("Coastal Geography", 1)
    table = add_table(document, [["单词", "释义"], ["bank", "n. 河岸"], ["", "v. 存钱"]])
    table.cell(1, 0).merge(table.cell(2, 0))
    document.add_heading("Deserts", 1)
    add_table(document, [["单词", "释义"], ["arid", "干旱的"]])
    draft = read_sheet(saved(document), "list.docx")
    assert {c.entry.word: c.entry.meaning for c in draft.candidates} == {
        "bank": "河岸；存钱",
        "arid": "干旱的",
    }
    assert [table.name for table in draft.tables if not table.taken.left_out] == ["表 1"]


@pytest.mark.parametrize("line", ["{} {}", "{}\t\t{}", "{}\n{}"])
def test_word_paragraphs_are_lines(line):
    document = Document()
    document.add_heading("Geography", 0)
    for pair in WORDS.items():
        document.add_paragraph(line.format(*pair), style="List Number")
    assert meanings(saved(document)) == WORDS


def test_word_headings_may_be_the_words():
    document = Document()
    for word, meaning in WORDS.items():
        document.add_heading(word, 2)
        document.add_paragraph(meaning)
    assert meanings(saved(document)) == WORDS


def test_word_text_is_read_as_it_shows():
    document = Document()
    for inner in [
        "<w:smartTag><w:r><w:t>ero</w:t></w:r></w:smartTag><w:ins><w:r><w:t>de 侵蚀</w:t></w:r></w:ins>",
        "<w:r><w:t>arid </w:t></w:r><w:del><w:r><w:delText>湿的</w:delText></w:r></w:del>"
        "<w:r><w:t>干旱的</w:t></w:r>",
        "<w:r><w:pict><w:txbxContent><w:p><w:r><w:t>give up 放弃</w:t></w:r></w:p>"
        "</w:txbxContent></w:pict></w:r>",
    ]:
        document.element.body.append(parse_xml(f"<w:p {W}>{inner}</w:p>"))
    assert meanings(saved(document)) == WORDS


def test_a_table_of_senses_explains_the_word_above_it():
    document = Document()
    for word, senses in ("thaw", [("v.", "融化"), ("n.", "解冻期")]), ("brittle", [("易碎的",)]):
        document.add_paragraph(word)
        add_table(document, senses)
    assert meanings(saved(document)) == {"thaw": "融化；解冻期", "brittle": "易碎的"}


def test_a_terminals_colours_and_a_fonts_private_marks_are_no_text():
    text = "\x1b[1;32merode\x1b[0m 侵蚀\n\x1b[1;32marid\x1b[0m 干旱的\nthaw\ue009 v. 融化"
    assert meanings(text) == {"erode": "侵蚀", "arid": "干旱的", "thaw": "融化"}


def test_a_table_inside_a_table_is_read():
    document = Document()
    cell = document.add_table(1, 1).cell(0, 0)
    add_table(cell, list(WORDS.items()))
    assert meanings(saved(document)) == WORDS


def test_running_english_is_a_passage_and_its_glossary_a_list():
    document = Document()
    document.add_heading("The Making of Deltas", 1)
    for text in (PARAGRAPH, PARAGRAPH, "sediment n. 沉积物"):
        document.add_paragraph(text)
    draft = read_sheet(saved(document), "reading.docx")
    assert PARAGRAPH in draft.passage and [each.entry.word for each in draft.candidates] == ["sediment"]


def test_a_wrapped_text_file_is_a_passage():
    text = "\n".join(textwrap.wrap(f"{PARAGRAPH} {PARAGRAPH}", 70))
    draft = read_sheet(text.encode(), "reading.txt")
    assert (draft.passage, draft.candidates, draft.failures) == (text, [], [])


@pytest.mark.parametrize(
    "item",
    [
        "{0}: to do a thing in the way that is shown in the book.",
        "{0}, to do a thing in the way that is shown in the book.",
        "{0} (v.) to do a thing in the way that is shown in the book.",
        "{0} 意思\nThey {0} the land in the north of the country.\nWe {0} it in the spring of each year too.",
    ],
)
def test_definitions_and_examples_are_no_passage(item):
    words = ["erode", "foster", "deplete", "irrigate"]
    draft = read_sheet("\n".join(map(item.format, words)).encode(), "list.txt")
    assert ([each.entry.word for each in draft.candidates], draft.passage) == (words, "")


def word_body(xml, **others):
    return zipped({"word/document.xml": f"<w:document {W}><w:body>{xml}</w:body></w:document>", **others})


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: word_body("<w:p>"), "Word.*损坏"),
        (lambda: word_body("<w:tbl><w:tr><w:tc>" * 200 + "</w:tc></w:tr></w:tbl>" * 200), "嵌套"),
        (lambda: word_body("<w:p/>", **{"word/media/image1.png": ""}), "只有图片"),
        (lambda: word_body("<w:p><w:r><w:t>a</w:t></w:r></w:p>" * 50_002), "50,000"),
        (lambda: ("> " * 50 + "x\n\n**erode** 侵蚀").encode(), "嵌套"),
        (lambda: "**erode** 侵蚀\n".encode() * 50_002, "50,000"),
    ],
)
def test_a_bad_document_is_refused_with_the_cause(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_sheet(make(), "notes")


def test_collocations_under_a_headword_are_its_examples():
    draft = read_text("## erode\n侵蚀\n- erode the soil\n- badly eroded\n## arid\n干旱的\n- arid land")
    assert [(c.entry.word, c.entry.meaning, list(c.entry.examples)) for c in draft.candidates] == [
        ("erode", "侵蚀", ["erode the soil", "badly eroded"]),
        ("arid", "干旱的", ["arid land"]),
    ]
