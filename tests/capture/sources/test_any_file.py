import random

import pytest
from docx import Document
from openpyxl import Workbook

from tests.support.files import (
    kindle_vocabulary,
    made_up_word,
    meanings,
    raw_row,
    raw_workbook,
    saved,
    zipped,
)
from vocab_owl.core.capture.sources.sheets import read_sheet, template
from vocab_owl.core.draft import Choice, ColumnSample, UnreadableError

ERODE = raw_row(1, A="erode", B="侵蚀")


def test_content_and_not_the_name_chooses_the_reader():
    document = Document()
    document.add_paragraph("erode 侵蚀")
    assert meanings(saved(document), "a.xlsx") == meanings(raw_workbook(ERODE), "a.docx") == {"erode": "侵蚀"}


def with_password(archive):
    flags = archive.rindex(b"PK\x01\x02") + 8
    return archive[:flags] + b"\x01" + archive[flags + 1 :]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({"list.csv": "erode,侵蚀"}), "压缩包"),
        (zipped({"ppt/presentation.xml": ""}), "PowerPoint"),
        (with_password(zipped({"collection.anki2": "secret"})), "密码"),
        (b"\xd0\xcf\x11\xe0" + "WordDocument".encode("utf-16-le"), "另存为 .docx"),
        (b'[\n  {"word": "erode"},', "JSON 文件在第 2 行损坏"),
    ],
    ids=range(5),
)
def test_what_is_not_read_is_named(data, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_sheet(data, "list.xlsx")


def test_a_long_meaning_merged_down_a_column_is_refused():
    rows = raw_row(1, A="erode", B="蚀" * 32_000) + "".join(
        raw_row(n, A=made_up_word(n)) for n in range(2, 400)
    )
    with pytest.raises(UnreadableError, match="10,000,000 字"):
        read_sheet(raw_workbook(rows, '<mergeCells><mergeCell ref="B1:B400"/></mergeCells>'), "list.xlsx")


@pytest.mark.parametrize(
    "data",
    [raw_workbook(ERODE + raw_row(2, A="arid", B="旱" * 5001)), f"erode,侵蚀\narid,{'旱' * 5001}".encode()],
    ids=["xlsx", "csv"],
)
def test_a_long_cell_is_named_and_costs_nothing_else(data):
    (failure,) = read_sheet(data, "list").failures
    assert failure.where == "第 2 行" and "5,000 字" in failure.reason
    assert meanings(data) == {"erode": "侵蚀", "arid": ""}


def test_far_rows_and_columns_are_not_walked_to():
    draft = read_sheet(
        raw_workbook(ERODE + raw_row(9_999_999_999, A="arid", B="干旱的", XFD="x")), "list.xlsx"
    )
    assert [each.where for each in draft.candidates] == ["第 1 行", "第 9999999999 行"]
    assert "表格太宽，只读了前 500 列" in draft.notes


def test_a_stray_cell_in_the_far_corner_changes_nothing_else():
    rows = raw_row(3, B="bank", D="银行") + raw_row(5, D="河岸") + raw_row(1_048_576, XFD="x")
    data = raw_workbook(rows, '<mergeCells><mergeCell ref="B3:B5"/></mergeCells>')
    assert meanings(data) == {"bank": "银行；河岸"}
    assert read_sheet(data, "list.xlsx").tables[0].taken == Choice(1, 3, left_out=False)


def test_one_long_string_shared_by_many_cells_is_refused():
    rows = ("<row>" + '<c t="s"><v>0</v></c>' * 100 + "</row>") * 100
    with pytest.raises(UnreadableError, match="10,000,000 字"):
        read_sheet(raw_workbook(rows, strings=f"<si><t>{'蚀' * 32_000}</t></si>"), "list.xlsx")


def test_a_failed_formula_is_no_meaning():
    rows = ERODE + raw_row(2, A="arid").replace("</row>", '<c r="B2" t="e"><v>#N/A</v></c></row>')
    assert meanings(raw_workbook(rows)) == {"erode": "侵蚀", "arid": ""}


def test_a_row_that_never_ends_is_damage():
    with pytest.raises(UnreadableError, match="损坏"):
        read_sheet(raw_workbook("<row>" + "<c><v>1</v></c>" * 40_000), "list.xlsx")


def test_cells_are_read_as_excel_shows_them():
    strings = "<si><r><t>ero</t></r><r><t>de</t></r><rPh><t>イロード</t></rPh></si>"
    strings += "<si><t>侵蚀_x000D_\n削弱</t></si>"
    rows = (
        '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>'
        '<row><c t="b"><v>1</v></c><c t="str"><f>VLOOKUP(A2)</f><v>真的</v></c></row>'
    )
    assert meanings(raw_workbook(rows, strings=strings)) == {"erode": "侵蚀；削弱", "true": "真的"}


def two_sheets():
    book = Workbook()
    for row in [("dry", "arid", "干旱的"), ("wear", "erode", "侵蚀")]:
        book.active.append(row)
    hidden = book.create_sheet("Old")
    hidden.append(["foster", "培养"])
    hidden.sheet_state = "hidden"
    return saved(book)


def test_a_draft_shows_each_table_and_how_it_was_read():
    shown, hidden = read_sheet(two_sheets(), "list.xlsx").tables
    assert (shown.name, shown.rows, shown.taken) == ("Sheet", 2, Choice(0, 2, left_out=False))
    assert shown.columns[1] == ColumnSample(1, ("arid", "erode"))
    assert hidden.taken.left_out


def test_the_learner_chooses_columns_and_sheets():
    assert meanings(two_sheets(), choices={"Sheet": Choice(word=1)}) == {"arid": "干旱的", "erode": "侵蚀"}
    swapped = {"Sheet": Choice(left_out=True), "Old": Choice(left_out=False)}
    assert meanings(two_sheets(), choices=swapped) == {"foster": "培养"}


@pytest.mark.parametrize(
    "make",
    [
        template,
        lambda: kindle_vocabulary(("eroded", "erode", "en", "It eroded.")),
        lambda: "<wordbook><item><word>erode</word><trans>侵蚀</trans></item></wordbook>".encode(),
        lambda: "# A\n| a | b |\n|-|-|\n| **erode** | 侵蚀 |\n## arid\n- 干旱的\n".encode(),
    ],
)
def test_a_spoilt_file_is_read_or_refused_and_never_crashes(make):
    dice, whole, outcomes = random.Random(1), make(), []
    for _ in range(60):
        data = bytearray(whole)
        for _ in range(3):
            data[dice.randrange(len(data))] = dice.choice(whole)
        try:
            outcomes.append(bool(read_sheet(bytes(data), "file").tables))
        except UnreadableError as error:
            outcomes.append("。" in str(error))
    assert all(outcomes)
