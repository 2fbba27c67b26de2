"""What a learner can do when a reading is wrong."""

import json
import re
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.support.cli import vocab_owl
from tests.support.files import made_up_word, saved
from tests.support.pages import box
from tests.support.pdfs import pdf_of
from vocab_owl.bot.conversation.capture import corrections
from vocab_owl.bot.conversation.events import Press, Upload
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.words import Language, WordType

PAIRS = [
    ("单词", "对照", "释义", "口诀"),
    ("erode", "wear", "侵蚀", "一肉的"),
    ("zeal", "passion", "热情", "贼哦"),
]
PROSE = (
    "The honeybee forages for nectar in meadows, where parasites and predators are ubiquitous. "
    "Meticulous researchers found sporadic anomalies in glaciers and estuaries. "
    "Their arduous survey of volatile sediment and opaque lagoons was deemed tenuous by sceptics."
)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return "词表.xlsx", saved(book)


def meanings(learner):
    return {name: word.entry.meaning for name, word in learner.words().items()}


def test_one_panel_picks_both_columns_after_a_restart_and_leaves_other_uploads_alone(owl, learner):
    learner.upload(workbook(一=PAIRS))
    learner.send("foster 培养")
    owl.restart()
    assert "erode｜zeal" in learner.press("读得不对")
    panel = learner.press("改 一")
    assert "A 列（单词）" in panel and "D 列：口诀｜一肉的｜贼哦" in panel
    assert "1. wear" in learner.press("B 列是单词")
    learner.press("D 列是释义", panel)
    assert learner.press("D 列是释义", panel).notice
    learner.press("确认")
    assert meanings(learner) == {"wear": "一肉的", "passion": "贼哦", "foster": "培养"}
    assert learner.press("A 列是单词", panel).notice
    assert not list(owl.settings.images.rglob("*.*"))


def test_a_pasted_table_is_read_again_too(learner):
    learner.send("/capture " + "\n".join(map("\t".join, PAIRS)))
    learner.send("读得不对")
    learner.press("B 列是单词")
    learner.press("确认")
    assert meanings(learner) == {"wear": "侵蚀", "passion": "热情"}


def test_a_sheet_is_left_out_with_its_failures_and_can_come_back(learner):
    learner.upload(workbook(甲=PAIRS, 乙=[("单词", "释义"), ("foster", "培养"), (None, "孤儿")]))
    assert "失败 1" in learner.screen
    for label, entries, failures in (("不要 乙", 2, 0), ("不要 甲", 0, 0), ("要 乙", 1, 1)):
        learner.press("读得不对")
        assert f"新词 {entries} · 已收录 0 · 待合并 0 · 失败 {failures}" in learner.press(label)
        assert ("✓ 确认保存" in learner.screen.labels) == bool(entries)


def test_a_file_that_is_sent_twice_is_one_source(learner):
    file = workbook(一=PAIRS)
    learner.upload(file)
    learner.upload(file)
    learner.press("读得不对")
    assert "读到 2 个词" in learner.press("B 列是单词") and "zeal" not in learner.screen


def test_a_lost_copy_is_named_and_the_draft_stays(owl, learner):
    preview = learner.upload(workbook(一=PAIRS))
    next(owl.settings.images.rglob("*.upload")).unlink()
    learner.press("读得不对")
    assert "原件没留" in learner.press("B 列是单词")
    assert "存好了 2 个" in learner.press("确认", preview)


@pytest.mark.parametrize("data", ["column:{}:0:word:99", "column:{}:7:word:0", "part:1:0:0", "leave:{}:0:x"])
def test_a_mending_button_that_we_never_made_is_stale(learner, data):
    learner.upload(workbook(一=PAIRS))
    source = learner.press("读得不对").buttons[0].data.split(":")[1]
    assert learner.event(Press(data.format(source))).notice


def test_words_only_takes_the_dictionarys_meanings_and_doubts_the_rest(learner):
    learner.send("/capture erode 乱码甲\nzzxqy 乱码乙")
    learner.press("读得不对")
    screen = learner.press("只要单词")
    assert "乱码甲" not in screen and "侵蚀" in screen and "有 1 个拿不准" in screen and "乱码乙" in screen


