import sqlite3

import pytest

from tests.support.files import kindle_vocabulary, meanings
from tests.support.lexicon import shared_lexicon
from vocab_owl.core.capture.reading import from_file
from vocab_owl.core.capture.sources.sheets import read_sheet
from vocab_owl.core.draft import UnreadableError

WORDBOOK = """<wordbook><item><word>erode</word>
<trans><![CDATA[vt. 侵蚀；腐蚀
vi. 受损]]></trans><phonetic><![CDATA[[ɪˈrəʊd]]]></phonetic><tags>雅思</tags><progress>1</progress>
</item><item><tags/><trans>反复试验</trans><word>trial &amp; error</word></item></wordbook>"""


@pytest.mark.parametrize("encoding", [None, "utf-8-sig", "utf-16", "gb18030"])
def test_a_youdao_wordbook_is_read_in_any_encoding(encoding):
    declaration = f'<?xml version="1.0" encoding="{encoding}"?>\n' if encoding else ""
    draft = read_sheet((declaration + WORDBOOK).encode(encoding or "utf-8"), "words.xml")
    found = [(each.entry.word, each.entry.phonetic, each.entry.meaning) for each in draft.candidates]
    assert found == [("erode", "ɪˈrəʊd", "侵蚀；腐蚀；受损"), ("trial & error", "", "反复试验")]


def test_kindle_gives_stems_with_their_sentences_and_the_dictionarys_meanings():
    data = kindle_vocabulary(
        ("eroded", "erode", "en", "The sea eroded\nthe cliff. "),
        ("erodes", "erode", "en", "Wind erodes soil."),
        ("erodes", "erode", "en", "Wind erodes soil."),
        ("habitat", None, "en-GB", None),
        ("踌躇", "踌躇", "zh", "他踌躇了半天。"),
    )
    draft = from_file(data, "vocab.db", shared_lexicon(), None)
    erode, habitat = (each.entry for each in draft.candidates)
    assert (erode.word, habitat.word) == ("erode", "habitat") and "侵蚀" in erode.meaning
    assert erode.examples[:2] == ("The sea eroded the cliff.", "Wind erodes soil.")
    assert "1 个词不是英语，没有收录" in draft.notes


def other_database():
    db = sqlite3.connect(":memory:")
    db.execute("CREATE TABLE songs (name)")
    return db.serialize()


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: WORDBOOK[:-30].encode(), "第 4 行损坏"),
        (lambda: b"<wordbook>" + b"<item>" * 100, "嵌套"),
        (lambda: b"<wordbook>" + b"<item></item>" * 50_001, "50,000"),
        (lambda: b'<!DOCTYPE wordbook [<!ENTITY a "aaaa">]><wordbook>&a;</wordbook>', "读不了"),
        (lambda: b'<?xml version="1.0"?><notes/>', "XML"),
        (lambda: b"<wordbook/>", "空"),
        (other_database, "不是 Kindle"),
        (lambda: kindle_vocabulary(("a", "a", "en", "A."))[:5000], "损坏"),
    ],
)
def test_a_bad_wordbook_is_refused_with_the_cause(make, cause):
    with pytest.raises(UnreadableError, match=cause):
        read_sheet(make(), "words")


RECORDS = '[{"name": "erode", "trans": ["v. 侵蚀"]}, {"name": "orbit", "trans": ["轨道"]}]'


@pytest.mark.parametrize(
    "text",
    [
        RECORDS,
        f"```json\n{RECORDS}\n```",
        f"// unit 1\n{RECORDS}",
        RECORDS.replace("[{", '[{"name": null, "trans": ["场地"]}, {'),
        '{"erode": "侵蚀", "orbit": "轨道"}',
        '{"word": "erode", "meaning": "侵蚀"}\n{"word": "orbit", "meaning": "轨道"}',
        '[{"_id": "5f2b9e06c2e8", "word": "erode", "cn1": "侵蚀", "type": "v", "seen": 1, "by": "me"}, '
        '{"_id": "5f2b9e06c2f9", "word": "orbit", "cn1": "轨道", "type": "n", "seen": 2, "by": "me"}]',
        '{"erode": [{"pos": "v", "meaning": "侵蚀"}], "orbit": [{"pos": "n", "meaning": "轨道"}]}',
        '[{"w": "erode", "t": "侵蚀"}, {"w": "orbit", "t": "轨道"}]',
        '{"count": 2, "data": {"0": {"enS": "erode", "chS": [{"id": 0, "pos": "v", "mean": ["侵蚀"]}]}, '
        '"1": {"enS": "orbit", "chS": [{"id": 0, "pos": "n", "mean": ["轨道"]}]}}}',
        '[["erode", "侵蚀"], ["orbit", "轨道"]]',
        '{"erode": {"meaning": [{"pos": "v", "text": "侵蚀"}]}, "orbit": {"meaning": "轨道"}}',
        '{"decks": {"d1": {"name": "Rocks"}}, "log": [{"card": "c1", "grade": 5}], "cards": '
        '{"c1": {"front": "erode", "back": "侵蚀"}, "c2": {"front": "orbit", "back": "轨道"}}}',
    ],
)
def test_a_json_list_gives_its_words_and_none_of_its_keys(text):
    assert meanings(text) == {"erode": "侵蚀", "orbit": "轨道"}
