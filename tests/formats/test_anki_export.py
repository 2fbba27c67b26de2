from dataclasses import replace

import pytest
from anki.collection import Collection, ImportAnkiPackageOptions, ImportAnkiPackageRequest
from anki.consts import QUEUE_TYPE_NEW, QUEUE_TYPE_REV, QUEUE_TYPE_SUSPENDED

from tests.support.history import AWKWARD, add_awkward_words
from vocab_owl.bot.app import utc_now
from vocab_owl.core import anki_note
from vocab_owl.core.trainer.library import libraries
from vocab_owl.core.words import Entry, Sense


@pytest.fixture
def anki(tmp_path):
    collection = Collection(str(tmp_path / "collection.anki2"))
    yield collection
    collection.close()


@pytest.fixture
def send_to_anki(anki, learner, tmp_path):
    def send():
        path = tmp_path / "deck.apkg"
        path.write_bytes(learner.send("/export anki").replies[0].attachment.data)
        options = ImportAnkiPackageOptions(with_scheduling=True)
        anki.import_anki_package(ImportAnkiPackageRequest(package_path=str(path), options=options))
        return {card.note()["Word"]: card for card in map(anki.get_card, anki.find_cards('"deck:Vocab Owl"'))}

    return send


def test_a_second_import_updates_the_notes_and_adds_only_the_new_word(owl, learner, anki, send_to_anki):
    add_awkward_words(learner)
    first = send_to_anki()
    owl.wait(minutes=1)
    with learner.study() as study:
        libraries.rewrite(study, libraries.find(study, "word"), Entry("word", (Sense("诺言"),)))
    learner.send("/add quokka 短尾矮袋鼠")
    second = send_to_anki()
    assert anki.note_count() == len(AWKWARD) + 1
    assert all(second[name].id == card.id for name, card in first.items())
    assert "诺言" in second["word"].answer()


def test_markup_stays_text_and_the_front_hides_the_meaning(learner, send_to_anki):
    add_awkward_words(learner)
    cards = send_to_anki()
    card = cards["markup"]
    assert "/ˈmɑːkʌp/" in card.question() and "标记" not in card.question()
    assert "&lt;b&gt;标记&lt;/b&gt; &amp;" in card.answer()
    assert not card.answer_av_tags()
    assert "本字 悦" in cards["说"].answer() and "不亦说乎" in cards["说"].answer()
    assert "owl::book::我的_词书" in card.note().tags


def test_cards_keep_their_due_dates_and_known_words_are_suspended(owl, learner, anki, send_to_anki):
    owl.now = utc_now()  # Anki reads the wall clock
    owl.wait(days=-1)
    learner.send("/today")
    missed, known, passed, *_ = learner.words()
    owl.wait(days=1)
    learner.review_all(miss=[missed])
    learner.send(f"我认识 {known}")
    learner.send("/add quokka 短尾矮袋鼠")
    cards = send_to_anki()
    assert (cards[passed].queue, cards[passed].ivl) == (QUEUE_TYPE_REV, 2)
    assert cards[passed].due - anki.sched.today == 2
    assert "owl::difficult" in cards[missed].note().tags
    assert cards[known].queue == QUEUE_TYPE_SUSPENDED and "owl::known" in cards[known].note().tags
    assert cards["quokka"].queue == QUEUE_TYPE_NEW


def test_a_note_that_has_been_through_anki_reads_back_as_its_entry(learner, send_to_anki):
    add_awkward_words(learner)
    rise = Entry("rise", (Sense("上升"),), synonyms=("go up", "climb"))
    with learner.study() as study:
        libraries.add(study, rise)
    notes = {word: card.note() for word, card in send_to_anki().items()}
    for entry in (*AWKWARD, rise):
        note = notes[entry.word]
        assert anki_note.entry_of(note.fields, " ".join(note.tags)) == replace(entry, part_of_speech="")
    assert anki_note.entry_of(["rise", "", "<b>上升</b>"], "owl::language::en") is None
