from dataclasses import replace

import pytest

from vocab_owl.core.capture.editing import edited
from vocab_owl.core.errors import OwlError
from vocab_owl.core.words import Entry, Language, Sense, WordType

DANGER, PROBABLY = Sense("危险", "形", ("百战不殆",)), Sense("大概", "副", ("殆有甚焉",))
DAI = Entry("殆", (DANGER, PROBABLY), "dài", "形/副", Language.CLASSICAL, WordType.CONTENT)
CHEN = Entry("陈", (Sense("布阵", "动词"),), "zhèn", "动词", Language.CLASSICAL, WordType.LOAN, "敶")
BANK = Entry("bank", (Sense("银行", "n.", ("The bank shut.",)), Sense("存钱", "v.", ("I bank here.",))))


@pytest.mark.parametrize(
    "text", ["形 危急；副 大概", "殆 形 危急；副 大概", "危急；大概", "形 危急\n副 大概"]
)
def test_reworded_senses_keep_their_word_and_examples(text):
    assert edited(DAI, text) == replace(DAI, definitions=(replace(DANGER, text="危急"), PROBABLY))


def test_a_sense_may_have_several_wordings():
    assert edited(DAI, "形 危险；危急；副 大概").definitions == (replace(DANGER, text="危险；危急"), PROBABLY)


def test_examples_follow_a_sense_that_moves():
    assert edited(BANK, "v. 存钱 n. 钱庄").examples == ("I bank here.", "The bank shut.")


def test_a_chinese_word_may_be_renamed():
    assert edited(DAI, "怠 懈怠").word == "怠"


@pytest.mark.parametrize(("entry", "part"), [(DAI, "名词"), (BANK, "名词"), (BANK, "n.")])
def test_a_part_of_speech_alone_leaves_the_meanings(entry, part):
    after = edited(entry, part)
    assert (after.meaning, after.examples, after.part_of_speech) == (entry.meaning, entry.examples, part)


def test_a_part_of_speech_may_be_the_meaning():
    assert edited(Entry("noun", (Sense("名字"),)), "名词").meaning == "名词"


@pytest.mark.parametrize(
    "text", ["通假字 阵", "通假字 本字是阵", "通假字，本字：阵", "通假 通“阵”", "本字 阵", "本字为阵"]
)
def test_the_original_character_is_taken_from_its_wording(text):
    assert edited(CHEN, text) == replace(CHEN, original_char="阵")


@pytest.mark.parametrize("text", ["通假字 本字", "通假字 本字是", "本字", "本字 zhen"])
def test_a_missing_original_character_is_asked_for(text):
    with pytest.raises(OwlError, match="本字是哪个字"):
        edited(CHEN, text)


@pytest.mark.parametrize("word_type", [WordType.FUNCTION, WordType.CONTENT])
def test_a_word_that_is_no_longer_a_loan_has_no_original(word_type):
    assert edited(CHEN, word_type.value) == replace(CHEN, word_type=word_type, original_char="")
