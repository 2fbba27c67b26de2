import io
import zipfile

import pytest
from openpyxl import Workbook
from openpyxl.styles import Font

from vocab_owl.core.capture.sources.sheets import read_sheet, template
from vocab_owl.core.draft import UnreadableError
from vocab_owl.core.words import STANDARD_COLUMNS, Language, Sense, WordType

CLASSICAL_HEADER = ["词性", "词义", "例句", "篇名", "词汇类型", "本字"]
OLE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def workbook(*sheets):
    book = Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"表{index + 1}", index)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()


def read(*sheets):
    return read_sheet(saved(workbook(*sheets)), "list.xlsx")


def entries(draft):
    return {candidate.entry.word: candidate.entry for candidate in draft.candidates}


def zipped(name, chunks):
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml" if name.startswith("xl/") else "other.xml", "")
        with archive.open(name, "w") as member:
            member.writelines(chunks)
    return output.getvalue()


def test_the_template_reads_back_cleanly():
    draft = read_sheet(template(), "template.xlsx")
    found = entries(draft)
    assert not draft.failures and not any(candidate.doubt for candidate in draft.candidates)
    assert {entry.language for entry in found.values()} == set(Language)
    assert [len(sense.examples) for sense in found["erode"].definitions] == [2, 1]
    assert (found["说"].word_type, found["说"].original_char) == (WordType.LOAN, "悦")


def test_an_export_keeps_each_definitions_cell_as_one_untouched_sense():
    texts = ["n. 银行；v. 存钱\n①岸 <b>", "银行", "无"]
    extra = ["vocab_20260101_001", "new", "2026-01-02", "我的词书", "金融"]
    header = [*STANDARD_COLUMNS, "vocab_id", "library", "due", "book", "field"]
    draft = read(
        [header, *(["bank", "bæŋk", "n", text, "One.\nTwo.", "en", "", "", *extra] for text in texts)]
    )
    assert entries(draft)["bank"].definitions == tuple(Sense(text, "n", ("One.", "Two.")) for text in texts)
    assert "「field」没有用到" in draft.notes[0]


def test_languages_go_by_code_or_name_and_each_failure_names_its_row():
    rows = [
        ["Gift", "毒药", "德语"],
        ["gift", "礼物", "en"],
        ["错", "交错", "文言文"],
        ["chat", "猫", "fr"],
        ["", "狗", "en"],
    ]
    draft = read([["word", "definitions", "language"], *rows])
    assert [c.entry.language for c in draft.candidates] == [Language.DE, Language.EN, Language.CLASSICAL]
    assert [(f.where, f.reason[:2]) for f in draft.failures] == [("第 5 行", "语言"), ("第 6 行", "没有")]


def test_the_standard_columns_may_stand_in_any_order():
    draft = read(
        [["examples", "definitions", "part_of_speech", "word"], ["It erodes.", "侵蚀", "v.", "erode"]]
    )
    assert entries(draft)["erode"].definitions == (Sense("侵蚀", "v.", ("It erodes.",)),)


def test_a_cover_sheet_holds_no_word():
    assert list(entries(read([["Made for my class"]], [["erode", "侵蚀"]]))) == ["erode"]


def test_words_that_are_also_header_names_stay_words():
    draft = read(
        [["word", "单词"], ["example", "例句"], ["meaning", "意思"], ["English", "英语"], [True, "真的"]]
    )
    assert list(entries(draft)) == ["word", "example", "meaning", "English", "true"]


def test_a_merged_word_cell_owns_each_of_its_rows():
    book = workbook([["bank", "n.", "银行"], [None, "v.", "存钱"], ["arid", "adj.", "干旱的"]])
    book.worksheets[0].merge_cells("A1:A2")
    bank = entries(read_sheet(saved(book), "list.xlsx"))["bank"]
    assert bank.definitions == (Sense("银行", "n."), Sense("存钱", "v."))


def test_one_blank_word_is_a_failure_and_a_habit_of_them_carries_on():
    rows = [["bank", "银行"], [None, "河岸"], ["arid", "干旱的"]]
    assert [failure.where for failure in read(rows).failures] == ["第 2 行"]
    assert entries(read([*rows, [None, "枯燥的"]]))["bank"].meaning == "银行；河岸"


