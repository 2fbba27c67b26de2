"""The structure of the built-in course. Whether a row is good English is for proofreading."""

import re
from collections import Counter, defaultdict

import pytest

from vocab_owl.core.lexicon.bank import GAP, Track, load_bank
from vocab_owl.core.lexicon.common_words import load_common_words
from vocab_owl.core.lexicon.data_files import DATA, rows_of
from vocab_owl.core.lexicon.inflection import find_word, inflections
from vocab_owl.core.lexicon.topics import load_topics
from vocab_owl.core.lexicon.usage import load_usage
from vocab_owl.core.lexicon.variants import other_spellings

BANK = load_bank()
IPA = re.compile("[pbtdkɡfvθðszʃʒhmnŋlrjwiɪeæɑɒɔʊuʌɜəaːˈˌ ]+")
IPA_VOWELS = re.compile("[iɪeæɑɒɔʊuʌɜəaː]+")
CHINESE = re.compile("[一-鿿]")
PARTS_OF_SPEECH = {"n.", "v.", "adj.", "adv.", "prep.", "conj.", "det."}
FUNCTION_WORD = re.compile(
    "a|an|the|this|that|these|those|some|any|each|every|no|all|both|many|much|more|most|few|such|one|"
    "i|you|he|she|it|we|they|me|him|her|us|them|my|your|his|its|our|their|there|"
    "who|whose|which|what|when|where|why|how|and|but|or|so|if|as|than|because|although|though|while|"
    "unless|until|since|whether|of|in|on|at|to|for|from|by|with|without|about|into|over|under|through|"
    "between|among|across|along|around|against|after|before|during|within|up|down|out|off|"
    "be|is|are|was|were|been|have|has|had|do|does|did|can|cannot|could|may|might|must|should|will|would|not"
)
REQUIRED_GROUPS = {
    "important": "significant, crucial, vital, essential, critical",
    "increase": "rise, grow, expand, surge, climb, escalate",
    "decrease": "decline, drop, fall, reduce, diminish, dwindle",
    "cause": "lead to, result in, give rise to, trigger, bring about",
    "difficult": "challenging, demanding, arduous, tough",
    "show": "demonstrate, indicate, reveal, suggest, illustrate",
    "change": "alter, modify, transform, shift, vary",
    "many": "numerous, a great number of, a host of, various",
    "think": "believe, consider, argue, maintain, contend",
    "good": "beneficial, advantageous, favourable, positive",
}
REQUIRED_COLLOCATIONS = {  # each with the learner's usual wrong verb
    "make a decision": "do",
    "do research": "make",
    "take a risk": "make",
    "have an effect": "make",
    "take responsibility": "make",
    "make progress": "do",
    "do harm": "make",
    "take advantage": "make",
}


@pytest.fixture(params=Track, ids=str)
def words(request):
    return [word for word in BANK.words if word.track is request.param]


def repeated(items):
    return [item for item, count in Counter(items).items() if count > 1]


def examples_sharing(key):
    groups = defaultdict(list)
    for word in BANK.words:
        groups[key(word.example)].append(word.word)
    return {shared: heads for shared, heads in groups.items() if len(heads) > 1}


def tokens(sentence):
    return re.findall(r"[\w'-]+|[,;:?]", sentence.lower())


def opening(sentence):
    return " ".join(sentence.lower().split()[:3])


def shape(sentence):
    return " ".join(
        token if FUNCTION_WORD.fullmatch(token) or token in ",;:?" else "_" for token in tokens(sentence)
    )


def options(collocation):
    return (collocation.answer, *collocation.wrong)


@pytest.mark.parametrize("path", sorted(DATA.glob("*/*.tsv")), ids=lambda path: path.stem)
def test_every_row_has_its_columns_and_no_stray_space(path):
    header, *rows = (line.split("\t") for line in path.read_text(encoding="utf-8").splitlines())
    assert [row[:2] for row in rows if len(row) != len(header)] == []
    assert [cell for row in rows for cell in row if cell != " ".join(cell.split())] == []


