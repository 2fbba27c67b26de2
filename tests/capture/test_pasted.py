import pytest

from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.capture.sources.pasted import looks_like_word_list, read_text
from vocab_owl.core.words import Entry, Language, Sense

CLASSICAL = (
    "62. 错 (cuò)\n词性 词义 例句 篇名\n动词 交错 车错毂兮短兵接 《国殇》\n觥筹交错 《醉翁亭记》\n镶嵌\n"
    "名词 磨刀石"
)


def entries(text):
    return [candidate.entry for candidate in read_text(text).candidates]


def test_a_line_splits_into_word_phonetic_and_senses():
    senses = (Sense("侵蚀；腐蚀", "vt./vi."), Sense("坑", "n."))
    assert parse_line("12. erode [ɪˈrəʊd] vt.&vi.侵蚀；腐蚀 n.坑") == Entry(
        "erode", senses, "ɪˈrəʊd", "vt./vi./n."
    )


@pytest.mark.parametrize(
    ("line", "word", "meaning"),
    [
        ("a art.一(个)", "a", "一(个)"),
        ("modern art 现代艺术", "modern art", "现代艺术"),
        ("T恤 T-shirt", "T-shirt", "T恤"),
        ("ｅｒｏｄｅ　侵蚀", "erode", "侵蚀"),
        ("erode - to wear away", "erode", "to wear away"),
        ("bank ①银行 ②河岸", "bank", "银行；河岸"),
        ("erode 侵蚀 Waves erode the cliffs.", "erode", "侵蚀"),
        ("X-ray X光", "X-ray", "X光"),
        ("begin (began, begun) v.开始", "begin", "开始"),
        ("colour (美 color) n. 颜色", "colour", "颜色(美 color)"),
        ("well-being", "well-being", ""),
        ("decade 10年", "decade", "10年"),
        ("teenager 13-19岁的青少年", "teenager", "13-19岁的青少年"),
        ("3D printer 3D打印机", "3D printer", "3D打印机"),
        ("3D打印机 3D printer", "3D printer", "3D打印机"),
        ("ATM ATM机", "ATM", "ATM机"),
        ("watch TV看电视", "watch TV", "看电视"),
        ("Catch 22 第二十二条军规", "Catch 22", "第二十二条军规"),
        ("beneﬁt 好处", "benefit", "好处"),
    ],
)
def test_the_word_ends_where_its_meaning_starts(line, word, meaning):
    entry = parse_line(line)
    assert (entry.word, entry.meaning) == (word, meaning)


def test_a_line_without_a_latin_word_is_no_entry():
    assert parse_line("删除所有词汇") is None


def test_words_may_share_a_line():
    assert entries("apple, banana，look after") == [Entry("apple"), Entry("banana"), Entry("look after")]


@pytest.mark.parametrize("meaning", ["上升（反义词 fall 下降）", "上升（注意和 raise v. 区分）"])
def test_a_note_in_brackets_stays_in_its_sense(meaning):
    assert entries(f"rise {meaning}") == [Entry("rise", (Sense(meaning),))]


def test_english_definitions_may_share_a_line():
    found = entries("arid,very dry;erode,to wear away")
    assert [(entry.word, entry.meaning) for entry in found] == [
        ("arid", "very dry"),
        ("erode", "to wear away"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "viable adj. 可行的 例：a viable plan 可行的计划",
        "viable\n英 [ˈvaɪəbl]\nadj. 可行的\n比较级: more viable\n例：a viable plan 可行的计划",
    ],
)
def test_a_labelled_phrase_is_an_example(text):
    (viable,) = entries(text)
    assert viable.definitions == (Sense("可行的", "adj.", ("a viable plan 可行的计划",)),)


@pytest.mark.parametrize(
    "text", ["名词 noun\n复数 plural\n同义词 synonym", "noun: 名词\nplural: 复数\nsynonym: 同义词"]
)
def test_the_name_of_a_label_may_be_learnt(text):
    assert [entry.word for entry in entries(text)] == ["noun", "plural", "synonym"]


def test_an_example_stays_with_the_sense_above_it():
    (bank,) = entries("bank n. 银行\nThe bank is closed.\nv. 存钱\nShe banks her pay.")
    assert bank.definitions == (
        Sense("银行", "n.", ("The bank is closed.",)),
        Sense("存钱", "v.", ("She banks her pay.",)),
    )


def test_a_related_word_is_not_an_example_of_the_one_above():
    assert len(entries("absence [ˈæbsəns] n.缺席\nabsent [ˈæbsənt] a.缺席的\nbe absent from 缺席")) == 3


def test_numbered_senses_are_not_a_section_label():
    assert [entry.meaning for entry in entries("List 1\nbook 1.书 2.预订")] == ["书；预订"]


def test_a_line_that_gives_nothing_is_a_failure_or_a_note():
    draft = read_text("Unit 1\nerode 侵蚀\n这行没有英文\narid 干旱的")
    assert [failure.where for failure in draft.failures] == ["第 3 行"]
    assert "第 1 行（Unit 1）" in draft.notes[-1]


def test_a_classical_block_may_be_typed_with_spaces():
    (entry,) = entries(CLASSICAL)
    assert (entry.word, entry.language, entry.meaning) == ("错", Language.CLASSICAL, "交错；镶嵌；磨刀石")
    assert entry.definitions[0].examples == ("车错毂兮短兵接（《国殇》）", "觥筹交错（《醉翁亭记》）")


@pytest.mark.parametrize(
    "text",
    [
        *(
            "erode 侵蚀",
            "侵蚀 erode",
            "erode v. 侵蚀",
            "give up 放弃",
            "meaning 意思",
            "ego 自我",
            "beneﬁt 好处",
            "✅ arid 干旱的",
            "erode\n侵蚀",
        ),
        *(
            "apple\nbanana",
            "apple, banana, cherry",
            "give up\nlook after\nput off",
            "erode\t侵蚀\narid\t干旱的",
        ),
        "erode 侵蚀\nWaves erode the cliffs.",
        "erode - to wear away\narid - very dry",
        CLASSICAL,
    ],
)
def test_a_list_is_recognised(text):
    assert looks_like_word_list(text)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "",
            "erode",
            "look forward to",
            "你好",
            "今天学了 erode 这个词好难",
            "abandon 是什么意思",
            "erode 怎么读",
        ),
        *(
            "什么是 erode",
            "我不会 erode",
            "erode 太难了",
            "ok 好的",
            "erode 和 corrode 的区别",
            "hi, thanks, bye",
        ),
        *(
            "Well, I think so, yes.",
            "今天天气不错\n我们去公园吧",
            "你好 在吗",
            "Python 是一种广泛使用的编程语言",
        ),
        "Coastal cliffs erode when waves\nstrike their base, and the rock\nabove them falls into the sea.",
        "The soil is\nwashed away by\nheavy rain and\nstrong winds.",
        "Erosion\nErosion is the process by which soil is moved.\nIt shapes the land over many years.",
        "Note: the library closes early on Fridays.",
        "今天背了 erode\n明天背 arid\n感觉记不住",
    ],
)
def test_chat_and_prose_are_not_lists(text):
    assert not looks_like_word_list(text)
