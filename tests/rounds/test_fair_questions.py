"""A question must not give its answer away, nor ask what was never taught."""

from random import Random

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.bot.conversation.events import Press
from vocab_owl.core.quiz.questions import Kind, make
from vocab_owl.core.quiz.relatives import meaning_fits_many
from vocab_owl.core.quiz.spotting import spottings
from vocab_owl.core.words import Entry, Sense


@pytest.fixture
def reviews(owl, learner):
    """Every review of one day's words, up the ladder."""
    learner.send("/today")
    asked = []
    for gap in (1, 2, 3, 7):
        owl.wait(days=gap)
        asked += learner.review_all()
    return asked


def test_the_right_option_is_not_the_only_word_that_was_taught(learner, reviews):
    picks = [question for question in reviews if question.kind is Kind.PICK_WORD]
    assert picks and all(len(set(question.options) & set(learner.words())) > 1 for question in picks)


def test_no_question_uses_the_cards_sentence_or_spells_a_word_that_is_only_read(reviews):
    bank = shared_lexicon().bank
    for question in reviews:
        listed = bank.for_entry(question.entry) or bank.get(question.entry.key)
        if question.kind is Kind.GAP:
            assert question.entry.examples == (listed.second_example,)
        if question.kind is Kind.SPELLING:
            assert not listed.is_only_read and not meaning_fits_many(listed, bank)


def test_a_paraphrase_word_is_spotted_in_sentences_that_were_not_seen(reviews):
    spotted = [question for question in reviews if question.kind is Kind.SPOT]
    assert len(spotted) >= 5 and len({question.cue for question in spotted}) == len(spotted)
    assert all(option in question.cue for question in spotted for option in question.options)


def test_nearly_every_reworded_sentence_can_be_spotted():
    lexicon = shared_lexicon()
    reworded = [word for word in lexicon.bank.words if word.rewording]
    made = [spottings(word, lexicon) for word in reworded]
    assert sum(map(bool, made)) > 0.95 * len(reworded)
    assert all(question.solution in question.options for questions in made for question in questions)


def test_spotting_joins_the_synonym_drill(learner):
    learner.send("/synonyms")
    assert [question.kind for question in learner.finish()] == [Kind.SYNONYMS] * 3 + [Kind.SPOT] * 2


def test_an_imported_meaning_is_written_like_the_other_options():
    entry = Entry("zorb", (Sense("vt. 1. 吞噬，吞没（猎物）; 2.耗尽"),))
    assert make(Kind.PICK_MEANING, entry, None, shared_lexicon(), Random(1)).solution == "吞噬；吞没"


@pytest.mark.parametrize("command", ["/synonyms", "/collocations"])
def test_above_band_six_the_drills_do_not_open_with_the_basics(learner, command):
    bank = shared_lexicon().bank
    basics = {word.word for word in bank.words if word.topic == "core"}
    basics |= {each.phrase for each in bank.collocations if each.topic == "core"}
    learner.send("/settings 目标 7")
    learner.send(command)
    assert basics.isdisjoint(question.name for question in learner.finish())


def test_a_bank_word_that_was_added_by_hand_is_asked_its_synonyms(learner):
    learner.send("/add erode")
    learner.send("/quiz 同义")
    assert (learner.question.kind, learner.question.entry.word) == (Kind.SYNONYMS, "erode")


def test_a_learners_own_sentence_is_never_asked_or_shown_as_the_model(owl, learner):
    learner.send("/add zorb 吞噬")
    learner.event(Press(f"sentence:{learner.words()['zorb'].id}"))
    assert "给你存着" in learner.send("I am very zorb to go home yesterday")
    for _ in range(8):
        owl.wait(days=7)
        learner.send("/review")
        while learner.question:
            assert "go home" not in learner.screen
            assert "例：I am" not in learner.answer(right=False)
    assert "你的句子：I am very zorb" in learner.send("zorb")


@pytest.mark.parametrize("first", ["/add das Gift 毒药", "/add gift 毒药"])
def test_an_accepted_wording_does_not_outlive_its_meaning(learner, first):
    learner.send(first)
    learner.send("/quiz 释义")
    learner.send("砒霜")
    learner.press("对了")
    learner.send(next(iter(learner.words())))
    learner.press("删除")
    learner.send("/add gift 礼物")
    learner.send("/quiz 释义")
    assert not learner.send("砒霜").text.startswith("✓")


def test_a_second_sense_is_not_asked_as_if_it_were_the_first(learner):
    learner.send("/add plant 工厂；发电厂")
    assert "不是「植物」那个" in learner.send("/quiz 释义")