def test_a_page_can_be_read_another_way_and_back_again(owl, learner):
    rows = [("brisk", "lively"), ("tepid", "lukewarm"), ("murky", "dark"), ("plight", "trouble")]
    marks = [((" " * 8).join(row), 50, 100 + 26 * at, 16) for at, row in enumerate(rows)]
    assert "读到 8 个词" in learner.upload(("list.pdf", pdf_of(marks)))
    owl.restart()
    for count in (4, 8, 4):
        panel = learner.press("读得不对")
        assert f"读到 {count} 个词" in learner.press("换种读法")
        assert learner.press("换种读法", panel).notice
    learner.press("确认")
    assert meanings(learner) == dict(rows)
    assert not list(owl.settings.images.rglob("*.*"))


def test_doubtful_entries_come_first_under_their_own_numbers_and_go_in_one_tap(owl, learner):
    words = [word for word in owl.app.lexicon.bank.words if word.word.isalpha()][:700]
    rows = "".join(f"{word.word},{word.meaning.split('；')[0]}\n" for word in words) + "zzxqy,\n"
    screen = learner.upload(("list.csv", rows.encode()))
    assert screen.text.index("701. zzxqy") < screen.text.index(f"1. {words[0].word}")
    assert "读到 700 个词" in learner.press("删掉拿不准的")
    assert learner.press("删掉拿不准的", screen).notice


def test_a_reading_of_unknown_words_is_called_poor_until_the_learner_takes_it_in_hand(learner):
    rows = "".join(f"{made_up_word(n)},含义{n}\n" for n in range(8))
    assert "整体读得不太对" in learner.upload(("list.csv", rows.encode()))
    assert "整体" not in learner.send("删 1")


def test_a_good_list_with_one_doubt_is_not_called_poor(learner):
    screen = learner.send("erode 侵蚀\nzeal 热情\nfoster 培养\narid 干旱的\naccomodation 住宿")
    assert "有 1 个拿不准" in screen and "整体" not in screen


def test_capture_json_carries_the_doubts(database_url, tmp_path):
    (tmp_path / "a.txt").write_text("erode 侵蚀\naccomodation 住宿\n", encoding="utf-8")
    report = json.loads(vocab_owl("capture", tmp_path / "a.txt", "--json").out)
    assert [(each["word"], each["suggestion"]) for each in report["doubts"]] == [
        ("accomodation", "accommodation")
    ]
    assert len(report["entries"]) == 2 and not report["poor"]


def test_a_language_or_a_type_is_set_for_many_and_skips_words_that_cannot_take_it(learner):
    learner.send("/capture Tisch 桌子\nerode")
    learner.send("/capture 之 往\n而 并且\n愠 生气")
    assert "Tisch〔德语〕" in learner.send("全部改成德语") and "缺释义" in learner.screen
    learner.send("3-5 改 虚词\n5 改 实词\n删 2")
    assert "只能改语言或类型" in learner.send("1-2 改 椅子")
    learner.send("确认")
    assert {name: (word.language, word.entry.word_type) for name, word in learner.words().items()} == {
        "Tisch": (Language.DE, None),
        "之": (Language.CLASSICAL, WordType.FUNCTION),
        "而": (Language.CLASSICAL, WordType.FUNCTION),
        "愠": (Language.CLASSICAL, WordType.CONTENT),
    }


def test_overlapping_spans_name_each_number_once():
    assert corrections.parse("删 5-9 1-2 2 6-7\n删第11到第12个").dropped == {1, 2, 5, 6, 7, 8, 9, 11, 12}
    assert len(corrections.parse(("删 " + "1-99999 " * 25 + "\n") * 20).dropped) == 99_999


def test_typed_classical_lines_merge_with_the_held_words(learner):
    rows = "word,part_of_speech,definitions,examples,language,word_type,original_char\n"
    rows += "反,动词,返回,寒暑易节，始一反焉,文言文,通假字,返\n陈,动词,陈列,,文言文,实词,\n"
    screen = learner.upload(("a.csv", rows.encode()))
    assert "反〔文言文〕〔通假字，本字 返〕" in screen and "例：寒暑易节，始一反焉" in screen
    learner.press("确认")
    assert "改标为实词" in learner.send("反 动词 反叛")
    assert "义项扩成" in learner.send("陈 陈列、摆放")
    learner.press("确认")
    assert meanings(learner) == {"反": "同返，返回；反叛", "陈": "陈列、摆放"}


