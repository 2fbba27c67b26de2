"""Screenshots in the manner of vocabulary apps, and more kinds of printed page. All are model-drawn.

`python -m tests.support.screens FOLDER [SEED]` draws each group into a folder of its own.
The rules were developed on SCREENS and HANDOUTS. The two groups that are SET_ASIDE only measure them.
"""

import sys
from pathlib import Path

from tests.support import pages
from tests.support.pages import width_of, wrap


def row(page, y, size, *texts, left=40, right=710):
    """Spread evenly across the screen."""
    step = (right - left - width_of(texts[-1], size)) / max(1, len(texts) - 1)
    for number, text in enumerate(texts):
        page.put(text, left + number * step, y, size)


def centre(page, text, y, size):
    page.put(text, 375 - width_of(text, size) / 2, y, size)


def phone(page, title, *tabs):
    page.dark = page.rng.random() < 0.3
    page.put(page.rng.choice(("中国移动", "9:41", "China Unicom")), 30, 30, 22)
    row(page, 30, 22, page.rng.choice(("5G", "4G", "LTE")), "87%", left=590)
    if title:
        centre(page, title, 105, 32)
    if tabs:
        row(page, 180, 26, *tabs)


def gloss(page, word, most=2):
    return f"{word.pos} " + "；".join([word.meaning, *word.other_meanings[: page.rng.randrange(most + 1)]])


def definition(page):
    return page.rng.choice(pages.DEFINED)[2]


def list_with_badges(page):
    phone(page, "单词列表", "今日任务", "已学单词", "未学单词", "已斩")
    page.put("共 326 词", 40, 245, 22)
    page.put("按时间排序", 590, 245, 22)
    for number, word in enumerate(page.words(8)):
        y = 320 + 140 * number
        page.put(word.word, 40, y, 36)
        page.put(page.rng.choice(("生疏", "模糊", "熟悉", "已掌握")), 70 + width_of(word.word, 36), y, 20)
        page.put(gloss(page, word, 1), 40, y + 50, 24)
        page.put("斩", 670, y + 22, 30)
    row(page, 1480, 26, "隐藏释义", "随身听", "开始复习")


