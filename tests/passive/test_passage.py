import pytest

from tests.support.lexicon import shared_lexicon_dir
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.passive.passage import MAX_SENTENCE_LENGTH, unfamiliar_words

LEXICON = Lexicon(shared_lexicon_dir())
FIRST = "Dr. Lee says that waves eroded 3.5 metres of the ubiquitous rock."
PASSAGE = f"{FIRST} It erodes every year, and a walrus sleeps there."


def words(text, held=(), level=2, **options):
    return [found.entry.word for found in unfamiliar_words(text, LEXICON, held, level, **options)]


def test_hard_words_come_once_as_lemmas_in_reading_order():
    assert words(PASSAGE) == ["erode", "ubiquitous", "walrus"]


def test_each_has_a_meaning_and_its_sentence_and_says_when_the_meaning_is_a_guess():
    erode, _, walrus = unfamiliar_words(PASSAGE.replace("that ", "that\r\n"), LEXICON, (), 2)
    assert (erode.sentence, erode.guessed) == (FIRST, False)
    assert "侵蚀" in erode.entry.meaning
    assert walrus.guessed
    assert "海象" in walrus.entry.meaning


def test_held_words_are_left_out_in_any_form_or_spelling():
    assert words(f"{PASSAGE} They scrutinised it.", held={"erode", "walrus", "scrutinize"}) == ["ubiquitous"]


def test_a_higher_level_lacks_fewer_words():
    text = "The pedestrian saw a ubiquitous sign."
    assert (words(text, level=1), words(text, level=4)) == (["pedestrian", "ubiquitous"], ["ubiquitous"])


def test_school_words_are_not_offered():
    assert words("My hungry uncle shouted angrily and happily ate bananas. He didn't hurry.") == []


@pytest.mark.parametrize(
    "text",
    [
        "We met Mr. Walrus in Glacier Bay.",
        "Walrus said so. We like Walrus.",
        "Darwin said so.",
        "See https://example.org/walrus, www.walrus.org or walrus@example.org.",
        "Run `walrus` or walrus_count.",
        "UNESCO and the WALRUS group, approx. ten, etc.",
        "A wlarus and a qzxv.",
        "",
    ],
)
def test_names_links_abbreviations_and_misspellings_are_left_out(text):
    assert words(text) == []


@pytest.mark.parametrize(
    "text", ["Erosion is bad.", "\tIt is “erosion”.", "An erosion-free place.", "这是erosion吗"]
)
def test_a_word_is_found_whatever_surrounds_it(text):
    assert words(text) == ["erosion"]


def test_the_limit_keeps_bank_words_first():
    assert words(PASSAGE, limit=2) == ["erode", "ubiquitous"]


def test_an_endless_sentence_is_cut_around_the_word():
    [found] = unfamiliar_words("and so " * 200 + "walrus " + "and so " * 200, LEXICON, (), 2)
    assert "walrus" in found.sentence
    assert len(found.sentence) <= MAX_SENTENCE_LENGTH


@pytest.mark.parametrize(
    ("sentence", "word", "wanted", "unwanted"),
    [
        ("The badger forages at night.", "forage", "觅食", "饲料"),
        ("Farmers store the forage in winter.", "forage", "粮秣", "觅食"),
        ("Rabbits burrow under the fence.", "burrow", "钻洞", "地洞"),
        ("It sleeps in a burrow.", "burrow", "地洞", "钻洞"),
    ],
)
def test_the_sense_is_that_of_the_words_part_of_speech_in_its_sentence(sentence, word, wanted, unwanted):
    found = {each.entry.word: each.entry.meaning for each in unfamiliar_words(sentence, LEXICON, (), 1)}
    assert wanted in found[word] and unwanted not in found[word]


def meanings(text):
    return {found.entry.word: found.entry.meaning for found in unfamiliar_words(text, LEXICON, (), 2)}


@pytest.mark.parametrize(
    ("text", "word", "meaning"),
    [
        ("Their efforts bore little fruit.", "bear fruit", "成果"),
        ("This flies in the face of common sense.", "fly in the face of", "相悖"),
        ("Many people still harbour doubts about it.", "harbour", "怀有"),
        ("Many still harbour doubts about it.", "harbour", "怀有"),
        ("Few harbour any suspicion of it.", "harbour", "怀有"),
        ("The city has yet to address the problem.", "address", "处理"),
        ("It was hunted for its pelt.", "pelt", "毛皮"),
    ],
)
def test_phrases_and_second_senses_are_offered_in_the_sense_that_fits(text, word, meaning):
    assert meaning in meanings(text)[word]


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("Write your address on the form.", "address"),
        ("It is a critical factor in their growth.", "factor in"),
        ("They make better-informed decisions.", "inform"),
        ("The reasons are laid out for the reader.", "lay"),
    ],
)
def test_a_word_in_its_everyday_sense_is_not_offered_in_another(text, word):
    assert word not in meanings(text)
