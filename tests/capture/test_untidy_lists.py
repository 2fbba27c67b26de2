"""Lists with more in them than words and meanings. Each gives the same four words, and nothing else."""

import random

import pytest

from vocab_owl.core.capture.sources.pasted import looks_like_word_list, read_text
from vocab_owl.core.draft import Choice

WORDS = {"erode": "侵蚀", "arid": "干旱的", "habitat": "栖息地", "take over": "接管"}
DETAILS = [
    {"ipa": "ɪˈrəʊd", "part": "v.", "gloss": "to wear away little by little", "slip": "erod",
     "like": "corrode", "example": "Waves erode the cliffs.", "said": "海浪侵蚀悬崖。", "roots": "e+rode 咬"},
    {"ipa": "ˈærɪd", "part": "adj.", "gloss": "having almost no rain", "slip": "arrid", "like": "parched",
     "example": "Little grows on arid land.", "said": "旱地上长不出什么。", "roots": "ar+id 干的"},
    {"ipa": "ˈhæbɪtæt", "part": "n.", "gloss": "the place where an animal lives", "slip": "habitate",
     "like": "home", "example": "Owls lose their habitat.", "said": "猫头鹰没了家。", "roots": "habit+at 住"},
    {"ipa": "teɪk ˈəʊvə", "part": "v.", "gloss": "to get control of something", "slip": "tak over",
     "like": "seize", "example": "Who will take over?", "said": "由谁来接手？", "roots": "take+over 拿过来"},
]  # fmt: skip

