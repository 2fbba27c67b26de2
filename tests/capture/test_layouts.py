"""Lists as learners really have them. Each gives the same three words, with their meanings."""

import io

import pytest
from openpyxl import Workbook

from vocab_owl.core.capture.sources.pasted import read_text
from vocab_owl.core.capture.sources.sheets import read_sheet

WORDS = {"erode": "侵蚀", "give up": "放弃", "arid": "干旱的"}

TEXTS = {
    "numbered lines": "1. erode [ɪˈrəʊd] v.侵蚀\n2、give up 放弃\n(3) arid /ˈærɪd/ adj. 干旱的",
    "title and sections": "雅思核心词汇\nUnit 1\nerode 侵蚀\ngive up：放弃\n\nUnit 2 气候\narid - 干旱的",
    "meaning first": "1. v.侵蚀 erode\n2. 放弃 give up\n3. 干旱的（arid）",
    "meaning below": "erode\n侵蚀\ngive up\n放弃\narid\n干旱的",
    "meaning above": "侵蚀\nerode\n放弃\ngive up\n干旱的\narid",
    "dictionary blocks": "erode\n英 [ɪˈrəʊd] 美 [ɪˈroʊd]\nv. 侵蚀\n\ngive up\n放弃\n\narid [ˈærɪd]\nadj. "
    "干旱的",
    "labelled fields": "单词：erode\n释义：侵蚀\n同义词：corrode\n单词：give up\n释义：放弃\n单词：arid\n"
    "释义：干旱的",
    "pairs on one line": "erode 侵蚀，give up 放弃，arid 干旱的",
    "reversed pairs on one line": "侵蚀 erode 放弃 give up 干旱的 arid",
    "markdown list": "# 生词\n- **erode** 侵蚀\n- **give up** 放弃\n- **arid** 干旱的",
    "markdown table": "| 单词 | 释义 |\n|---|---|\n| erode | 侵蚀 |\n| give up | 放弃 |\n| arid | 干旱的 |",
    "spaced table": "序号 单词 释义\n1 erode 侵蚀\n2 give up 放弃\n3 arid 干旱的",
    "translated examples": "erode 侵蚀\nWaves erode the cliffs.\n海浪侵蚀悬崖。\ngive up 放弃\n例：Never "
    "give up.\narid 干旱的",
    "semicolons": "word;meaning\nerode;侵蚀\ngive up;放弃\narid;干旱的",
    "full-width commas": "erode，侵蚀\ngive up，放弃\narid，干旱的",
    "a stray quote": 'erode\t侵蚀\t"12 inch\ngive up\t放弃\t\narid\t干旱的\t',
    "eudic": "#,单词,音标,解释,笔记\n1,erode,英:/ɪ'rəʊd/ 美:/ɪ'rod/,v. 侵蚀<br>,\n2,give up,,放弃,常考\n"
    "3,arid,,adj. 干旱的,",
    "anki": "#separator:tab\n#html:true\n#deck column:2\n"
    "Basic\t雅思::地理\terode[sound:e.mp3]\t<div>侵蚀</div>\tgeo\n"
    "Basic\t雅思::地理\t<b>give up</b>\t放弃&nbsp;\tgeo\nBasic\t雅思::地理\tarid\t干旱的\tgeo",
    "anki with ids": "#separator:tab\n#guid column:1\n#notetype column:2\n#deck column:3\n#tags column:6\n"
    "GhjKqwErt\tBasic\tIELTS\terode\t侵蚀\tgeo\nu7&Yt1!sD\t基础\t雅思\tgive up\t放弃\t\n"
    "AbcDefGhi\tCloze\t听力\tarid\t干旱的\t常考",
    "anki gaps": "#separator:Pipe\nWaves {{c1::erode}} rock.|侵蚀\nNever {{c1::give up::放弃}}.|放弃\n"
    "It is {{c2::arid}} here.|干旱的",
    "google translate": "英语,中文（简体）,erode,侵蚀\n英语,中文（简体）,give up,放弃\n"
    "中文（简体）,英语,干旱的,arid",
    "quizlet": "erode,侵蚀;give up,放弃;arid,干旱的",
    "quizlet with tabs": "erode\t侵蚀;give up\t放弃;arid\t干旱的",
    "quizlet, wrapped": "erode,侵蚀;give up,放弃\narid,干旱的",
    "bracketed pairs on one line": "erode（侵蚀）、give up（放弃）、arid（干旱的）",
    "numbered pairs on one line": "1、erode（侵蚀）2、give up（放弃）3、arid（干旱的）",
    "reversed bracketed pairs": "侵蚀（erode）、放弃（give up）、干旱的（arid）",
    "slashes between pairs": "erode 侵蚀 / give up 放弃 / arid 干旱的",
    "emoji": "📚 今日单词\n✅ erode 侵蚀\n2️⃣ give up ➡️ 放弃\n⭐️arid 干旱的",
    "arrows and leaders": "erode => 侵蚀\ngive up -> 放弃\narid………干旱的",
    "marked words": "`erode` 侵蚀\n[[give up]] 放弃\n【arid】干旱的",
    "english labels": "Word: erode\nMeaning: 侵蚀\nWord: give up\nMeaning: 放弃\nWord: arid\nMeaning: 干旱的",
    "labels without colons": "erode 侵蚀\n同义词 corrode\ngive up 放弃\nsyn. quit\narid 干旱的",
    "words, then meanings": "erode\ngive up\narid\n侵蚀\n放弃\n干旱的",
    "word forms": "erode\nv. 侵蚀\n第三人称单数: erodes\n过去式: eroded 过去分词: eroded\ngive up\n放弃\n"
    "arid\nadj. 干旱的\n[ 比较级 more arid 最高级 most arid ]",
    "word forms in cells": '单词,解释\nerode,"v. 侵蚀<br>时 态: eroded, eroding<br>名 词: erosion"\n'
    'give up,放弃\narid,"adj. 干旱的\n比较级: more arid"',
    "lined up with tabs": "erode\t\t侵蚀\ngive up\t放弃\narid\t\t\t干旱的",
    "tabs on some lines": "erode\t侵蚀\ngive up 放弃\narid\t干旱的",
}