@pytest.mark.parametrize(
    "remark", ["等一下我找找", "好的 马上", "今天天气不错", "wait a moment", "等等\n我找一下"]
)
def test_after_a_bare_capture_a_remark_is_no_entry_and_the_owl_keeps_waiting(learner, remark):
    learner.send("/capture")
    assert "读到" not in learner.send(remark)
    assert "读到 1 个词" in learner.send("erode")


@pytest.mark.parametrize(
    "text", ["erode是什么意思", "mitigate 造句", "PDF 可以吗", "https://example.org/a", PROSE]
)
def test_after_a_bare_capture_another_message_is_no_entry(learner, text):
    learner.send("/capture")
    assert "读到" not in learner.send(text) and learner.state.preview is None


def test_a_file_of_running_english_goes_to_the_picker_which_offers_more(learner):
    first = learner.upload(("reading.txt", PROSE.encode()))
    assert "可能是生词" in first and learner.state.preview is None
    word = learner.press("更多").labels[0].removeprefix("＋ ")
    assert f"＋ {word}" not in first.labels and f"✓ {word}" in learner.press(word).labels
    assert learner.words()[word].entry.examples[0] in PROSE
    assert "没有更多" in learner.send("更多")


@pytest.mark.parametrize(("caption", "reply"), [("erode 侵蚀\nzeal 热情", "新词 2"), (PROSE, "可能是生词")])
def test_a_forwarded_post_is_read_from_its_caption(learner, caption, reply):
    screen = learner.event(Upload((SentFile("banner.png", 8, b"\x89PNG\r\n\x1a\n", caption),)))
    assert reply in screen and "✗" not in screen


def test_a_caption_that_is_a_title_adds_nothing(learner):
    data = "erode 侵蚀".encode()
    assert "读到 1 个词" in learner.event(Upload((SentFile("a.txt", len(data), data, "Unit 3 第三单元"),)))


def test_a_scanned_pdf_reports_its_progress_and_takes_its_pages_from_the_caption(
    owl, learner, tmp_path, monkeypatch
):
    from PIL import Image

    boxes = [box("harbour 港口", 50, 50), box("kettle 水壶", 50, 100), box("ladder 梯子", 50, 150)]
    monkeypatch.setattr("vocab_owl.core.capture.sources.pdf.reader._scan", lambda _page: boxes)
    page = Image.open(Path(__file__).parents[2] / "capture/pages/list.png").convert("RGB")
    page.save(tmp_path / "scan.pdf", save_all=True, append_images=[page, page])
    data, notes = (tmp_path / "scan.pdf").read_bytes(), []
    chat = owl.dialogue.converse(
        learner.id, Upload((SentFile("scan.pdf", len(data), data, "2-2"),)), notes.append
    )
    assert "harbour" in chat.replies[0].text and any("有 1 页" in note for note in notes)


def test_a_likely_spelling_is_taken_with_one_tap(learner):
    preview = learner.send("erode 侵蚀\nenviroment 环境\nrecieve 收到")
    assert "3 改 receive" in learner.press("2 改 environment").labels
    assert learner.press("3 改 receive", preview).notice
    learner.press("确认")
    assert learner.words()["environment"].entry.meaning == "环境" and "recieve" in learner.words()


@pytest.mark.parametrize("said", ["列搞反了", "单词和释义反了"])
def test_saying_that_the_columns_are_swapped_shows_them(learner, said):
    learner.upload(("a.csv", "erode,侵蚀\narid,干旱的".encode()))
    assert "B 列是单词" in learner.send(said).labels


def test_a_usual_function_word_is_one_unless_its_part_of_speech_says_otherwise(learner):
    preview = learner.send("文言文\n而 并且\n愠 生气\n何 名词 姓氏")
    assert re.findall("〔(.词)〕", preview.text) == ["虚词", "实词", "实词"]
