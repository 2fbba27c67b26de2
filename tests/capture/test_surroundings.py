"""A list among other things: headings, a chat, exercises, other sheets. Only its words are read."""

import io
import time

import pytest
from docx import Document
from openpyxl import Workbook

from vocab_owl.core.capture.sources.pasted import read_text
from vocab_owl.core.capture.sources.sheets import read_sheet

WORDS = {
    "erode": "侵蚀", "arid": "干旱的", "habitat": "栖息地", "viable": "可行的", "refuge": "避难所",
    "foster": "培养", "take over": "接管", "subtle": "微妙的", "glacier": "冰川", "thrive": "兴旺",
}  # fmt: skip
ROWS = [list(pair) for pair in WORDS.items()]


def halves(form="{word} {meaning}"):
    lines = [
        form.format(n=at % 5 + 1, word=w, Word=w.capitalize(), meaning=m) for at, (w, m) in enumerate(ROWS)
    ]
    return "\n".join(lines[:5]), "\n".join(lines[5:])


def meanings(draft):
    return {each.entry.key: each.entry.meaning for each in draft.candidates}


def workbook(**sheets):
    book, output = Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(output)
    return read_sheet(output.getvalue(), "a.xlsx")


def document(*blocks):
    paper, output = Document(), io.BytesIO()
    for block in blocks:
        if isinstance(block, str):
            paper.add_paragraph(block)
            continue
        table = paper.add_table(0, len(block[0]))
        for row in block:
            for cell, text in zip(table.add_row().cells, row, strict=True):
                cell.text = text
    paper.save(output)
    return read_sheet(output.getvalue(), "a.docx")


PLAIN = "{word} {meaning}"
TEXTS = {
    "topics": ("Nature 自然\n{}\nSociety 社会\n{}", PLAIN),
    "titles of passages": ("The Dry Lands 干旱之地\n{}\n\nLife on Ice 冰上生活\n{}", PLAIN),
    "a scene": ("{}\nMuseum 博物馆场景\n{}", PLAIN),
    "unnumbered headings": ("Geology（地质）\n{}\nEcology（生态）\n{}", "{n}. {Word} {meaning}"),
    "adorned headings": ("【Land】\n{}\n【Life】\n{}", "{Word} {meaning}"),
    "headings with a colon": ("reading:\n{}\nlistening:\n{}", PLAIN),
    "a signature": ("{}\n{}\n整理人 Amy", PLAIN),
    "a score": ("{}\nScore: 30/40\n{}", PLAIN),
    "a chat": ("Mia  09:05\n{}\nBen  09:07\nok 谢谢大家\n对了，明天考 grammar\n{}", PLAIN),
    "speakers": ("{}\n{}", "[2025/5/1 9:0{n}] Mia: {word} {meaning}"),
    "a relay": ("#接龙\n{}\n{}", "{n}. 小林 {word} {meaning}"),
    "gaps": ("{}\n{}\nPart B Complete them\n1. Waves ______ the cliffs.\n2. 冰川 ______", PLAIN),
    "options": ("{}\n{}\n1. What is the text about?\nA. dry land\nB. old ice\n1. A  2. B  3. A", PLAIN),
    "question numbers": ("{}\n{}", "Q{n} {word} {meaning}"),
    "labels with no colon": ("{}\n{}", "{word} {meaning}\n同义替换 other, another"),
    "wrapped definitions": (
        "{}\n{}",
        "{word} (n) something that takes a great many words to explain in\nplain language {meaning}",
    ),
    "meanings above, and a footer": ("Day 2 打卡\n{}\n{}\n明天见", "{meaning}\n{word}\n"),
    "a speaker on a line": ("{}\nBen:\n这个词怎么读\n{}", PLAIN),
    "paragraphs and lines": ("{}\n{}\n(250 words)", "{word} {meaning} (para.{n})"),
    "named parts": ("{}\n{}", "## {word}\n{meaning}\n\n**Collocations**\n- to {word} well 很好\n"),
    "a letter": ("Dear all,\n{}\n{}\nKind regards,\nAnn Lee", "{Word} (n.) {meaning}"),
    "answers on underlines": ("{}\n{}", "{n}. {meaning} (n.) ____{word}____"),
    "a title on the words' line": ("【今日词汇】{}\n{}", PLAIN),
    "an example that wraps at once": ("{}\n{}", "{word} n. {meaning} ◆ We\nsay {word} here."),
    "a header, one cell a line": ("Word\nPart\nMeaning\n{}\n{}", "{word}\nn.\n{meaning}"),
}


@pytest.mark.parametrize(("text", "form"), TEXTS.values(), ids=TEXTS)
def test_a_text_gives_only_its_words(text, form):
    assert meanings(read_text(text.format(*halves(form)))) == WORDS


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("Dormant 休眠的\n{}\n{}", {"dormant"}),
        ("Dormant 休眠的\n{}\n\nTepid 微温的\n{}", {"dormant", "tepid"}),
        ("New Zealand 新西兰\n{}\n{}\nPeru 秘鲁\nChile 智利", {"new zealand", "peru", "chile"}),
        ("{}\nGuess what? 你猜怎么着\n{}", {"guess what?"}),
        ("{}\nHuman 人类\n{}", {"human"}),
    ],
)
def test_a_capital_alone_makes_no_heading(text, kept):
    assert meanings(read_text(text.format(*halves()))).keys() == WORDS.keys() | kept


