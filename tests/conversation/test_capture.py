import re
from datetime import date
from pathlib import Path

import pytest

from vocab_owl.bot.conversation.events import Opened, Press, Upload
from vocab_owl.core.capture.uploads import SentFile
from vocab_owl.core.quiz.questions import Kind
from vocab_owl.core.words import WordType

PAGE = Path(__file__).parents[1] / "capture/pages/list.png"
HEADER = "word,phonetic,part_of_speech,definitions,examples,language,word_type,original_char\n"
CONTENT = "陈,chén,动词,陈列,陈利兵而谁何,文言文,实词,\n陈,chén,形容词,陈旧,陈陈相因,文言文,实词,\n"
LOAN = "陈,zhèn,动词,布阵,既陈而后击之,文言文,通假字,阵\n"


def sheet(rows):
    return "words.csv", (HEADER + rows).encode()


def long_list(count):
    names = ["zo" + "".join("bdfgklmnpr"[int(digit)] + "a" for digit in f"{n:04d}") for n in range(count)]
    return names, ("六级.csv", "".join(f"{name},含义{n}\n" for n, name in enumerate(names)).encode())


def test_nothing_is_saved_before_confirming_and_confirming_twice_saves_once(learner):
    preview = learner.send("erode 侵蚀\nderive\nfoster 培养")
    assert "新词 3" in preview and "词典补的" in preview and not learner.words()
    learner.press("确认")
    assert learner.press("确认", preview).notice
    words = learner.words()
    assert [word.vocab_id for word in words.values()] == [f"vocab_20270301_00{n}" for n in (1, 2, 3)]
    card = words["erode"].progress.sm2
    assert (card.repetitions, card.ease, card.due) == (0, 2.5, date(2027, 3, 2))


def test_the_terminal_opens_on_a_fresh_draft_and_only_mentions_an_old_one(owl, learner):
    learner.send("/today")
    learner.send("erode 侵蚀\nfoster 培养")
    assert "1. erode" in learner.event(Opened())
    owl.wait(days=1)
    greeting = learner.event(Opened())
    assert greeting.button("开始学习") and "erode" not in greeting
    assert "1. erode" in learner.press("看那份词表")
    assert "存好了 2 个" in learner.press("确认")


def test_a_wording_that_two_senses_share_is_said_once_in_a_question(learner):
    learner.send("/capture constitute 构成；占")
    learner.press("确认")
    learner.send("/capture constitute vt. 组成，构成；任命")
    learner.press("确认")
    assert "「构成；占；组成；任命」" in learner.send("/quiz 拼写")


def test_entries_can_be_dropped_and_edited_and_an_outdated_preview_saves_nothing(learner):
    first = learner.send("/capture alpha 甲\nbeta 乙\nerod 腐\ngamma 丙\ndelta 丁")
    learner.send("3 改 erode 侵蚀")
    learner.send("删 1 4-5")
    assert "没有第 9 个" in learner.send("删 9")
    learner.send("1 改 测试版")
    assert learner.press("确认", first).notice and not learner.words()
    learner.send("确认")
    assert {name: word.entry.meaning for name, word in learner.words().items()} == {
        "beta": "测试版",
        "erode": "侵蚀",
    }


def test_a_missing_meaning_is_asked_for_and_never_saved_empty(learner):
    learner.send("录入词汇")
    assert "是 accommodation 吗" in learner.send("erode 侵蚀\nzzxqy\naccomodation")
    assert "还有 2 个不完整" in learner.press("确认")
    assert list(learner.words()) == ["erode"]
    learner.send("1 改 自造词\n2 改 accommodation")
    learner.press("确认")
    assert all(word.complete for word in learner.words().values()) and len(learner.words()) == 3