def test_sheets_make_one_draft_and_a_repeated_word_merges_by_sense():
    draft = read([["erode", "v. 侵蚀；腐蚀"]], [["Erode", "侵蚀"], ["erode", "削弱"], ["arid", "干旱的"]])
    assert entries(draft)["erode"].meaning == "侵蚀；腐蚀；削弱"
    assert [candidate.where for candidate in draft.candidates] == ["「表1」第 1 行", "「表2」第 3 行"]


def test_a_classical_sheet_holds_several_blocks():
    draft = read(
        [
            ["62. 错 (cuò)"],
            CLASSICAL_HEADER,
            ["动词", "交错", "车错毂兮短兵接", "国殇"],
            [None, None, "觥筹交错", "《醉翁亭记》"],
            [None, "镶嵌"],
            ["名词", "磨刀石"],
            [],
            ["63. 说（yuè）"],
            CLASSICAL_HEADER,
            ["形容词", "愉快", "不亦说乎", "论语", "通假字", "悦"],
            ["64. 之"],
            ["名词", "的", None, None, "虚词"],
        ]
    )
    cuo, yue, zhi = draft.candidates
    assert (cuo.entry.word, cuo.entry.phonetic, cuo.entry.word_type) == ("错", "cuò", WordType.CONTENT)
    assert cuo.entry.definitions == (
        Sense("交错", "动词", ("车错毂兮短兵接（《国殇》）", "觥筹交错（《醉翁亭记》）")),
        Sense("镶嵌", "动词"),
        Sense("磨刀石", "名词"),
    )
    assert (yue.entry.word_type, yue.entry.original_char, yue.entry.meaning) == (WordType.LOAN, "悦", "愉快")
    assert "名词" in zhi.doubt and not draft.failures


def test_a_loan_row_among_content_rows_becomes_a_marked_sense():
    rows = [["动词", "陈列"], ["动词", "布阵", None, None, "通假字", "阵"], ["形容词", "陈旧"]]
    entry = entries(read([["5. 陈 (chén)"], CLASSICAL_HEADER, *rows]))["陈"]
    assert (entry.meaning, entry.word_type, entry.phonetic) == (
        "陈列；同阵，布阵；陈旧",
        WordType.CONTENT,
        "chén",
    )


def test_the_old_loan_part_of_speech_stays_a_content_word():
    draft = read([STANDARD_COLUMNS, ["陈", "", "通假", "同阵，布阵", "", "zh_classical", "", "阵"]])
    assert entries(draft)["陈"].word_type is WordType.CONTENT


