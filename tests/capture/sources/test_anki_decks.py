import sqlite3
from datetime import datetime, timedelta

import pytest
import zstandard

from tests.support.files import AnkiCollection, anki_collection, meanings, zipped
from vocab_owl.core.capture.sources.sheets import read_sheet
from vocab_owl.core.draft import Choice, UnreadableError
from vocab_owl.core.words import Sense

every_format = pytest.mark.parametrize("kind", AnkiCollection.FORMATS)


@pytest.fixture
def deck(tmp_path):
    with anki_collection(tmp_path) as collection:
        yield collection


def candidates(data):
    return {each.entry.word: each for each in read_sheet(data, "deck.apkg").candidates}


def anki_today(deck):
    return datetime.fromtimestamp(deck.anki.sched.day_cutoff).astimezone().date() - timedelta(days=1)


@every_format
def test_every_format_gives_its_words_and_neither_sentences_nor_the_decoy(deck, kind):
    deck.add("<b>erode</b>[sound:erode.mp3]", "<style>b{color:red}</style><div>v.&nbsp;侵蚀</div>")
    deck.add("give up", "放弃")
    deck.add("The cliffs are slowly wearing away.", "悬崖正在慢慢被侵蚀。")
    deck.add("The land is {{c1::arid::dry}} in summer.", "", note_type="Cloze")
    draft = read_sheet(deck.export(kind), "deck")
    assert {c.entry.word: c.entry.meaning for c in draft.candidates} == {"erode": "侵蚀", "give up": "放弃"}
    assert sum("1 条笔记是句子" in note for note in draft.notes) == 2 and not draft.failures


@every_format
def test_a_reviewed_card_keeps_its_due_date_and_each_days_first_answer(deck, kind):
    deck.anki.crt -= 400 * 86_400
    (mature,), (learning,) = deck.add("erode", "侵蚀"), deck.add("arid", "干旱的")
    deck.add("foster", "培养")
    for ease, days_ago in [(1, 30), (3, 30), (3, 20), (2, 5)]:
        deck.answer(mature, ease, days_ago)
    deck.anki.sched.set_due_date([mature.id], "45")
    deck.answer(learning, 1)
    today = anki_today(deck)
    found = candidates(deck.export(kind))
    assert found["erode"].progress.due == today + timedelta(days=45)
    history = [((today - day).days, right) for day, right in found["erode"].progress.history]
    assert history == [(30, False), (20, True), (5, True)]
    assert 0 <= (found["arid"].progress.due - today).days <= 1
    assert found["foster"].progress is None


def test_two_cards_are_due_with_the_earlier_even_from_a_filtered_deck(deck):
    front, back = deck.add("erode /ɪˈrəʊd/", "侵蚀", note_type="Basic (and reversed card)")
    deck.anki.sched.set_due_date([front.id], "40")
    deck.anki.sched.set_due_date([back.id], "9")
    cram = deck.anki.sched.get_or_create_filtered_deck(0)
    cram.config.search_terms[0].search = "erode"
    deck.anki.sched.add_or_update_filtered_deck(cram)
    due = anki_today(deck) + timedelta(days=9)
    assert candidates(deck.export("colpkg"))["erode"].progress.due == due


def test_a_reset_card_and_a_deck_shared_without_scheduling_are_new(deck):
    (reset,), (studied,) = deck.add("erode", "侵蚀"), deck.add("arid", "干旱的")
    deck.answer(reset, 4)
    deck.answer(studied, 4)
    deck.anki.sched.schedule_cards_as_new([reset.id])
    assert [bool(each.progress) for each in candidates(deck.export()).values()] == [False, True]
    assert not any(each.progress for each in candidates(deck.export(with_scheduling=False)).values())


@pytest.mark.parametrize("names", ["id 例句 例句翻译 单词 音标 释义", "f1 f2 f3 f4 f5 f6"])
def test_fields_are_found_by_content(deck, names):
    deck.note_type("Mined", *names.split())
    notes = [
        ("001", "Waves {{c1::erode}} the cliffs.", "海浪侵蚀着悬崖。", "erode", "/ɪˈrəʊd/", "v. 侵蚀"),
        ("002", "The land is arid.", "这片土地很干旱。", "arid", "/ˈærɪd/", "adj. 干旱的"),
    ]
    for note in notes:
        deck.add(*note, note_type="Mined")
    draft = read_sheet(deck.export(), "deck")
    erode = draft.candidates[0].entry
    assert (erode.phonetic, erode.definitions) == (
        "ɪˈrəʊd",
        (Sense("侵蚀", "v.", ("Waves erode the cliffs.",)),),
    )
    assert not any("第 0 行" in note for note in draft.notes)


def test_the_word_may_be_on_the_back_or_in_chinese(deck):
    deck.note_type("成语", "正面", "背面")
    deck.add("侵蚀", "erode")
    deck.add("干旱的", "arid")
    deck.add("踌躇", "犹豫不决", note_type="成语")
    deck.add("斟酌", "反复考虑", note_type="成语")
    assert meanings(deck.export()) == {
        "erode": "侵蚀",
        "arid": "干旱的",
        "踌躇": "犹豫不决",
        "斟酌": "反复考虑",
    }