def test_a_running_head_is_left_out():
    lines = [
        f"{word} {meaning}\n" + "Listen online 在线收听\n" * (at % 3 == 2)
        for at, (word, meaning) in enumerate(ROWS)
    ]
    assert meanings(read_text("".join(lines))) == WORDS


def test_two_columns_are_paired_page_by_page():
    pages = zip(halves("{n} {word}"), halves("{n} {meaning}"), strict=True)
    assert meanings(read_text("".join(f"{left}\n{right}\n扫码下载\n" for left, right in pages))) == WORDS


def test_one_or_several_synonyms_under_each_word_are_no_entries():
    below = ["wear", "one, other"] * 5
    text = "\n".join(
        f"{w} {m}\n{like}{'s' * at}" for at, ((w, m), like) in enumerate(zip(ROWS, below, strict=True))
    )
    assert meanings(read_text(text)) == WORDS


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("erode v. 侵蚀 → erosion n. 水土流失", {"erode": "侵蚀", "erosion": "水土流失"}),
        ("glasier → glacier 冰川", {"glacier": "冰川"}),
        ("Birds: heron, owl, wren", {"heron": "", "owl": "", "wren": ""}),
        ("Anxious: worried, tense, uneasy", {"anxious": ""}),
        (
            "本周单词1.erode侵蚀2.arid干旱的3.thrive兴旺",
            {"erode": "侵蚀", "arid": "干旱的", "thrive": "兴旺"},
        ),
        ("侵蚀 erode  排放（物） emission", {"erode": "侵蚀", "emission": "排放（物）"}),
    ],
)
def test_a_line_of_several_words(text, expected):
    assert meanings(read_text(text)) == expected


TABLES = {
    "totals": [*ROWS, ["Total", 10]],
    "topics side by side": [
        ["Land 陆地", None, "Life 生命"],
        *(a + b for a, b in zip(ROWS[:5], ROWS[5:], strict=True)),
    ],
    "days across": [
        ["Monday", "Friday"],
        *(["\n".join(a), "\n".join(b)] for a, b in zip(ROWS[:5], ROWS[5:], strict=True)),
    ],
    "examples on their own rows": [
        row for w, m in ROWS for row in ([w, m], [f"We say {w} here.", "这里这样说。"])
    ],
    "phonetics in the word's cell": [[f"{w}\n/ˈæ{w}/", m, "deck::one"] for w, m in ROWS],
    "meaning and example in one": [
        ["Word", "Meaning & Example"],
        *([w, f"{m}\nWe say {w}."] for w, m in ROWS),
    ],
    "tags": [[*row, ["易错", "P3", "P9", None][at % 4]] for at, row in enumerate(ROWS)],
    "only synonyms": [["中文", "替换1", "替换2"], *([m, w, "other"] for w, m in ROWS)],
    "translated phrases": [
        ["Word", "Chinese", "Phrase", "Chinese"],
        *([w, m, f"so {w}", f"很{m}"] for w, m in ROWS),
    ],
    "basic and advanced": [["Basic", "Advanced", "中文"], *(["plain", w, m] for w, m in ROWS)],
    "joined names": [["单词/音标", "词性及释义"], *([f"{w} /ˈæ/", f"n. {m}"] for w, m in ROWS)],
    "half the other way round": [*ROWS[:5], ["中译英"], *(row[::-1] for row in ROWS[5:])],
    "lone remarks": [["【Ideas】"], *ROWS, ["写一篇 essay"]],
    "on its side": [["单词", *WORDS], ["释义", *WORDS.values()]],
}


@pytest.mark.parametrize("rows", TABLES.values(), ids=TABLES)
def test_a_table_gives_only_its_words(rows):
    assert meanings(workbook(Sheet1=rows)) == WORDS


def test_a_plan_is_skipped_and_a_sheet_of_names_is_read():
    plan = [["Monday", "背单词"], ["Friday", "模考"]]
    draft = workbook(核心=ROWS, 学习计划=plan, 地名=[["Peru", "秘鲁"], ["Chile", "智利"]])
    assert meanings(draft) == WORDS | {"peru": "秘鲁", "chile": "智利"}
    assert any("学习计划" in note and "没有读" in note for note in draft.notes)


def test_a_table_of_contents_gives_no_words():
    rows = [[word.capitalize(), meaning] for word, meaning in ROWS]
    assert (
        meanings(workbook(目录=[["Land", "陆地"], ["Life", "生命"]], Land=rows[:5], Life=rows[5:])) == WORDS
    )


def test_a_handouts_forms_captions_and_instructions_give_no_words():
    form = [["学生", "Leo", "教师", "Ann"], ["课程", "Reading", "教室", "B"]]
    draft = document(form, "Nature 自然", ROWS[:5], "Society 社会", ROWS[5:], "Homework", "Tip: read aloud")
    assert meanings(draft) == WORDS


def test_a_word_jotted_under_a_table_is_read():
    assert meanings(document(ROWS, "补充", "dormant 休眠的")) == WORDS | {"dormant": "休眠的"}


@pytest.mark.parametrize("piece", ["A. ", "Ab ", "a, ", "_", "侵（", "1:", "Ab: ", "侵 abcd ", "（侵）", "s"])
def test_a_long_odd_line_is_read_in_good_time(piece):
    start = time.process_time()
    read_text(f"{halves()[0]}\nA{piece * 5000}\n{halves()[1]}")
    assert time.process_time() - start < 2
