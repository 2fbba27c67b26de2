from random import Random

import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.quiz.distractors import distractors
from vocab_owl.core.quiz.marking import mark_meaning
from vocab_owl.core.words import Entry, Language, Sense


def only(*names):
    return lambda words, rng: (word for word in words if word.word in names)


def test_options_share_the_part_of_speech_and_are_never_right():
    lexicon, rng = shared_lexicon(), Random(1)
    for word in lexicon.bank.words[::4]:
        options = distractors(word.entry, lexicon, rng)
        assert len({option.word for option in options}) == 3
        for option in options:
            any_part = word.pos in ("prep.", "conj.", "det.") or option.word in word.confused_with
            assert option.part_of_speech == word.pos or any_part
            assert option.word not in (word.word, *word.synonyms, *word.other_synonyms)
            assert not mark_meaning(option.meaning, word.entry, lexicon)
            assert not mark_meaning(word.meaning, option, lexicon)


def test_crucial_is_never_a_wrong_option_for_vital():
    lexicon = shared_lexicon()
    vital = lexicon.lookup("vital").entry
    offered = {option.word for seed in range(40) for option in distractors(vital, lexicon, Random(seed), 60)}
    assert len(offered) > 200
    assert offered.isdisjoint({"crucial", "essential", "important", "significant"})


@pytest.mark.parametrize(("sense", "part"), [(Sense("吞噬", "vt."), "v."), (Sense("黏糊糊的"), "adj.")])
def test_a_captured_word_gets_bank_words_of_its_part_of_speech(sense, part):
    options = distractors(Entry("zorb", (sense,)), shared_lexicon(), Random(1))
    assert [option.part_of_speech for option in options] == [part] * 3


def test_other_languages_draw_on_the_learners_own_words():
    def german(word, meaning, part="n."):
        return Entry(word, (Sense(meaning, part),), language=Language.DE)

    car, table = german("Auto", "汽车"), german("Tisch", "桌子")
    others = [
        car,
        table,
        german("Wagen", "车厢；汽车"),
        german("gehen", "走", "v."),
        Entry("cat", (Sense("猫", "n."),)),
    ]
    assert distractors(car, shared_lexicon(), Random(1), others=others) == [table]


@pytest.mark.parametrize(
    ("word", "rival"),
    [("accommodation", "dormitory"), ("caterpillar", "larva"), ("loan", "mortgage"), ("reptile", "tortoise")],
)
def test_a_broader_or_narrower_word_is_never_a_wrong_option(word, rival, monkeypatch):
    monkeypatch.setattr("vocab_owl.core.quiz.distractors._shuffled", only(rival, "thermometer"))
    lexicon = shared_lexicon()
    options = distractors(lexicon.bank.get(word).entry, lexicon, Random(1))
    assert {option.word for option in options} & {rival, "thermometer"} == {"thermometer"}


def test_every_function_word_gets_three_options():
    lexicon = shared_lexicon()
    for word in lexicon.bank.words:
        if word.pos in ("prep.", "conj.", "det."):
            assert len(distractors(word.entry, lexicon, Random(1))) == 3, word.word


def test_options_hold_a_look_alike_and_are_otherwise_of_the_words_level():
    lexicon = shared_lexicon()
    for word, alike in (("adapt", "adopt"), ("principle", "principal")):
        listed = lexicon.bank.get(word)
        first, *rest = distractors(listed.entry, lexicon, Random(1))
        assert first.word == alike
        assert [lexicon.bank.get(option.key).level for option in rest] == [listed.level] * 2


def test_a_seed_fixes_the_options():
    lexicon = shared_lexicon()
    entry = lexicon.bank.get("analyse").entry
    assert distractors(entry, lexicon, Random(7)) == distractors(entry, lexicon, Random(7))