def test_the_bank_has_3200_headwords_of_which_150_are_phrases():
    assert len(BANK.words) >= 3200
    assert sum(" " in word.word for word in BANK.words) >= 150


def test_a_track_has_at_least_a_thousand_words(words):
    assert len(words) >= 1000


def test_awl_sublists_have_sixty_words_and_the_tenth_thirty():
    paths = sorted((DATA / Track.AWL).glob("*-sublist.tsv"))
    assert [len(path.read_text(encoding="utf-8").splitlines()) - 1 for path in paths] == [60] * 9 + [30]


def test_a_track_has_at_least_ninety_words_at_each_level(words):
    levels = Counter(word.level for word in words)
    assert sorted(levels) == [1, 2, 3, 4]
    assert min(levels.values()) >= 90


def test_no_headword_appears_twice_in_either_spelling():
    assert repeated(word.key for word in BANK.words) == []
    twins = [(word.key, other) for word in BANK.words for other in other_spellings(word.key)]
    assert [pair for pair in twins if BANK.get(pair[1]) and pair[0] in other_spellings(pair[1])] == []


def test_a_headword_has_a_capital_only_if_it_always_does(words):
    assert [word.word for word in words if not re.fullmatch("[A-Za-z][a-z]*(?:[ -][a-z]+)*", word.word)] == []
    assert [word.word for word in words if word.word != word.key and word.word not in word.example[1:]] == []


@pytest.mark.parametrize(
    ("theme", "names"),
    [
        ("section1", "postcode, refund, fortnight, Wednesday, footpath"),
        ("charts", "respectively, steadily, account for, level off"),
        ("environment", "sustainable"),
        ("society", "inequality"),
    ],
)
def test_a_theme_holds_its_typical_words(theme, names):
    assert [name for name in names.split(", ") if theme not in BANK.get(name.lower()).themes] == []


def test_the_themes_are_the_topics_and_each_has_a_hundred_words():
    sizes = Counter(theme for word in BANK.words for theme in word.themes)
    assert set(sizes) == set(load_topics())
    assert min(sizes.values()) >= 100


@pytest.mark.parametrize(
    ("name", "sense"), [("address", "处理"), ("discipline", "学科"), ("novel", "新颖"), ("yield", "产量")]
)
def test_a_word_shows_the_sense_that_the_exam_tests(name, sense):
    assert BANK.get(name).meaning.startswith(sense)


def test_an_example_has_a_chinese_translation(words):
    assert [word.word for word in words if not re.fullmatch(".*[一-鿿].*[。？！]”?", word.translation)] == []


def test_a_family_and_the_confusions_name_other_words_once(words):
    assert [word.word for word in words if repeated((word.word, *word.family))] == []
    assert [word.word for word in words if repeated((word.word, *word.confused_with))] == []
    assert [word.word for word in words if len(word.family) > 4 or len(word.confused_with) > 2] == []


def test_a_word_is_not_confused_with_its_own_synonym(words):
    assert [
        word.word for word in words if {*word.confused_with} & {*word.synonyms, *word.other_synonyms}
    ] == []


def test_a_word_lists_its_family_and_what_it_is_confused_with():
    assert {"analysis", "analytical"} <= set(BANK.get("analyse").family)
    assert "adopt" in BANK.get("adapt").confused_with


def test_a_relative_leads_to_the_headword_that_lists_it():
    assert all(name in BANK.relative_of(name).family for word in BANK.words for name in word.family)
    assert BANK.relative_of("xqzzy") is None


def test_a_synonym_brings_the_preposition_that_it_needs():
    assert "count on" in BANK.get("rely").synonyms
    assert "be part of" in BANK.get("belong").synonyms
    assert not {"count", "be part"} & {*BANK.get("rely").synonyms, *BANK.get("belong").synonyms}


@pytest.mark.parametrize(
    ("name", "near_miss"), [("statistic", "统计学"), ("classify", "把分类"), ("ethnic", "racial")]
)
def test_what_is_only_related_is_not_listed(name, near_miss):
    word = BANK.get(name)
    assert near_miss not in (*word.meaning.split("；"), *word.other_meanings, *word.synonyms)


