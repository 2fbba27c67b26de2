"""What is stored for a draft, and what saving keeps: progress, photos, a backup."""

from datetime import timedelta
from pathlib import Path

import pytest

from tests.support.cli import vocab_owl
from tests.support.files import anki_collection, made_up_word
from vocab_owl.bot.app import App
from vocab_owl.bot.conversation.events import Press
from vocab_owl.core.capture import reading, uploads
from vocab_owl.core.draft import Candidate, Draft, PastStudy
from vocab_owl.core.files import write_atomically
from vocab_owl.core.packed_draft import PIECE, DraftSource, Piece, pack_reading
from vocab_owl.core.trainer.library import drafts, libraries, photos
from vocab_owl.core.words import Entry, Sense

PAGE = Path(__file__).parents[2] / "capture/pages/list.png"


def long_list(count):
    return "long.csv", "".join(f"{made_up_word(n)},含义{n}\n" for n in range(count)).encode()


def kept_files(owl):
    return [path.name for path in owl.settings.images.glob("*/*")]


def sweep(owl):
    with owl.app.database.transaction() as db:
        for learner_id in photos.owners(db):
            photos.sweep(db, learner_id, owl.settings.images)


def test_a_page_of_a_long_draft_unpacks_one_piece_and_corrections_reach_every_piece(learner, monkeypatch):
    turn = learner.upload(long_list(2 * PIECE + 1)).button("下一页").data.removesuffix("1")
    unpacked, from_bytes = [], Piece.from_bytes
    monkeypatch.setattr(Piece, "from_bytes", lambda data: unpacked.append(data) or from_bytes(data))
    assert f"{PIECE + 1}. {made_up_word(PIECE)}" in learner.event(Press(f"{turn}40")) and len(unpacked) == 1
    assert f"读到 {PIECE} 个词" in learner.send(f"删 2-{PIECE + 2}\n{2 * PIECE + 1} 改 erode 侵蚀")
    learner.press("确认")
    assert len(learner.words()) == PIECE and "erode" in learner.words()


def test_a_save_that_is_cut_off_after_its_first_piece_is_finished_by_the_next_run(owl, learner, monkeypatch):
    learner.upload(long_list(2500))

    def die(*_arguments):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(App, "finish_chore", die)
        learner.press("确认")
    owl.restart()
    assert len({word.vocab_id for word in learner.words().values()}) == 2500
    assert learner.press("确认").notice


@pytest.mark.parametrize("scheduler", ["标准", "FSRS"])
@pytest.mark.parametrize("button", ["确认", "存成词书"])
def test_an_anki_card_keeps_its_date_and_its_history(owl, learner, tmp_path, scheduler, button):
    with anki_collection(tmp_path) as deck:
        (card,) = deck.add("erode", "侵蚀")
        deck.add("zeal", "热情")
        for days_ago in (60, 50, 20):
            deck.answer(card, 3, days_ago)
        deck.anki.sched.set_due_date([card.id], "45")
        data = deck.export()
    past = reading.from_file(data, "deck.apkg", owl.app.lexicon, None).candidates[0].progress
    owl.now = owl.now.replace(*(past.due - timedelta(45)).timetuple()[:3])
    learner.send(f"/settings 复习算法 {scheduler}")
    assert "1 个带着原来的复习进度" in learner.upload(("deck.apkg", data))
    learner.send("1 改 腐蚀")
    assert "1 个接着原来的进度" in learner.send(button)
    learner.send("/settings 复习算法 FSRS")
    erode, zeal = learner.words()["erode"], learner.words()["zeal"]
    assert (erode.due, erode.progress.sm2.interval, erode.reviews) == (past.due, 65, 3)
    assert erode.memory.stability > 20 and (zeal.due is None) == (button == "存成词书")


def test_a_held_word_that_was_never_answered_here_takes_the_decks_date(learner):
    learner.send("/add erode 侵蚀")
    with learner.study() as study:
        past = PastStudy(study.today + timedelta(30), ((study.today - timedelta(9), True),))
        draft = Draft([Candidate(Entry("erode", (Sense("侵蚀"),)), progress=past)])
        drafts.store(study, pack_reading(draft, DraftSource()))
    learner.send("/capture")
    assert "无需保存" not in learner.press("确认")
    assert learner.words()["erode"].due == past.due