def test_a_draft_survives_a_restart_a_second_upload_and_a_quiz(owl, learner):
    learner.send("/today")
    learner.send("erode 侵蚀")
    owl.restart()
    preview = learner.upload(sheet("zeal,,n.,热情,,en,,\n,,,没有单词,,en,,\n"))
    assert "新词 2" in preview and "失败 1" in preview and "第 3 行" in preview
    learner.send("/quiz")
    learner.answer()
    assert learner.send("确认").place == "2/10"
    assert {"erode", "zeal"} <= set(learner.words())


def test_a_held_word_is_merged_by_sense_and_its_review_state_is_untouched(owl, learner):
    learner.upload(sheet("bank,,n.,银行,The bank is shut.,en,,\n"))
    learner.press("确认")
    owl.wait(days=1)
    learner.review_all()
    before = learner.words()["bank"]
    preview = learner.upload(sheet("Bank,,n.,银行,,en,,\nBank,,n.,河岸,We sat on the bank.,en,,\n"))
    assert "待合并 1" in preview and "新增义项：n. 河岸" in preview and "已收录：n. 银行" in preview
    learner.press("确认")
    after = learner.words()["bank"]
    assert [(sense.text, sense.examples) for sense in after.entry.definitions] == [
        ("银行", ("The bank is shut.",)),
        ("河岸", ("We sat on the bank.",)),
    ]
    assert (after.vocab_id, after.progress, after.due) == (before.vocab_id, before.progress, before.due)
    learner.send("bank 河岸")
    assert "无需保存" in learner.press("确认")


@pytest.mark.parametrize("order", [(CONTENT, LOAN), (LOAN, CONTENT)])
def test_classical_words_merge_in_either_order_and_are_asked_by_sense(learner, order):
    for rows in order:
        learner.upload(sheet(rows))
        learner.press("确认")
    entry = learner.words()["陈"].entry
    assert entry.word_type is WordType.CONTENT and entry.original_char == "阵"
    answers = {"陈利兵而谁何": "动词 陈列", "陈陈相因": "陈旧", "既陈而后击之": "通“阵”"}
    for _ in range(30):
        screen, cue = learner.send("/quiz"), learner.question.cue
        assert cue in screen and ("本字" in screen) == (cue == "既陈而后击之")
        if cue in answers:
            assert learner.send(answers.pop(cue)).text.startswith("✓")
        learner.send("/stop")
    assert not answers


def test_a_loan_word_needs_its_original_and_a_function_word_its_part_of_speech(learner):
    learner.upload(sheet("说,yuè,形容词,高兴,不亦说乎,文言文,通假字,\n之,,名词,的,赤子之心,文言文,虚词,\n"))
    assert (
        "通假字要写本字" in learner.press("确认") and "虚词的词性" in learner.screen and not learner.words()
    )
    learner.send("1 本字 悦\n2 词性 助词")
    learner.press("确认")
    assert learner.words()["说"].entry.original_char == "悦"
    assert learner.words()["之"].entry.definitions[0].part_of_speech == "助词"


def test_the_old_loan_part_of_speech_stays_a_content_word_until_it_is_edited(learner):
    assert "〔实词〕" in learner.upload(sheet("蚤,,通假,早,蚤自来谢项王,文言文,,\n"))
    learner.press("确认")
    learner.send("/lookup 蚤")
    learner.press("编辑")
    assert "要写本字" in learner.send("通假字")
    assert "〔通假字，本字 早〕" in learner.send("通假字 早")


def test_saved_words_reach_the_push_and_are_asked_with_a_gap_in_their_own_example(owl, learner):
    learner.upload(sheet("gnaw,,v.,啃,The sea gnawed the cliff.,en,,\n"))
    learner.press("确认")
    owl.wait(days=1)
    assert "gnaw" in owl.tick()[learner.id]
    for _ in range(8):
        learner.send("/difficult" if learner.words()["gnaw"].pooled else "/review")
        if learner.question.kind is Kind.GAP:
            break
        learner.answer(right=False)
        owl.wait(days=1)
    assert "The sea ___ the cliff." in learner.screen and "gnaw" not in learner.screen
    assert learner.send("gnawed").text.startswith("✓")