# A record's form, which is filled in for each word. A table has its header first.
LINES = {
    "page": "{word} {meaning} P{n}2",
    "page in brackets": "{word} {part} {meaning}（p.{n}7）",
    "bare page": "{word} {meaning}  {n}04",
    "index": "{word} {part}{meaning}........{n}5",
    "chinese page": "{word} {meaning} 第{n}页",
    "test and passage": "{word} {meaning} C1{n}T2P3",
    "cambridge book": "{word} {meaning}（剑1{n} Test 2）",
    "date": "{word} {meaning} 2025-03-0{n}",
    "short date": "{word}：{meaning} 3月{n}日",
    "date first": "2025/3/{n} {word} {meaning}",
    "page after the word": "{meaning} {word} p.{n}",
    "stars": "{word} {meaning} ★★★",
    "tag": "{word} {meaning} #unit{n}",
    "book's name": "{word} {meaning} 雅思核心",
    "lettering": "{letter}. {word} {meaning}",
    "lettering in brackets": "({letter}) {word} {part} {meaning}",
    "section numbers": "1.{n} {word} {meaning}",
    "plus bullets": "+ {word} {meaning}",
    "youdao import": "+{word}\n#{part} {meaning}\n&{ipa}\n$1",
    "youdao export": "{n}, {word}  [{ipa}]\n{part} {meaning}\n",
    "definition before": "{word} {part} {gloss} {meaning}",
    "definition before, with a dash": "{word} - {gloss}; {meaning}",
    "definition after": "{word} {meaning} {gloss}",
    "definition in brackets": "{word} {meaning} ({gloss})",
    "chinese in brackets": "{word}: {gloss}（{meaning}）",
    "definition below": "{word} {meaning}\n{gloss}",
    "definition between": "{word}\n{gloss}\n{meaning}",
    "countability": "{word} [C] {meaning}",
    "synonym after": "{word} {meaning} = {like}",
    "synonym before": "{word} = {like} {meaning}",
    "synonyms below": "{word} {meaning}\n{like}, other, another",
    "labelled synonym": "{word} {meaning} 同义词：{like}",
    "roots": "{word} {meaning}（{roots}）",
    "memory aid": "{word} [{ipa}] {part} {meaning}【记】{roots}",
    "word book": "{word} [{ipa}]\n【释】{part} {meaning}\n【记】{roots}\n【例】{example}\n【派】{like}",
    "example first": "{word}\n{example}\n{said}\n释义：{meaning}",
    "english fields": "Word: {word}\nIPA: /{ipa}/\nDefinition: {gloss}\nChinese: {meaning}\nLevel: B{n}",
    "own fields": "{word} {meaning}\n难度：{n} 星\n错因：第{n}次拼错",
    "buttons": "{word}\n{part} {meaning}\nAdd to list\n查看详情",
    "markdown headings": "### {n}. {word}\n- **词性**：{part}\n- **释义**：{meaning}\n- 例：{example}",
    "markdown italics": "**{word}** _/{ipa}/_ *{part}* {meaning}\n> {example}\n",
    "topics": "自然：{word} {meaning}",
    "part of speech last": "{word} {meaning} ({part})",
    "part of speech stuck": "{word}{part} {meaning}",
    "comment": "{word} {meaning} // 第{n}次错",
    "meaning twice": "{word} {meaning} {part} {meaning}",
    "chain of synonyms": "{word} = {like} = other {meaning}",
    "roots after": "{word} {meaning} {roots}",
    "arrow to a relative": "{word} {meaning} → {like}",
    "fields on one line": "单词：{word} 词性：{part} 释义：{meaning}",
    "learner's dictionary": "{word}\nnoun [ C ] UK /{ipa}/\nB2\n{gloss}\n{meaning}\n{example}\n{said}\n",
    "collocations below": "{word} {meaning}\n- {word} slowly 慢慢{meaning}",
    "test first": "C1{n}T2 {word} {meaning}",
    "time first": "0{n}:15 {word} {meaning}",
    "at signs": "{n}@{word}@[{ipa}]@{part} {meaning}",
    "sentence first": "{example} {word} {meaning}",
    "note in brackets": "{word} {meaning}（同义：{like}）",
    "copied from a chat": "[2025/3/5 21:0{n}] 同桌: {word} {meaning}",
    "copied from a dictionary": "{word}\n{part} {meaning}\nCET{n} IELTS\n网络释义\n说法{n}",
    "underlined titles": "Set {letter}\n=====\n{word} {meaning}",
}
TABLES = {
    "dictation": ("单词|释义|听写1|对错|听写2|订正", "{word}|{meaning}|{slip}|×|{word}|{meaning}"),
    "dictation without a header": ("", "{word}|{meaning}|{slip}|{meaning}"),
    "attempt first": ("", "{n}|{slip}|{word}|{meaning}"),
    "comments above the header": ("# Exported: 2025-03-01\n# Source: Wordy\n单词|释义", "{word}|{meaning}"),
    "both spellings": ("英式拼写|美式拼写|释义", "{word}|{word}|{meaning}"),
    "synonyms": ("序号|考点词|常考中文词义|命题方式", "{n}|{word}|{meaning}|{like}, {slip}"),
    "synonyms first": ("", "{like}, {slip}|{word}|{meaning}"),
    "paraphrases": ("Word|Paraphrase|中文", "{word}|{like}, {slip}|{meaning}"),
    "replacements": ("原文词|替换词|意思", "{word}|{like}|{meaning}"),
    "definition, then unnamed chinese": ("Word|Definition|", "{word}|{gloss}|{meaning}"),
    "meaning twice": ("Word|Meaning|Meaning (full)", "{word}|{meaning}|{part}{meaning}"),
    "bilingual cell": ("", "{word}|{gloss} {meaning}"),
    "definition on a line of its own": ("", "{word}|{part} {gloss}<br>{meaning}"),
    "memory aids": ("", "{word}|{meaning}|{roots}"),
    "translated sentences": ("", "{word}|{meaning}|{said}"),
    "translated examples": ("单词|释义|英语例句|中文例句", "{word}|{meaning}|{example}|{said}"),
    "pages": ("", "{word}|{meaning} (P{n})|{n}2"),
    "book's name": ("", "{word}|{meaning} 雅思核心"),
    "folded example": (
        "单词|词义",
        "{word}|{part} {meaning}<details><summary>例句</summary>{example}<br>{said}</details>",
    ),
    "number in the word's cell": ("", "{n}.{word}|{meaning}"),
    "review plan": ("日期|单词|释义|1天|2天|4天|7天", "3月{n}日|{word}|{meaning}|√|√||"),
}


def written(form):
    pairs = zip(WORDS.items(), DETAILS, "abcd", strict=True)
    return "\n".join(
        form.format(word=word, meaning=meaning, n=n, letter=letter, **details)
        for n, ((word, meaning), details, letter) in enumerate(pairs, 1)
    )


def meanings(draft):
    return {candidate.entry.word: candidate.entry.meaning for candidate in draft.candidates}