@pytest.fixture
def photo(monkeypatch):
    """A picture whose words are written after its last byte, so that these tests need no OCR."""
    png = PAGE.read_bytes()

    def read(data, _name, lexicon, *_rest):
        return reading.from_text(data.removeprefix(png).decode("utf-8"), lexicon)

    monkeypatch.setattr(reading, "some_of_file", read)
    return lambda text: ("photo.png", png + (text.encode() if isinstance(text, str) else text))


def test_a_photo_is_kept_only_with_saved_words_and_freed_with_the_last_of_them(owl, learner, photo):
    learner.send("/add foster 培养")
    learner.upload(photo("erode 侵蚀\nzeal 热情\nzzxqy"), photo("foster 培养"), photo("arid 干旱的"))
    learner.send("删 5")
    learner.press("确认")
    learner.press("取消")
    (owl.settings.images / learner.id / "1-0123456789ab.jpg").write_bytes(b"from the first release")
    for name, files in (("erode", 2), ("zeal", 1)):
        with learner.study() as study:
            libraries.delete(study, [libraries.find(study, name)])
        sweep(owl)
        assert len(kept_files(owl)) == files
    assert kept_files(owl) == ["1-0123456789ab.jpg"]


def test_past_the_quota_the_words_are_saved_without_their_photo(owl, learner, photo, monkeypatch):
    monkeypatch.setattr(uploads, "QUOTA_BYTES", PAGE.stat().st_size + 100)
    assert "原件不留" in learner.upload(photo("erode 侵蚀"), photo("zeal 热情"))
    learner.press("确认")
    assert len(learner.words()) == 2 and len(kept_files(owl)) == 1


def test_a_file_that_crashes_its_reader_loses_no_other_file(learner, photo):
    screen = learner.upload(photo("erode 侵蚀"), photo(b"\xff"), photo("zeal 热情"))
    assert "新词 2" in screen and "✗ 第 2 个文件" in screen
    learner.press("读得不对")
    assert learner.press("只要单词").text.count("（词典") == 2


def test_the_command_line_keeps_a_photo_only_with_new_words(owl, photo, tmp_path):
    (tmp_path / "a.png").write_bytes(photo("erode 侵蚀")[1])
    for _ in range(2):
        assert vocab_owl("capture", tmp_path / "a.png", "--yes").code == 0
        assert len(kept_files(owl)) == 1


def test_an_export_is_restored_from_chat_once_it_is_confirmed(owl, learner):
    learner.send("/today")
    export = vocab_owl("export", "--format", "json", "--learner", learner.id).out.encode()
    other = owl.learner("2002")
    offer = other.upload(("backup.json", export))
    other.press("取消")
    assert other.press("确认", offer).notice and not other.words()
    assert "15 个词" in other.upload(("renamed.txt", export))
    owl.restart()
    assert "恢复好了：15 个词" in other.send("确认") and other.words().keys() == learner.words().keys()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"version": 1, "wo', "损坏"),
        (b"[]", "没找到单词"),
        (b'["version"]', "不是我导出的"),
        (b'{"version": 1}', "损坏"),
    ],
)
def test_other_json_is_refused_with_the_cause(learner, data, cause):
    assert cause in learner.upload(("a.json", data))


@pytest.mark.parametrize(("button", "files"), [("确认", 1), ("取消", 0)])
def test_a_photo_in_a_draft_of_the_first_release_stays_if_it_is_saved(owl, learner, button, files):
    write_atomically(owl.settings.images / learner.id / "7-0123456789ab.jpg", b"photo")
    with learner.study() as study:
        draft = Draft([Candidate(Entry("erode", (Sense("侵蚀"),)))])
        drafts.store(study, pack_reading(draft, DraftSource()), ["7-0123456789ab.jpg"])
    learner.send("/capture")
    learner.press(button)
    sweep(owl)
    assert len(kept_files(owl)) == files