def test_a_false_huge_dimension_is_neither_refused_nor_walked():
    book = workbook([["erode", "侵蚀"]])
    book.worksheets[0]["XFD1048576"].font = Font(bold=True)
    assert list(entries(read_sheet(saved(book), "list.xlsx"))) == ["erode"]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"a" * (20 * 2**20 + 1), "20 MB"),
        (lambda: "erode,侵蚀\n".encode() * 50_001, "50,000"),
        (lambda: zipped("xl/worksheets/sheet1.xml", [b"<row><c><v>1</v></c></row>" * 50_002]), "50,000"),
        (lambda: zipped("xl/sharedStrings.xml", [bytes(2**20)] * 201), "200 MB"),
        (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), "密码"),
        (lambda: OLE, "损坏"),
        (lambda: template()[:2000], "损坏"),
        (lambda: bytes(range(256)), "损坏"),
        (lambda: b"", "空"),
        (lambda: saved(Workbook()), "空"),
        (lambda: b"%PDF-1.7", "PDF"),
        (lambda: zipped("word/document.xml", []), "Word"),
    ],
)
def test_a_refusal_names_its_cause(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_sheet(make(), "list.xlsx")


def test_a_translated_example_is_no_meaning_even_where_no_other_is_chinese():
    header = ["Word", "Definition", "Example", "Translation"]
    draft = read([header, ["arid", "very dry", "The land is arid.", "这片土地很干旱。"]])
    assert entries(draft)["arid"].definitions == (Sense("very dry", "", ("The land is arid.",)),)


def test_a_column_of_one_value_is_no_meaning():
    draft = read([[word, "雅思"] for word in ("erode", "arid", "viable", "habitat")])
    assert [entry.meaning for entry in entries(draft).values()] == [""] * 4


def classical_blocks(*titles):
    meanings = zip(titles, ("喜爱", "面对", "安稳"), strict=False)
    return [row for title, meaning in meanings for row in ([title], CLASSICAL_HEADER, ["动", meaning])]


def test_a_classical_title_may_have_a_chinese_numeral():
    found = entries(read(classical_blocks("一、爱（ài）", "六十五、当", "（三）安")))
    assert {word: entry.meaning for word, entry in found.items()} == {
        "爱": "喜爱",
        "当": "面对",
        "安": "安稳",
    }


@pytest.mark.parametrize("title", ["2. 当??", "二、当的几种常见用法"])
def test_an_unread_title_ends_the_word_above(title):
    draft = read(classical_blocks("1. 爱", title, "3. 安"))
    assert {word: entry.meaning for word, entry in entries(draft).items()} == {"爱": "喜爱", "安": "安稳"}
    assert [failure.where for failure in draft.failures] == ["第 4 行", "第 6 行"]


def test_a_header_repeated_within_a_word_does_not_end_it():
    draft = read([*classical_blocks("1. 爱"), CLASSICAL_HEADER, ["动", "吝惜"]])
    assert (entries(draft)["爱"].meaning, draft.failures) == ("喜爱；吝惜", [])


def test_a_cover_sheet_is_skipped_and_named():
    draft = read([["Exported from Wordy"], ["Total words", 1], ["Version: two"]], [["arid", "干旱的"]])
    assert (list(entries(draft)), draft.failures) == (["arid"], [])
    assert draft.notes[0].startswith("「表1」") and "没有读" in draft.notes[0]


def test_a_short_sheet_of_plain_words_is_no_cover():
    assert list(entries(read([["erode"], ["viable"]], [["arid", "干旱的"]]))) == ["erode", "viable", "arid"]


def test_no_sheet_is_a_cover_where_none_has_meanings():
    assert list(entries(read([["Monday"], ["Friday"]], [["arid"]]))) == ["Monday", "Friday", "arid"]


def test_the_lines_of_a_rows_cells_go_together():
    row = ["bank", "n.\nv.", "银行\n存钱", "The bank is shut.\nI bank my wages."]
    assert entries(read([["单词", "词性", "释义", "例句"], row]))["bank"].definitions == (
        Sense("银行", "n.", ("The bank is shut.",)),
        Sense("存钱", "v.", ("I bank my wages.",)),
    )


def test_an_example_cell_loses_its_numbers_translation_and_repeats():
    row = ["bank", "银行", "1. The bank is shut.\n银行关门了。\nThe bank is shut."]
    assert entries(read([["单词", "释义", "例句"], row]))["bank"].examples == ("The bank is shut.",)


def test_a_column_of_units_divides_the_list():
    words = ["erode", "orbit", "venue", "refund", "arid", "brisk"]
    draft = read([["单元", "单词"], *([str(1 + at // 3), word] for at, word in enumerate(words))])
    assert [each.unit for each in draft.candidates] == ["单元 1"] * 3 + ["单元 2"] * 3


def test_rows_of_unticked_boxes_are_no_failures():
    assert not read([["单词", "释义", "会了"], ["erode", "侵蚀", True], [None, None, False]]).failures


def test_a_words_own_character_makes_it_a_loan_and_an_unknown_type_fails():
    rows = [["词语", "释义", "词汇类型", "本字"], ["说", "愉快", "", "悦"], ["之", "的", "助词", ""]]
    draft = read(rows)
    assert [(each.entry.word_type, each.entry.original_char) for each in draft.candidates] == [
        (WordType.LOAN, "悦")
    ]
    assert [failure.where for failure in draft.failures] == ["第 3 行"]