def table(header, form):
    return f"{header}\n{written(form)}".strip("\n").replace("|", "\t")


@pytest.mark.parametrize("form", LINES.values(), ids=LINES)
def test_lines_give_their_words_with_clean_meanings(form):
    draft = read_text(written(form))
    assert (meanings(draft), draft.failures) == (WORDS, [])
    assert not any(candidate.doubt for candidate in draft.candidates)
    assert looks_like_word_list(written(form))


@pytest.mark.parametrize(("header", "form"), TABLES.values(), ids=TABLES)
def test_tables_give_their_words_with_clean_meanings(header, form):
    draft = read_text(table(header, form))
    assert (meanings(draft), draft.failures) == (WORDS, [])


def test_a_second_list_may_stand_beside_a_headed_one():
    text = "单词|翻译||\nerode|侵蚀||栖息地|habitat\narid|干旱的||接管|take over".replace("|", "\t")
    assert meanings(read_text(text)) == WORDS


def test_notes_beside_chinese_words_are_no_senses():
    text = "踌躇\t犹豫\t踌：读第二声。\n徘徊\t来回地走\t多指心里不定。\n惆怅\t伤感\t怅：不如意。"
    assert meanings(read_text(text)) == {"踌躇": "犹豫", "徘徊": "来回地走", "惆怅": "伤感"}


def test_derived_words_side_by_side_are_no_dictation():
    text = "erode\t侵蚀\terosion\t侵蚀作用\narid\t干旱的\taridity\t干旱\nadapt\t适应\tadopt\t采用"
    assert len(meanings(read_text(text))) == 6


@pytest.mark.parametrize(
    ("lines", "meaning", "doubted"),
    [
        ("refuge /ˈrefjuːdʒ/ n. 躲避危险\n的地方；收容所", "躲避危险的地方；收容所", False),
        ("refuge /ˈrefjuːdʒ/ n. 躲避危险\n的地方", "躲避危险的地方", True),
        ("refuge n. 避难（多指\n躲避战乱）", "避难（多指躲避战乱）", False),
        ("refuge n. 避难所，\n收容所", "避难所，收容所", False),
        ("refuge n. (pl. refuges)\n避难所", "避难所", False),
        ("refuge n. 避难所\n\n气候", "避难所", False),
    ],
)
def test_a_wrapped_meaning_stays_with_its_word(lines, meaning, doubted):
    draft = read_text(f"erode v. 侵蚀\n{lines}\narid adj. 干旱的")
    assert meanings(draft) == {"erode": "侵蚀", "refuge": meaning, "arid": "干旱的"}
    assert bool(draft.candidates[1].doubt) == doubted and not draft.failures


def test_a_wrapped_cell_may_start_on_the_row_above_its_word():
    rows = "单词|释义\narid|adj. 干旱的\n|n. 躲避危\nrefuge|险的地方\n"
    rows += "|n. 动植物生\nhabitat|\n|长的地方\nerode|v. 侵蚀"
    found = meanings(read_text(rows.replace("|", "\t")))
    assert found == {
        "arid": "干旱的",
        "refuge": "躲避危险的地方",
        "habitat": "动植物生长的地方",
        "erode": "侵蚀",
    }


@pytest.mark.parametrize(
    ("line", "word", "meaning"),
    [
        ("oˈclock 点钟", "o'clock", "点钟"),
        ("went: go 的过去式", "went", "go 的过去式"),
        ("color 同 colour", "color", "同 colour"),
        ("constant n. [数] 常数", "constant", "[数] 常数"),
        ("dozen 一打，12", "dozen", "一打，12"),
        ("ratio 比例：两数之比", "ratio", "比例：两数之比"),
        ("gradual a 逐步的", "gradual", "逐步的"),
        ("chore n. 杂务 n. (Chore)人名；(法)肖尔", "chore", "杂务"),
    ],
)
def test_only_what_is_no_meaning_is_dropped(line, word, meaning):
    assert meanings(read_text(line)) == {word: meaning}