def test_ipa_uses_only_british_learner_symbols(words):
    assert [word.word for word in words if not IPA.fullmatch(word.ipa)] == []


def test_ipa_marks_the_stress_of_a_longer_word(words):
    longer = (word for word in words if len(IPA_VOWELS.findall(word.ipa)) > 1)
    assert [word.word for word in longer if "ˈ" not in word.ipa] == []


def test_ipa_writes_a_final_syllabic_consonant_without_a_schwa(words):
    schwa = re.compile("(?:(?<!t)ʃ|(?<!d)ʒ|(?<!n)[dt]|[szf])ən$|[bptdkɡfvszʃm]əl$")
    assert [word.word for word in words if schwa.search(word.ipa)] == []


def test_a_word_has_one_known_part_of_speech(words):
    assert [word.word for word in words if word.pos not in PARTS_OF_SPEECH] == []


def test_a_meaning_is_one_to_three_chinese_wordings(words):
    wordings = re.compile("[一-鿿…]+(?:；[一-鿿…]+){0,2}(?:（后接[a-z]+）)?")
    assert [word.word for word in words if not wordings.fullmatch(word.meaning)] == []


def test_an_example_holds_its_word(words):
    assert [word.word for word in words if not find_word(word.word, word.example)] == []


def test_an_example_is_a_sentence_of_8_to_18_words(words):
    sentence = re.compile(r"[A-Z]\S*(?: \S+){7,17}[.?!]")
    assert [word.word for word in words if not sentence.fullmatch(word.example)] == []


def test_no_two_examples_open_with_the_same_three_words():
    assert examples_sharing(opening) == {}


def test_no_two_examples_match_once_content_words_are_blanked():
    assert examples_sharing(shape) == {}


def test_a_paraphrase_group_shows_three_to_six_substitutes():
    groups = (word for word in BANK.words if word.track is Track.PARAPHRASE)
    assert [word.word for word in groups if not 3 <= len(word.synonyms) <= 6] == []


def test_no_synonym_repeats_the_word_or_another_synonym(words):
    assert [word.word for word in words if repeated((word.word, *word.synonyms, *word.other_synonyms))] == []


def test_no_synonym_is_an_inflection_of_the_word(words):
    assert [
        word.word for word in words if inflections(word.word) & {*word.synonyms, *word.other_synonyms}
    ] == []


@pytest.mark.parametrize(("verb", "preposition"), [("dispose", "of"), ("belong", "to")])
def test_a_verb_whose_meaning_needs_a_preposition_names_it(verb, preposition):
    word = BANK.get(verb)
    assert word.meaning.endswith(f"（后接{preposition}）")
    assert f"{verb} {preposition}" in word.example


def test_a_word_that_shows_no_synonyms_accepts_none(words):
    assert [word.word for word in words if word.other_synonyms and not word.synonyms] == []


@pytest.mark.parametrize(("headword", "substitutes"), REQUIRED_GROUPS.items())
def test_the_core_paraphrase_groups_are_taught(headword, substitutes):
    word = BANK.get(headword)
    assert (word.track, ", ".join(word.synonyms)) == (Track.PARAPHRASE, substitutes)


def test_a_second_sentence_holds_its_word_and_is_not_the_cards():
    rows = list(rows_of("sentences/*.tsv"))
    assert repeated(row["word"] for row in rows) == []
    assert [row["word"] for row in rows if not BANK.get(row["word"].lower())] == []
    with_second = [word for word in BANK.words if word.second_example]
    assert len(with_second) == len(rows)
    assert [word.word for word in with_second if not find_word(word.word, word.second_example)] == []
    assert [word.word for word in with_second if word.second_example == word.example] == []
    assert [word.word for word in with_second if not CHINESE.search(word.second_translation)] == []


def test_a_rewording_has_one_substitute_in_brackets():
    bracketed = re.compile(r"[^][]*\[[^][]+\][^][]*")
    assert [
        word.word for word in BANK.words if word.rewording and not bracketed.fullmatch(word.rewording)
    ] == []