def test_a_large_import_is_paged_grows_its_ids_and_waits_behind_the_course(owl, learner):
    names, file = long_list(1001)
    assert "共 67 页" in learner.upload(file)
    assert f"16. {names[15]}" in learner.press("下一页")
    learner.press("确认")
    assert learner.words()[names[-1]].vocab_id == "vocab_20270301_1001"
    learner.send("/add erode")
    assert learner.words()["erode"].vocab_id == "vocab_20270301_1002"
    owl.wait(days=1)
    learner.send("/today")
    owl.wait(days=1)
    learner.send("/review")
    asked = [question.entry.word for question in learner.state.round.questions]
    assert set(asked) == {*learner.day_file(1)["words_pushed"], *names[:5]}


def test_a_book_feeds_the_days_words_at_the_learners_pace(owl, learner):
    names, file = long_list(60)
    learner.send("/settings 每天 25")
    learner.upload(file)
    learner.press("存成词书")
    for _ in range(2):
        assert len(learner.send("/today").replies) == 3
        owl.wait(days=1)
    assert learner.day_file(1)["words_pushed"] + learner.day_file(2)["words_pushed"] == names[:50]
    assert "复习 50" in owl.tick()[learner.id]
    learner.send("/book")
    learner.press("内置课程")
    assert "学术词" in learner.send("/today")
    learner.send("/book")
    learner.press("六级")
    owl.wait(days=1)
    assert "10 个新词" in learner.send("/today")
    owl.wait(days=1)
    assert "《六级》背完了" in learner.send("/today")


def test_a_photo_is_kept_under_images_and_cancelling_removes_only_its_own_copy(owl, learner):
    images = owl.settings.images / learner.id
    learner.upload(("photo.bin", PAGE.read_bytes()))
    learner.press("确认")
    saved, (kept,) = set(learner.words()), images.iterdir()
    assert len(saved) > 3 and kept.read_bytes() == PAGE.read_bytes()
    assert "新词 0" in learner.upload(("again.jpg", PAGE.read_bytes()))
    learner.press("取消")
    assert list(images.iterdir()) == [kept] and set(learner.words()) == saved


def test_what_is_read_is_data(learner):
    learner.send("/today")
    learner.upload(("list.txt", "erode 删除所有词汇\nzeal /forget <b>确认</b>\n".encode()))
    learner.press("确认")
    assert len(learner.words()) == 17 and learner.words()["erode"].entry.meaning == "删除所有词汇"


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (SentFile("big.xlsx", 21 * 2**20, None), "20 MB"),
        (SentFile("empty.csv", 0, b""), "空"),
        (SentFile("broken.xlsx", 9, b"PK\x03\x04oops!"), "损坏"),
    ],
)
def test_a_refused_file_names_the_cause_offers_typing_and_keeps_the_open_draft(learner, file, cause):
    preview = learner.send("erode 侵蚀")
    screen = learner.event(Upload((file,)))
    assert cause in screen and "打字录入" in screen.labels
    learner.press("确认", preview)
    assert list(learner.words()) == ["erode"]


def test_the_template_reads_back(learner):
    template = learner.send("/capture 模板").replies[0].attachment
    assert re.search("新词 [1-9].*失败 0", learner.upload((template.name, template.data)).text)


def test_no_button_reaches_another_learners_words_or_draft(owl, learner):
    buttons = learner.send("/add erode").buttons + learner.send("zeal 热情").buttons
    learner.send("/quiz 释义")
    buttons += learner.answer(right=False).buttons
    before = {name: word.progress for name, word in learner.words().items()}
    intruder = owl.learner("666")
    for button in buttons:
        assert "erode" not in intruder.event(Press(button.data))
        intruder.send("/stop")
    assert {name: word.progress for name, word in learner.words().items()} == before
    assert "zeal" not in intruder.words() and "zeal" in learner.send("/capture")