def test_each_of_several_synonyms_gets_the_meaning():
    assert meanings(read_text("flat / apartment 公寓\narid, parched 干旱的")) == {
        "flat": "公寓", "apartment": "公寓", "arid": "干旱的", "parched": "干旱的",
    }  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "i. erode 侵蚀\nii. arid 干旱的\niii. habitat 栖息地\niv. take over 接管",
        "erode 侵蚀 vs arid 干旱的\nhabitat 栖息地 ↔ take over 接管",
        "①erode 侵蚀②arid 干旱的\n③habitat 栖息地④take over 接管",
        "地理：erode（侵蚀），arid（干旱的）；其他：habitat（栖息地），take over（接管）",
        "erode 侵蚀 ｜ arid 干旱的\nhabitat（栖息地）/ take over（接管）",
        "1．侵蚀 erode\t2．干旱的 arid\n3．栖息地 habitat\t4．接管 take over\n5．可行的 v_______",
        "Amy 2025/3/5 08:02\nerode～侵蚀\narid 干旱的\nhabitat 栖息地\ntake over 接管",
        "这些是生词，括号里是释义。\nWinds erode (侵蚀) the arid（干旱的）habitat (n. 栖息地).\n"
        "Sands take over (接管) here.",
        "erode 侵蚀\n例：Waves ero-\nde it. 海浪侵蚀它。\narid 干旱的\nhabitat 栖息\n地\ntake over 接管",
        "(1)侵蚀  erode\t\t(2)干旱的  arid\n(3)栖息地  habitat\t\t(4)接管  take over",
        "①侵蚀 erode ②干旱的 arid\n③栖息地 habitat ④接管 take over",
        "1 erode v.侵蚀 3 habitat n.\n栖息地\n2 arid adj.干旱的 4 take over v.接管",
        'erode\t"侵蚀\n剑9 Test 1"\narid\t干旱的\nhabitat\t栖息地\ntake over\t接管',
        "1 erode 侵蚀 3 habitat 栖息地\n2 arid 干旱的 4 take over 接管",
        "erode i'rEud v.侵蚀\narid 'Arid 干旱的\nhabitat (英) 栖息地\ntake over 接管",
    ],
)
def test_what_only_the_whole_list_shows_is_read(text):
    assert meanings(read_text(text)) == WORDS


def test_wide_gaps_part_bare_words_and_single_spaces_may_be_a_phrase():
    found = meanings(read_text("erode  take over  arid\ncarbon dioxide emissions"))
    assert list(found) == ["erode", "take over", "arid", "carbon dioxide emissions"]


def test_a_count_after_each_bare_word_is_dropped():
    assert meanings(read_text(written("{word} {n}2"))) == dict.fromkeys(WORDS, "")


@pytest.mark.parametrize("form", ["{word}\n{gloss}", "{n}. {word} ({part}) {gloss}", "{word}: {gloss}"])
def test_an_english_definition_is_the_meaning_where_there_is_no_other(form):
    found = meanings(read_text(written(form)))
    assert found == {word: details["gloss"] for word, details in zip(WORDS, DETAILS, strict=True)}


def test_a_phrase_with_the_word_is_its_example():
    (entry,) = (
        each.entry
        for each in read_text("arid 干旱的 arid land 旱地\nerode 侵蚀\nhabitat 栖息地").candidates[:1]
    )
    assert (entry.meaning, entry.examples) == ("干旱的", ("arid land 旱地",))


def test_a_line_written_the_other_way_round_is_doubted():
    draft = read_text(written("{word} {meaning}") + "\nviable 可行的\nrefuge 避难所\n培养 foster")
    assert [each.entry.word for each in draft.candidates if each.doubt] == ["foster"]


@pytest.mark.parametrize(
    ("choice", "first", "taken"),
    [
        (Choice(), ("erode", "侵蚀"), (0, 1)),
        (Choice(word=2), ("corrode", "侵蚀"), (2, 1)),
        (Choice(meaning=3), ("erode", "to wear away little by little"), (0, 3)),
        (Choice(word=1, meaning=0), ("侵蚀", "erode"), (1, 0)),
    ],
)
def test_the_learner_may_choose_the_columns(choice, first, taken):
    draft = read_text(table("单词|释义|同义词|备注", "{word}|{meaning}|{like}|{gloss}"), {"": choice})
    assert next(iter(meanings(draft).items())) == first and len(draft.candidates) == len(WORDS)
    assert (draft.tables[0].taken.word, draft.tables[0].taken.meaning) == taken


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(f"erode\t侵蚀\tWaves erode cliff {n}." for n in range(300)),
        "\n".join(f"erode\t{chr(0x4E00 + n)}蚀" for n in range(300)),
        'erode\t"' + "\n".join(f"{chr(0x4E00 + n)}蚀" for n in range(300)) + '"',
    ],
    ids=["examples", "rows", "lines in a cell"],
)
def test_a_word_takes_only_so_much_and_says_so_once(text):
    draft = read_text(text)
    (entry,) = (candidate.entry for candidate in draft.candidates)
    assert max(len(entry.definitions), len(entry.examples)) == 200
    assert ["200" in failure.reason for failure in draft.failures] == [True]