TABLES = {
    "title, then header": [["我的生词"], ["姓名：", None, "日期："], [], ["序号", "英文", "中文"],
                           [1, "erode", "侵蚀"], [2, "give up", "放弃"], [3, "arid", "干旱的"]],
    "english title": [["Reading Passage Words"], ["erode", "侵蚀"], ["give up", "放弃"], ["arid", "干旱的"]],
    "unit before the word": [["Unit 1", 1, "erode", "侵蚀"], ["Unit 1", 2, "give up", "放弃"],
                             ["Unit 2", 3, "arid", "干旱的"]],
    "topic before the word": [["地理", "erode", "侵蚀"], [None, "give up", "放弃"],
                              ["气候", "arid", "干旱的"]],
    "chinese first": [["侵蚀", "erode"], ["放弃", "give up"], ["干旱的", "arid"]],
    "side by side": [[1, "erode", "侵蚀", 3, "arid", "干旱的"], [2, "give up", "放弃"]],
    "side by side, chinese first": [["侵蚀", "erode", "干旱的", "arid"], ["放弃", "give up"]],
    "lines side by side": [["erode 侵蚀", "arid adj.干旱的"], ["give up 放弃"]],
    "words across": [["erode", "give up", "arid"], ["侵蚀", "放弃", "干旱的"]],
    "synonyms": [["erode", "侵蚀", "corrode"], ["give up", "放弃", "quit"], ["arid", "干旱的", "dry"]],
    "synonyms before the meaning": [["考点词", "同义替换", "常考中文词义"], ["erode", "corrode", "侵蚀"],
                                    ["give up", "quit", "放弃"], ["arid", "dry", "干旱的"]],
    "examples and translations": [["erode", "侵蚀", "Waves erode the cliffs.", "海浪侵蚀悬崖。"],
                                  ["give up", "放弃", "Do not give up now.", "现在别放弃。"],
                                  ["arid", "干旱的", "The land is arid.", "土地干旱。"]],
    "translation after the example": [["单词", "释义", "例句", "翻译"],
                                      ["erode", "侵蚀", "Waves erode the cliffs.", "海浪侵蚀悬崖"],
                                      ["give up", "放弃", "Do not give up.", "别放弃"], ["arid", "干旱的"]],
    "meaning after the example": [["单词", "例句", "翻译"], ["erode", "Waves erode the cliffs.", "侵蚀"],
                                  ["give up", "Do not give up.", "放弃"], ["arid", "It is arid.", "干旱的"]],
    "meaning after the translation": [["erode", "Waves erode the cliffs.", "海浪侵蚀悬崖。", "侵蚀"],
                                      ["give up", "Do not give up now.", "现在别放弃。", "放弃"],
                                      ["arid", "The land is arid.", "土地干旱。", "干旱的"]],
    "translated collocations": [["单词", "释义", "搭配", "中文"], ["erode", "侵蚀", "erode soil", "侵蚀土壤"],
                                ["give up", "放弃"], ["arid", "干旱的", "arid land", "旱地"]],
    "book before the meaning": [["erode", "雅思", "侵蚀"], ["give up", "雅思", "放弃"],
                                ["arid", "雅思", "干旱的"]],
    "progress": [["erode", "侵蚀", "已掌握"], ["give up", "放弃", "未掌握"], ["arid", "干旱的", "模糊"]],
    "mistakes": [["错误拼写", "正确拼写", "中文"], ["erod", "erode", "侵蚀"], ["giv up", "give up", "放弃"],
                 ["arrid", "arid", "干旱的"]],
    "emoji": [["📖 单词", "💡 释义"], ["✅erode", "侵蚀"], ["give up ⭐", "放弃"], ["arid", "干旱的"]],
    "english definitions too": [["Word", "Definition", "Chinese"], ["erode", "to wear away", "侵蚀"],
                                ["give up", "to stop trying", "放弃"], ["arid", "very dry", "干旱的"]],
    "unknown header": [["待背", "啥意思"], ["erode", "侵蚀"], ["give up", "放弃"], ["arid", "干旱的"]],
    "repeated header": [["List 1"], ["单词", "释义"], ["erode", "侵蚀"], ["List 2"], ["单词", "释义"],
                        ["give up", "放弃"], ["arid", "干旱的"]],
    "second table": [["单词", "释义"], ["erode", "侵蚀"], [], ["中文", "英文"], ["放弃", "give up"],
                     ["干旱的", "arid"]],
    "word with its phonetic": [["1. erode [ɪˈrəʊd]", "侵蚀"], ["2. give up", "放弃"],
                               ["*arid (adj.)", "干旱的"]],
    "part of speech last": [[None, "erode", "侵蚀", "v"], [None, "give up", "放弃", "phr"],
                            [None, "arid", "干旱的", "adj"]],
    "total row": [["单词", "释义"], ["erode", "侵蚀"], ["give up", "放弃"], ["arid", "干旱的"], ["合计", 3]],
    "phrases named apart": [["单词", "释义", "短语", "释义"], ["erode", "侵蚀", "give up", "放弃"],
                            ["arid", "干旱的"]],
}  # fmt: skip


def meanings(draft):
    return {candidate.entry.word: candidate.entry.meaning for candidate in draft.candidates}


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_pasted_list_gives_its_words(text):
    draft = read_text(text)
    assert (meanings(draft), draft.failures) == (WORDS, [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "gb18030", "utf-16"])
@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_a_text_file_gives_its_words_in_any_encoding(text, encoding):
    assert meanings(read_sheet(text.replace("\n", "\r\n").encode(encoding), "list.csv")) == WORDS


@pytest.mark.parametrize("rows", TABLES.values(), ids=TABLES)
def test_a_table_gives_its_words(rows):
    book, output = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(output)
    draft = read_sheet(output.getvalue(), "list.xlsx")
    assert (meanings(draft), draft.failures) == (WORDS, [])
