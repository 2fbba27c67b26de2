import pytest

from tests.support.lexicon import install_ecdict, own_lexicon, shared_lexicon
from vocab_owl.core.lexicon.lexicon import Source
from vocab_owl.core.lexicon.reverse import english_for
from vocab_owl.core.quiz.relatives import synonym_group
from vocab_owl.core.words import Entry, Sense


@pytest.mark.parametrize(("word", "meaning"), [("responsible", "负责"), ("sick", "生病")])
def test_a_common_word_has_our_own_meaning_without_ecdict(word, meaning):
    found = shared_lexicon().lookup(word)
    assert found.source is Source.BANK and meaning in found.entry.meaning
    assert found.entry.phonetic and found.entry.part_of_speech
    assert word in english_for(meaning, shared_lexicon())


@pytest.mark.parametrize(
    ("word", "label", "meaning", "phonetic"),
    [
        ("record", "n.", "记录", "ˈrekɔːd"),
        ("record", "vt.", "记录", "rɪˈkɔːd"),
        ("record", "", "n. 记录", "ˈrekɔːd"),
        ("increase", "名词", "增加", "ˈɪŋkriːs"),
        ("estimate", "n.", "估计", "ˈestɪmət"),
        ("object", "", "物体", "ˈɒbdʒɪkt"),
        ("harm", "v.", "伤害", "hɑːm"),
        ("wind", "v.", "缠绕", "waɪnd"),
        ("bow", "n.", "某种东西", ""),
    ],
)
def test_a_phonetic_belongs_to_a_part_of_speech(word, label, meaning, phonetic):
    assert shared_lexicon().phonetic_of(Entry(word, (Sense(meaning, label),))) == phonetic


def test_a_dictionarys_one_phonetic_is_not_given_to_a_word_whose_stress_may_move(tmp_path):
    lexicon = own_lexicon(tmp_path)
    install_ecdict(
        tmp_path,
        ("conscript", "kən'skript", "v. 征召\\nn. 应征士兵", 9000),
        ("gargle", "'gɑ:gl", "v. 漱口\\nn. 漱口水", 9000),
    )
    assert lexicon.phonetic("conscript", "n.") == ""
    assert lexicon.phonetic("gargle", "n.") == "ˈɡɑːɡl"


@pytest.mark.parametrize(
    ("word", "label", "meaning", "has_synonyms"),
    [
        ("record", "v.", "记下", True),
        ("record", "n./v.", "记录", True),
        ("record", "n.", "记录", False),
        ("object", "", "物体", False),
        ("enormous", "", "超级大", True),
    ],
)
def test_the_banks_synonyms_are_not_given_to_another_sense(word, label, meaning, has_synonyms):
    assert bool(synonym_group(Entry(word, (Sense(meaning, label),)), shared_lexicon())) == has_synonyms


def test_other_senses_are_those_that_the_entry_lacks():
    [other] = shared_lexicon().other_senses(Entry("record", (Sense("记录", "n."),)))
    assert other.part_of_speech == "v."
