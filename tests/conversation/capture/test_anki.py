from dataclasses import replace

import pytest
from anki.collection import ImportAnkiPackageOptions, ImportAnkiPackageRequest

from tests.support.files import anki_collection
from tests.support.history import add_awkward_words


@pytest.fixture
def deck(tmp_path):
    with anki_collection(tmp_path) as collection:
        yield collection


def add_three_decks(deck):
    deck.add("erode", "侵蚀", deck="雅思::Unit 1")
    deck.add("zeal", "热情", deck="雅思::Unit 1")
    deck.add("arid", "干旱的", deck="雅思::Unit 2")
    deck.add("Good teachers {{c1::foster::培养}} curiosity.", "", note_type="Cloze", deck="雅思::Unit 2")
    deck.add("kettle", "水壶", deck="厨房")
    deck.add("ladder", "梯子", deck="工具")


@pytest.mark.parametrize("kind", ["colpkg", "old apkg"])
def test_one_of_several_decks_is_taken_with_its_name_and_its_subdecks_as_units(learner, deck, kind):
    add_three_decks(deck)
    assert "读到 6 个词" in learner.upload(("collection", deck.export(kind)))
    learner.press("选牌组（共 3 个）")
    assert "《雅思》" in learner.press("只要 雅思")
    learner.press("确认")
    assert set(learner.words()) == {"erode", "zeal", "arid", "foster"}
    learner.send("/quiz 雅思 unit 2")
    assert {question.entry.word for question in learner.finish()} == {"arid", "foster"}


def test_decks_are_dropped_and_taken_back_and_the_old_preview_saves_nothing(learner, deck):
    add_three_decks(deck)
    first = learner.upload(("all.apkg", deck.export()))
    learner.press("选牌组")
    learner.press("✓ 雅思（4）")
    learner.press("✓ 厨房（1）")
    panel = learner.press("厨房（1）")
    learner.press("确认", first)
    assert not learner.words()
    learner.press("看预览", panel)
    learner.press("确认")
    assert set(learner.words()) == {"kettle", "ladder"}
    assert "ladder" in learner.send("/words 工具") and "kettle" not in learner.screen


def test_a_lone_deck_names_the_list_unless_it_has_the_default_name(learner, deck):
    (card,) = deck.add("erode", "侵蚀")
    assert "《周二》" in learner.upload(("周二.apkg", deck.export()))
    learner.press("取消")
    deck.anki.set_deck([card.id], deck.anki.decks.id("剑17::阅读"))
    screen = learner.upload(("周二.apkg", deck.export()))
    assert "《剑17 阅读》" in screen and not any("牌组" in label for label in screen.labels)


def test_suspended_cards_stay_out_of_reviews_until_they_are_brought_back(owl, learner, deck):
    (studied,), (new,), _ = deck.add("kettle", "水壶"), deck.add("ladder", "梯子"), deck.add("arid", "干旱的")
    one_side, _ = deck.add("erode", "侵蚀", note_type="Basic (and reversed card)")
    deck.answer(studied, 4)
    deck.anki.sched.suspend_cards([studied.id, new.id, one_side.id])
    assert "2 个在 Anki 里是暂停的" in learner.upload(("deck.apkg", deck.export()))
    learner.press("确认")
    owl.now = max(owl.now, owl.now.fromtimestamp(deck.anki.sched.day_cutoff, owl.now.tzinfo))
    owl.wait(days=30)
    assert {question.entry.word for question in learner.review_all()} == {"arid", "erode"}
    learner.send("暂停的词")
    learner.press("全部恢复")
    assert {question.entry.word for question in learner.review_all()} == {"kettle", "ladder"}


def entries(learner):
    return {name: replace(word.entry, part_of_speech="") for name, word in learner.words().items()}


@pytest.mark.parametrize("form", ["anki", "xlsx", "csv", "json"])
def test_an_export_comes_back_with_its_languages_and_synonyms(owl, learner, form):
    for typed in ("gift 礼物", "德语\nGift n. 毒药", "文言文\n愠 动词 生气", "detect 察觉 = look for, seek"):
        learner.send(f"/capture {typed}")
        learner.press("确认")
    exported = learner.send(f"/export {form}").replies[0].attachment
    other = owl.learner("1002")
    other.upload((exported.name, exported.data))
    other.press("恢复" if form == "json" else "确认")
    assert entries(other) == entries(learner) and len(entries(other)) == 4
    assert entries(other)["detect"].synonyms == ("look for", "seek")


def test_our_own_notes_keep_their_language_after_an_edit_in_anki(owl, learner, deck, tmp_path):
    add_awkward_words(learner)
    learner.send("/capture 德语\nGift n. 毒药")
    learner.press("确认")
    (path := tmp_path / "ours.apkg").write_bytes(learner.send("/export anki").replies[0].attachment.data)
    request = ImportAnkiPackageRequest(package_path=str(path), options=ImportAnkiPackageOptions())
    deck.anki.import_anki_package(request)
    note = deck.anki.get_note(*deck.anki.find_notes("Word:Gift Meaning:*毒药*"))
    note["Meaning"] = "<b>毒物</b>"
    deck.anki.update_note(note)
    other = owl.learner("1002")
    other.upload(("back.apkg", deck.export()))
    other.press("确认")
    came_back, sent = entries(other), entries(learner)
    edited = came_back.pop("Gift")
    assert (edited.language, edited.meaning) == ("de", "毒物")
    assert all(came_back[name] == entry for name, entry in sent.items() if name != "Gift" and entry.meaning)
