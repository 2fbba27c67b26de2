import pickle
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.lexicon import install_ecdict, own_lexicon, shared_lexicon
from vocab_owl.core.lexicon.lexicon import Lexicon, Source

WALRUS = ("walrus", "'wɒ:lrәs", "n. 海象\\n[医] 海象状", 20000)


@pytest.fixture
def lexicon():
    return shared_lexicon()


def test_a_new_lexicon_touches_no_file(tmp_path):
    assert not Lexicon(tmp_path / "dictionaries").has_ecdict
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    "typed", ["analyse", " ANALYSE ", "ａｎａｌｙｓｅ", "analyze", "analysed", "analyzing"]
)
def test_a_bank_word_is_found_in_any_form(lexicon, typed):
    found = lexicon.lookup(typed)
    assert (found.entry.word, found.source) == ("analyse", Source.BANK)


def test_exact_does_not_lemmatise(lexicon):
    assert lexicon.exact("walruses") is None
    assert lexicon.lookup("walruses").entry.word == "walrus"


@pytest.mark.parametrize("typed", ["", " ", "xqzzy", "'; DROP TABLE words; --", "海象", "%"])
def test_what_is_no_word_finds_nothing(lexicon, typed):
    assert lexicon.lookup(typed) is None
    assert not lexicon.is_word(typed)


def test_cedict_candidates_are_ranked(lexicon):
    assert lexicon.cedict.leading_for("foster")[0] == "培养"
    assert "干" not in lexicon.cedict.leading_for("foster")


@pytest.mark.parametrize(("word", "rare"), [("recalcitrant", "婼"), ("sick", "虺"), ("swirl", "溁")])
def test_a_rare_character_is_not_suggested(lexicon, word, rare):
    assert rare in lexicon.cedict.chinese_for(word)
    assert rare not in lexicon.cedict.leading_for(word)


@pytest.mark.parametrize(("word", "name"), [("pelican", "鹈鹕"), ("badger", "獾"), ("plutonium", "钚")])
def test_an_uncommon_character_stays_where_it_is_the_usual_name(lexicon, word, name):
    assert lexicon.cedict.leading_for(word) == [name]


def test_a_dictionary_word_keeps_the_spelling_that_was_typed(tmp_path):
    lexicon = own_lexicon(tmp_path)
    install_ecdict(tmp_path, ("color", "", "n. 颜色", 1), ("program", "", "n. 节目", 1))
    found = [lexicon.lookup(typed).entry for typed in ("colour", "color", "programmes")]
    assert [(entry.word, entry.meaning) for entry in found] == [
        ("colour", "颜色"),
        ("color", "颜色"),
        ("programme", "节目"),
    ]


def test_a_british_word_is_not_taken_for_the_bank_word_that_america_spells_alike(lexicon):
    entry = lexicon.lookup("cheque").entry
    assert (entry.word, entry.meaning) == ("cheque", "支票")


def test_an_ecdict_installed_later_is_noticed_and_comes_between_bank_and_cedict(tmp_path):
    lexicon = own_lexicon(tmp_path)
    assert lexicon.lookup("walrus").source is Source.CEDICT
    install_ecdict(tmp_path, WALRUS, ("analyse", "", "vt. 分解", 900))
    assert lexicon.has_ecdict
    assert lexicon.lookup("walrus").source is Source.ECDICT
    assert lexicon.lookup("analyse").source is Source.BANK
    install_ecdict(tmp_path, ("walrus", "", "n. 海马", 1))
    assert lexicon.lookup("walrus").entry.meaning == "海马"


def test_a_row_that_only_names_an_inflection_gives_way_to_its_lemma(tmp_path):
    lexicon = own_lexicon(tmp_path)
    install_ecdict(tmp_path, WALRUS, ("walruses", "", "n. 海象( walrus的名词复数 )", 0))
    assert lexicon.lookup("walruses").entry.word == "walrus"


def test_threads_share_one_lexicon_and_build_its_index_on_first_need(tmp_path):
    lexicon = Lexicon(tmp_path)
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(lambda _: lexicon.exact("walrus").entry.meaning, range(200))) == {"海象"}
    assert [each.suffix for each in tmp_path.iterdir() if each.suffix != ".lock"] == [".sqlite"]


def test_a_lexicon_in_use_can_be_pickled(lexicon):
    found = lexicon.exact("walrus")
    assert pickle.loads(pickle.dumps(lexicon)).exact("walrus") == found


@pytest.mark.parametrize("word", ["went", "Colours", "analyzed", "well-known", "teacher’s", "invigilate"])
def test_real_words_are_words(lexicon, word):
    assert lexicon.is_word(word)


def test_misspellings_are_no_words_even_when_ecdict_lists_them(tmp_path):
    lexicon = own_lexicon(tmp_path)
    install_ecdict(tmp_path, ("accomodation", "", "n. 住处", 0), ("biosolid", "", "n. 污泥", 19000))
    assert not any(map(lexicon.is_word, ["accomodation", "occured", "advertize"]))
    assert lexicon.is_word("biosolid")


@pytest.mark.parametrize(
    ("typed", "meant"), [("accomodation", "accommodation"), ("recieve", "receive"), ("Adress", "address")]
)
def test_the_likeliest_spelling_comes_first(lexicon, typed, meant):
    assert lexicon.near(typed, limit=1) == [meant]


@pytest.mark.parametrize("word", ["evolutionary", "compostable", "cyberbullying", "Wednesdays"])
def test_a_real_word_is_never_called_a_misspelling(lexicon, word):
    assert lexicon.is_word(word)
    assert lexicon.near(word) == []


@pytest.mark.parametrize(
    "pair",
    [
        *("developed:develop", "singing:sing", "preferred:prefer", "determining:determine", "lenses:lens"),
        *("used:use", "united:unite", "severed:sever", "cleansing:cleanse", "went:go", "news:news"),
    ],
)
def test_a_lemma_is_the_word_that_the_form_comes_from(lexicon, pair):
    form, lemma = pair.split(":")
    assert lexicon.lemma(form) == lemma


def test_nothing_is_near_nonsense(lexicon):
    assert lexicon.near("xqzzyvv") == lexicon.near("a" * 4000) == []


def test_rank_orders_words_and_ignores_national_spelling(lexicon):
    assert 1 == lexicon.rank("The") < lexicon.rank("water") < lexicon.rank("ubiquitous")
    assert lexicon.rank("organise") == lexicon.rank("organize")
    assert lexicon.rank("xqzzy") is None