def test_a_paragraph_repeated_down_a_column_is_left_out():
    rows = "".join(f"{word}\t{'很长的说明，' * 20}\n" for word in [*WORDS] * 20)
    draft = read_text("单词\t释义\n" + rows)
    assert meanings(draft) == dict.fromkeys(WORDS, "") and "很长的说明" in draft.notes[0]


def test_a_jumble_of_lines_is_read_without_error_and_invents_no_word():
    dice = random.Random(0)
    forms = [*LINES.values(), *(form.replace("|", "\t") for _, form in TABLES.values())]
    lines = [line for form in forms for line in written(form).splitlines()]
    lines += ["文言文", "反 动词 反叛", "通“返”", "der Tisch, -e", "+", "#", "(英)", "单词：", "verb [T]"]
    for _ in range(300):
        cuts = (
            line[dice.choice([0, 0, 3]) : dice.choice([None, None, -2])] for line in dice.sample(lines, 8)
        )
        text = "\n".join(cuts)
        for candidate in read_text(text).candidates:
            assert candidate.entry.word.split()[-1].strip("*") in text.replace("**", "")


def test_all_that_follows_an_at_sign_is_about_its_word():
    draft = read_text(
        "core@He is the core of the group\n"
        "crust@The crust on the snow was thick\n"
        "horizon@horizontal adj. 水平的<br>broaden your horizons 开阔眼界<br>A ship was on the horizon\n"
        "thaw@v. 融化<br>spring 春天\n"
        "tide@rise and fall of the sea"
    )
    assert {each.entry.word: each.entry.meaning for each in draft.candidates} == {
        "core": "",
        "crust": "",
        "horizon": "",
        "thaw": "融化",
        "tide": "rise and fall of the sea",
    }


def test_a_table_converted_from_a_pdf_loses_its_line_breaks():
    words = ["thaw", "tide", "quarry", "ripple", "kindle", "linger", "barren", "abrupt", "adhere"]
    rows = "".join(f'{word},"adj. of some kind or other 某\n种的"\n' for word in words)
    draft = read_text(f'{rows}"spontaneou\ns","adj. done without any plan 自\n发的"')
    assert [(each.entry.word, each.entry.meaning) for each in draft.candidates] == [
        *((word, "某种的") for word in words),
        ("spontaneous", "自发的"),
    ]


def test_a_row_of_a_grid_of_words_is_no_header():
    rows = [["Shelf", "Librarian", "Fine"], ["Copier", "Overdue", "Loan"], ["Catalogue", "Index", "Keyword"]]
    rows += [["Volume", "Edition", "Author"]]
    draft = read_text("\n".join(map("\t".join, rows)))
    assert {each.entry.word for each in draft.candidates} == {word for row in rows for word in row}


def test_a_header_may_name_few_of_many_columns():
    header = "L1,L2,U1,U2,I1,I2,R,Word,Phonetic,Meaning"
    draft = read_text(f"{header}\n1,1,1,1,1,1,7,thaw,[θɔː],融化\n1,1,1,1,2,2,9,tide,[taɪd],潮汐")
    assert [each.entry.word for each in draft.candidates] == ["thaw", "tide"] and not draft.failures


def test_stray_tabs_in_meanings_make_no_chinese_words():
    draft = read_text("silly\nadj. 傻的\t荒唐的\t可笑的\nn. 傻孩子\t淘气鬼\nfun\nn. 乐趣\t玩笑\t嬉戏")
    assert [each.entry.word for each in draft.candidates] == ["silly", "fun"]


def test_a_definition_that_only_begins_like_its_word_is_no_example():
    draft = read_text("Decay\tTo decline in health.\nBerate\tTo scold someone.")
    assert draft.candidates[0].entry.meaning == "To decline in health."