def list_with_dates(page):
    phone(page, "我的生词本")
    page.put("编辑", 650, 105, 26)
    y = 150
    for number, word in enumerate(page.words(7)):
        if number % 3 == 0:
            page.put(("今天", "昨天", "2024年3月12日")[number // 3], 40, y + 40, 22)
            y += 50
        page.put(word.word, 40, y + 50, 32)
        page.put(f"/{word.ipa}/", 60 + width_of(word.word, 32), y + 52, 22)
        page.put(gloss(page, word), 40, y + 95, 24)
        page.put(f"复习{page.rng.randrange(1, 9)}次 · {page.rng.randrange(2, 20)}天后复习", 40, y + 132, 20)
        y += 160
    row(page, y + 60, 22, "查词", "翻译", "生词本", "学习", "账号")


def list_with_meanings_right(page):
    phone(page, "IELTS Core", "All", "Learning", "Mastered")
    for number, word in enumerate(page.words(12)):
        page.put(word.word, 40, 270 + 92 * number, 30)
        text = f"{word.pos} {word.meaning}"
        page.put(text, 710 - width_of(text, 24), 270 + 92 * number, 24)
    row(page, 1440, 22, "Home", "Review", "Stats", "Me")


def list_of_hidden_meanings(page):
    phone(page, "选词", "全部", "未选", "已选")
    page.put("Word List 3", 40, 250, 24)
    for number, word in enumerate(page.words(11, meanings=False)):
        page.put(word.word, 40, 330 + 96 * number, 32)
        page.put("点击显示释义", 380, 330 + 96 * number, 22)
        page.put(f"{page.rng.randrange(10, 99)}%", 660, 330 + 96 * number, 20)
    row(page, 1450, 24, "复习", "选词", "统计", "设置")


def study_card(page):
    phone(page, "")
    (word,) = page.words(1)
    row(page, 100, 22, "今日 12/50", "已学 8min")
    centre(page, word.word, 220, 60)
    centre(page, f"英 [{word.ipa}]", 295, 26)
    y = page.flow(gloss(page, word), 40, 390, 660, 28)
    page.put("例句", 40, y + 50, 24)
    y = page.flow(word.example, 40, y + 105, 660, 28)
    y = page.flow("这是例句的中文翻译，不是词义。", 40, y, 660, 24)
    page.put("助记", 40, y + 50, 24)
    y = page.flow(f"{word.word[:3]} 加强 + {word.word[3:]} 做 → 一直做下去", 40, y + 105, 660, 26)
    page.put("近义词", 40, y + 50, 24)
    page.put("obtain v. 获得", 40, y + 105, 26)
    row(page, 1400, 28, "认识", "模糊", "忘记", left=90, right=660)
    row(page, 1440, 20, "35天后", "今日/2天后", "今日/明日", left=80, right=680)


def card_with_english_gloss(page):
    phone(page, "单词详情")
    (word,) = page.words(1)
    page.put(word.word, 40, 220, 56)
    page.put(f"美 /{word.ipa}/", 40, 290, 24)
    page.put(gloss(page, word), 40, 355, 28)
    page.put("英文释义", 40, 450, 24)
    y = page.flow(definition(page), 40, 500, 600, 26)
    page.put("very large or important", 40, y + 10, 26)
    row(page, y + 110, 24, "词组搭配", "派生", "词根", "笔记")
    page.put(f"{word.word} of the plan  计划的一部分", 40, y + 175, 26)
    page.put(f"social {word.word}  社会方面", 40, y + 225, 26)
    row(page, 1400, 30, "下一词", "记错了", left=140, right=610)


def dictionary_entry(page):
    phone(page, "")
    (word,) = page.words(1)
    page.put(word.word, 90, 105, 28)
    page.put("取消", 650, 105, 26)
    row(page, 180, 26, "简明", "柯林斯", "牛津", "例句", "百科")
    page.put(word.word, 40, 280, 52)
    page.put(f"英 /{word.ipa}/   美 /{word.ipa}/", 40, 350, 24)
    y = page.flow(gloss(page, word, 4), 40, 420, 660, 26)
    page.put("高中 / CET4 / CET6 / 考研 / IELTS", 40, y + 20, 20)
    page.put(f"复数 {word.word}s   过去式 {word.word}ed", 40, y + 70, 22)
    page.put("双语例句", 40, y + 160, 28)
    y = page.flow(f"1. {word.example}", 40, y + 220, 660, 26)
    page.put("这句话的译文在这里。", 66, y, 24)
    page.put("《牛津词典》", 66, y + 40, 20)
    page.put("VIP 解锁更多", 280, y + 120, 24)


def cards_with_glosses(page):
    phone(page, "今日单词")
    y = 200
    for word in page.words(5):
        page.put(word.word, 40, y, 38)
        page.put(page.rng.choice(("CET6", "IELTS", "TOEFL")), 620, y, 20)
        page.put(gloss(page, word), 40, y + 56, 26)
        y = page.flow(definition(page), 40, y + 100, 620, 24)
        page.put("Show more", 40, y + 6, 20)
        y += 90


def web_list_with_menu(page):
    for number, (name, english) in enumerate((("首页", "Home"), ("词书", "Library"), ("设置", "Settings"))):
        page.put(name, 30, 80 + 90 * number, 22)
        page.put(english, 30, 110 + 90 * number, 16)
    row(page, 40, 20, "Search", "Import", "Export", "Sign out", left=300, right=1100)
    rows = [
        (w.word, gloss(page, w), f"2024-03-{10 + n}", page.rng.choice(("学习中", "未开始")), "编辑  删除")
        for n, w in enumerate(page.words(10))
    ]
    page.table([("单词", "释义", "添加时间", "状态", "操作"), *rows], (190, 330, 150, 110, 140), x=260)


def synonym_table(page):
    page.put("雅思阅读同义替换", 300, 50, 26)
    rows = [(w.word, w.meaning, ", ".join(w.synonyms or ["aspect"])) for w in page.words(12)]
    page.table([("考点词", "词义", "同义替换"), *rows], (170, 260, 380))


def synonyms_before_meanings(page):
    rows = [
        (str(n), w.word, ", ".join(w.synonyms or ["aspect"]), gloss(page, w))
        for n, w in enumerate(page.words(12), 1)
    ]
    page.table(rows, (50, 170, 330, 300), anchor=0.5)


def book_with_references(page):
    page.put("Appendix 2  Words and Expressions", 60, 40, 18)
    for x in (50, 560):
        for number, word in enumerate(page.words(14)):
            page.put(word.word, x, 110 + 40 * number)
            text = f"{word.meaning} ({page.rng.randrange(2, 90)})"
            page.put(text, x + 440 - width_of(text, 20), 110 + 40 * number)


def roots_book(page):
    y = 60
    for number, word in enumerate(page.words(14)):
        if number % 5 == 0:
            page.put(f"{90 + number}. {word.word[:4]}=step, 表示“步，级”", 50, y)
            y += 34
        analysis = f"（{word.word[:3]} 向前+{word.word[3:]}→向前走→引申而来）"
        y = page.flow(f"{word.word}  {word.pos.strip('.')}  {word.meaning}{analysis}", 50, y, 560) + 4


def numbered_review_list(page):
    phone(page, "复习计划", "待复习 24", "已完成 6")
    for number, word in enumerate(page.words(9)):
        y = 280 + 122 * number
        page.put(str(number + 1), 30, y + 18, 24)
        page.put(word.word, 90, y, 32)
        page.put(wrap(gloss(page, word, 5), 440, 24)[0] + "...", 90, y + 46, 24)
        page.put(f"错{page.rng.randrange(1, 6)}次", 640, y + 18, 22)
    centre(page, "开始学习", 1440, 30)


def list_with_sources(page):
    phone(page, "收藏", "单词", "短语", "句子")
    y = 270
    for word in page.words(5):
        page.put(word.word, 40, y, 34)
        page.put("Lv." + str(page.rng.randrange(1, 6)), 650, y, 20)
        page.put(f"[{word.ipa}]", 40, y + 44, 22)
        y = page.flow(gloss(page, word, 6), 40, y + 86, 640, 24)
        page.put(f"来自：剑桥雅思{page.rng.randrange(10, 18)} Test {page.rng.randrange(1, 5)}", 40, y + 6, 20)
        y += 90
    row(page, y + 20, 22, "Words", "Reading", "Listening", "Profile")


def summary_of_the_day(page):
    phone(page, "今日小结")
    row(page, 200, 44, "20", "45", "12", left=100, right=650)
    row(page, 250, 22, "新学单词", "复习单词", "学习分钟", left=80, right=670)
    page.put("Keep going!", 40, 330, 28)
    for number, word in enumerate(page.words(9)):
        page.put(word.word, 40, 420 + 100 * number, 30)
        page.put(f"{word.pos} {word.meaning}", 300, 420 + 100 * number, 22)
        page.put(page.rng.choice(("明天", "3天后", "7天后")), 650, 420 + 100 * number, 20)
    row(page, 1400, 28, "再学一组", "打卡分享", left=120, right=630)


def grid_of_cards(page):
    phone(page, "Unit 5")
    for number, word in enumerate(page.words(8)):
        x, y = 40 + number // 4 * 360, 240 + number % 4 * 270
        page.put(word.word, x, y, 34)
        page.put(f"/{word.ipa}/", x, y + 48, 20)
        page.flow(f"{word.pos} {word.meaning}", x, y + 92, 300, 22)
        page.put("加入生词本", x, y + 180, 20)


def card_with_picture(page):
    phone(page, "")
    (word,) = page.words(1)
    row(page, 100, 22, "需新学 10", "需复习 32")
    centre(page, word.word, 210, 54)
    centre(page, f"/{word.ipa}/", 275, 24)
    centre(page, f"{word.pos} {word.meaning}", 335, 26)
    page.put("图文例句", 40, 430, 22)
    y = page.flow(word.example, 40, 480, 660, 26)
    page.put("例句翻译写在这一行。", 40, y + 4, 22)
    page.put("单词变形", 40, 960, 22)
    page.put(f"第三人称单数  {word.word}s", 40, 1010, 24)
    page.put("形近词", 40, 1090, 22)
    row(page, 1140, 26, "contact", "contract", "contrast", right=520)
    centre(page, "继续做题", 1400, 30)


def card_with_numbered_senses(page):
    phone(page, "Dictionary")
    (word,) = page.words(1)
    page.put(word.word, 40, 200, 48)
    page.put("核心词", 620, 200, 20)
    page.put(f"UK /{word.ipa}/  US /{word.ipa}/", 40, 265, 22)
    page.put(word.pos, 40, 330, 26)
    page.put(f"1. {word.meaning}", 40, 385, 28)
    y = page.flow(definition(page), 70, 432, 600, 24)
    y = page.flow(word.example, 70, y + 14, 600, 24)
    page.put("Synonyms", 40, y + 60, 26)
    page.put(", ".join(word.synonyms or ["aspect"]), 40, y + 110, 24)
    row(page, 1400, 22, "Search", "History", "Favorites", "More")


def list_with_examples(page):
    phone(page, "我的词书", "乱序", "字母序", "词频")
    y = 270
    for word in page.words(5):
        page.put(word.word, 40, y, 34)
        page.put(f"{word.pos} {word.meaning}", 70 + width_of(word.word, 34), y + 2, 22)
        y = page.flow(word.example, 40, y + 52, 660, 22)
        row(page, y + 14, 20, "发音", "笔记", "标熟", left=420)
        y += 100


def bare_list_by_letter(page):
    phone(page, "Word Book", "Recent", "A-Z", "Rating")
    for number, word in enumerate(page.words(12, meanings=False)):
        page.put(word.word, 40, 270 + 90 * number, 30)
        page.put(f"03-{10 + number}", 640, 270 + 90 * number, 20)
    row(page, 1430, 22, "词典", "翻译", "学习", "我的")


def book_with_derivatives(page):
    page.put("Chapter 4  自然地理", 50, 40, 16)
    y = 110
    for word in page.words(7):
        page.put(word.word, 50, y, 24)
        page.put(f"[{word.ipa}]", 50, y + 32, 18)
        y = page.flow(gloss(page, word, 4), 280, y, 520, 18)
        y = page.flow(f"例 {word.example}", 280, y, 520, 18)
        y = page.flow(f"搭 {word.word} of change 变化的方面", 280, y, 520, 18) + 30
    page.put("· 57 ·", 400, y + 20, 16)


def table_with_definitions(page):
    rows = [(w.word, w.pos, definition(page), w.meaning, f"P{n + 12}") for n, w in enumerate(page.words(14))]
    page.table([("Word", "词性", "English definition", "中文", "页码"), *rows], (170, 70, 380, 240, 70))


def checklist(page):
    page.put("Day 12  打卡表", 380, 50, 26)
    cells = [(f"□ {w.word}", gloss(page, w, 3)) for w in page.words(24)]
    page.table([cells[n] + cells[n + 12] for n in range(12)], (190, 280) * 2, anchor=0.5)
    page.put("关注公众号 领取更多资料", 340, page.rules[-1] + 50, 16)


def dense_glossary(page):
    for x in (50, 520):
        y = 70
        for word in page.words(15):
            y = page.flow(f"{word.word} [{word.ipa}] {gloss(page, word, 6)}", x, y, 430, 18, indent=18)


def paraphrase_handout(page):
    page.put("Reading: Paraphrases", 50, 50, 26)
    rows = [
        (str(n), w.word, f"{w.pos} {w.meaning}", " / ".join(w.synonyms or ["aspect"]))
        for n, w in enumerate(page.words(14), 1)
    ]
    page.table([("No.", "Key word", "中文", "Paraphrase"), *rows], (60, 170, 280, 330), centred=True)


SCREENS = (
    *(list_with_badges, list_with_dates, list_with_meanings_right, list_of_hidden_meanings),
    *(study_card, card_with_english_gloss, dictionary_entry, cards_with_glosses, web_list_with_menu),
)
HANDOUTS = (synonym_table, synonyms_before_meanings, book_with_references, roots_book)
SCREENS_SET_ASIDE = (
    *(numbered_review_list, list_with_sources, summary_of_the_day, grid_of_cards),
    *(card_with_picture, card_with_numbered_senses, list_with_examples, bare_list_by_letter),
)
PAGES_SET_ASIDE = (
    book_with_derivatives,
    table_with_definitions,
    checklist,
    dense_glossary,
    paraphrase_handout,
)


def main(folder, seed="1"):
    pages.main(Path(folder, "screens"), seed, SCREENS, turns=[None])
    pages.main(Path(folder, "screens-set-aside"), seed, SCREENS_SET_ASIDE, turns=[None])
    pages.main(Path(folder, "handouts"), seed, HANDOUTS, turns=[0])
    pages.main(Path(folder, "pages-set-aside"), seed, PAGES_SET_ASIDE, turns=[0])


if __name__ == "__main__":
    main(*sys.argv[1:])