def test_a_front_may_hold_more_than_the_word(deck):
    (card,) = deck.add("erode<br>/ɪˈrəʊd/", "v. 侵蚀<br>Waves erode the cliffs.")
    deck.add("arid<div>The land is arid in summer.</div>", "adj. 干旱的")
    deck.answer(card, 4)
    found = candidates(deck.export())
    assert {word: each.entry.meaning for word, each in found.items()} == {"erode": "侵蚀", "arid": "干旱的"}
    assert found["erode"].progress and found["erode"].entry.phonetic == "ɪˈrəʊd"
    assert found["arid"].entry.examples == ("The land is arid in summer.",)


def test_progress_follows_the_learners_choice_of_columns(deck):
    deck.note_type("Pairs", "a", "b", "c")
    (card,) = deck.add("dry", "arid", "干旱的", note_type="Pairs")
    deck.answer(card, 4)
    (arid,) = read_sheet(deck.export(), "deck", {"Pairs": Choice(word=1)}).candidates
    assert arid.entry.word == "arid" and arid.progress


def test_a_deck_of_sentences_says_so(deck):
    deck.add("How do I get to the station?", "去车站怎么走？")
    with pytest.raises(UnreadableError, match="1 条笔记是句子"):
        read_sheet(deck.export(), "deck")


def endless_notes():
    db = sqlite3.connect(":memory:")
    db.execute(
        "CREATE VIEW notes AS WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n) SELECT * FROM n"
    )
    return db.serialize()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: {"collection.anki21b": b"not zstd"}, "Anki.*损坏"),
        (lambda: {"collection.anki2": b"not a database" * 10}, "Anki.*损坏"),
        (lambda: {"collection.anki2": endless_notes()}, "Anki.*损坏"),
        (lambda: {"collection.anki21b": zstandard.compress(bytes(201 * 2**20))}, "200 MB"),
    ],
)
def test_a_bad_deck_is_refused_with_the_cause(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_sheet(zipped(make()), "deck.apkg")


def test_notes_typed_the_other_way_round_and_explained_gaps_give_their_words(deck):
    deck.add("erode", "侵蚀")
    deck.add("give up", "放弃")
    (backwards,) = deck.add("栖息地", "habitat")
    (gap,) = deck.add("Little grows on {{c1::arid}} land.", "干旱的", note_type="Cloze")
    deck.add("Good teachers {{c1::foster::培养}} curiosity.", "", note_type="Cloze")
    deck.add("The plan is not {{c1::viable}} now.", "这个计划行不通。", note_type="Cloze")
    deck.answer(backwards, 4)
    deck.answer(gap, 4)
    found = candidates(deck.export())
    assert {word: each.entry.meaning for word, each in found.items()} == {
        "erode": "侵蚀", "give up": "放弃", "habitat": "栖息地", "arid": "干旱的", "foster": "培养",
    }  # fmt: skip
    assert found["habitat"].progress and found["arid"].progress
    assert list(found["arid"].entry.examples) == ["Little grows on arid land."]


def days_ago(deck, candidate):
    return [((anki_today(deck) - day).days, right) for day, right in candidate.progress.history]


@pytest.mark.parametrize("is_logged", [True, False])
def test_answers_before_a_reset_are_left_out(deck, is_logged):
    (card,) = deck.add("erode", "侵蚀")
    for ago in (300, 200, 100):
        deck.answer(card, 4, ago)
    deck.anki.sched.schedule_cards_as_new([card.id])
    if is_logged:
        deck.anki.db.execute("UPDATE revlog SET id = id - 50 * 86400000 WHERE ease = 0")
    else:
        deck.anki.db.execute("DELETE FROM revlog WHERE ease = 0")
    deck.answer(card, 4, 3)
    assert days_ago(deck, candidates(deck.export())["erode"]) == [(3, True)]


def test_cramming_is_left_out(deck):
    (card,) = deck.add("erode", "侵蚀")
    deck.answer(card, 4, 9)
    cram = deck.anki.sched.get_or_create_filtered_deck(0)
    cram.config.search_terms[0].search, cram.config.reschedule = "erode", False
    deck.anki.sched.add_or_update_filtered_deck(cram)
    deck.answer(card, 1, 2)
    assert deck.anki.db.scalar("SELECT count(*) FROM revlog") == 2
    assert days_ago(deck, candidates(deck.export())["erode"]) == [(9, True)]


def test_a_cloze_of_a_word_and_its_definition_is_an_entry(deck):
    deck.add("{{c1::arid}}: {{c2::having very little rain}}", "干旱的", note_type="Cloze")
    deck.add("{{c1::well-being}} -- the state of being healthy and happy", "", note_type="Cloze")
    deck.add("Note: The cliffs {{c1::erode}} a little every year.", "侵蚀", note_type="Cloze")
    assert meanings(deck.export()) == {
        "arid": "干旱的", "well-being": "the state of being healthy and happy", "erode": "侵蚀",
    }  # fmt: skip