def test_a_common_word_has_a_sound_a_part_of_speech_and_short_meanings():
    rows = [row for rows in load_common_words().values() for row in rows]
    assert len(rows) >= 1500
    assert repeated((row.word, row.pos, row.meaning) for row in rows) == []
    assert [row.word for row in rows if not IPA.fullmatch(row.ipa)] == []
    assert [row.word for row in rows if not re.fullmatch(r"[a-z]+\.", row.pos)] == []
    assert [row.word for row in rows if not CHINESE.search(row.meaning) or row.meaning.count("；") > 3] == []


def test_a_second_sense_is_a_whole_card_and_not_the_first_again():
    senses = BANK.second_senses
    assert repeated(word.key for word in senses) == []
    assert [
        word.word for word in senses if not IPA.fullmatch(word.ipa) or word.pos not in PARTS_OF_SPEECH
    ] == []
    assert [word.word for word in senses if not find_word(word.word, word.example)] == []
    assert [word.word for word in senses if not CHINESE.search(word.translation)] == []
    assert [word.word for word in senses if BANK.for_entry(word.entry) is not word] == []
    firsts = filter(None, (BANK.get(word.key) for word in senses))
    assert [word.word for word in firsts if BANK.for_entry(word.entry) is not word] == []


@pytest.mark.parametrize("name", ["transparent.tsv", "judgement.tsv"])
def test_a_list_about_course_words_names_only_those(name):
    named = [row["word"] for row in rows_of(name)]
    assert [word for word in named if not (BANK.get(word) or BANK.second_sense(word))] == []


def test_the_counts_cover_the_bank_and_every_base():
    single = [word.key for word in BANK.words if word.key.isalpha()]
    assert sum(key in load_usage() for key in single) > 0.98 * len(single)
    assert [word.base for word in BANK.words if word.base and word.base not in load_usage()] == []


def test_a_word_says_which_paper_uses_it_and_whether_it_is_ever_written():
    assert (BANK.get("mitigate").reason, BANK.get("feedback").reason) == ("写作常用", "听力常考")
    assert BANK.get("amygdala").is_only_read and not BANK.get("refund").is_only_read
    assert BANK.get("refund").use > 10 * BANK.get("wallaby").use


def test_there_are_at_least_600_collocations_and_no_prompt_repeats():
    assert len(BANK.collocations) >= 600
    assert repeated(item.prompt for item in BANK.collocations) == []


def test_a_collocation_has_one_gap_and_a_chinese_meaning():
    assert [item.prompt for item in BANK.collocations if re.findall("_+", item.prompt) != [GAP]] == []
    assert [item.prompt for item in BANK.collocations if not CHINESE.search(item.meaning)] == []


def test_a_collocation_has_an_answer_and_at_least_two_other_options():
    assert [item.prompt for item in BANK.collocations if len(item.wrong) < 2 or not all(options(item))] == []
    assert [item.prompt for item in BANK.collocations if repeated(map(str.lower, options(item)))] == []


def test_a_collocation_tests_a_headword_that_stands_in_its_phrase():
    tied = [item for item in BANK.collocations if item.word]
    assert [item.word for item in tied if not BANK.get(item.word)] == []
    assert [item.phrase for item in tied if not find_word(item.word, item.phrase)] == []


def test_capitals_do_not_give_a_collocation_away():
    mixed = (item for item in BANK.collocations if len({text[0].isupper() for text in options(item)}) > 1)
    assert [item.prompt for item in mixed] == []


def test_a_or_an_does_not_give_a_collocation_away():
    misfits = [
        (item.prompt, option)
        for item in BANK.collocations
        if (article := re.search(rf"\b(an?) {GAP}", item.prompt.lower()))
        for option in options(item)
        if (option[0] in "aeiou") != (article[1] == "an")
    ]
    assert misfits == []


@pytest.mark.parametrize(("phrase", "usual_error"), REQUIRED_COLLOCATIONS.items())
def test_the_core_collocations_offer_the_usual_error(phrase, usual_error):
    [collocation] = (item for item in BANK.collocations if item.phrase == phrase)
    assert usual_error in collocation.wrong
