"""Word-list pages with known contents: as boxes for the layout tests, and as images for the benchmark.

`python -m tests.support.pages FOLDER [SEED]` draws every layout and writes a truth.json.
Drawing needs the fonts of the Debian packages fonts-noto-cjk and fonts-dejavu.
"""

import json
import random
import re
import sys
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, pairwise
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.lexicon.bank import load_bank

# Named, so that a page stays the same as the bank grows.
HEADWORDS = [
    "abandon",
    "accumulate",
    "adequate",
    "advocate",
    "allocate",
    "ambiguous",
    "anticipate",
    "arbitrary",
    "attain",
    "bias",
    "capacity",
    "coherent",
    "collapse",
    "commodity",
    "compensate",
    "compile",
    "comprise",
    "consent",
    "constrain",
    "controversy",
    "crucial",
    "decline",
    "deviate",
    "diminish",
    "distort",
    "diverse",
    "eliminate",
    "emerge",
    "enhance",
    "erode",
    "evident",
    "exceed",
    "exploit",
    "facilitate",
    "fluctuate",
    "framework",
    "hierarchy",
    "hypothesis",
    "incentive",
    "inevitable",
    "infrastructure",
    "inherent",
    "integrity",
    "intervene",
    "justify",
    "mature",
    "migrate",
    "neutral",
    "obvious",
    "paradigm",
    "persist",
    "preliminary",
    "priority",
    "prohibit",
    "reluctant",
    "restrain",
    "revenue",
    "rigid",
    "scenario",
    "scope",
    "simulate",
    "stable",
    "subsidy",
    "sustain",
    "terminate",
    "transmit",
    "undergo",
    "valid",
    "vehicle",
    "welfare",
]


def advance(character):
    return 0.5 if ord(character) < 0x2460 else 1


def width_of(text, size):
    return size * sum(map(advance, text))


def box(text, x, y, size=20, score=1.0):
    """A line as a faultless engine would report it."""
    width = width_of(text, 1)
    ends = accumulate(map(advance, text))
    places = tuple((end - advance(c) / 2) / width for c, end in zip(text, ends, strict=True))
    return Box(text, x, x + width * size, y, 1.3 * size, places, (score,) * len(text))


def wrap(text, width, size):
    lines = [""]
    for token in re.findall(r"[!-~]+ ?|.", text):
        if width_of(lines[-1] + token.strip(), size) > width:
            lines.append("")
        lines[-1] += token
    return [line.strip() for line in lines]


@dataclass
class Page:
    rng: random.Random
    marks: list = field(default_factory=list)  # (text, x, y, size)
    rules: list = field(default_factory=list)  # y of each ruled line
    truth: list = field(default_factory=list)  # (word, part of a meaning), perhaps with that sense's example
    meanings: dict = field(default_factory=dict)  # by word: all that its meaning may hold
    language: str = "en"
    dark: bool = False

    def words(self, count, meanings=True):
        unused = [word for word in HEADWORDS if word not in self.meanings]
        words = [load_bank().get(word) for word in self.rng.sample(unused, count)]
        self.meanings |= {w.word: "；".join([w.meaning, *w.other_meanings]) * meanings for w in words}
        self.truth += [(word.word, word.meaning.split("；")[0] if meanings else "") for word in words]
        return words

    def put(self, text, x, y, size=20):
        self.marks.append((text, x, y, size))

    def flow(self, text, x, y, width, size=20, indent=0):
        for number, line in enumerate(wrap(text, width - indent, size)):
            self.put(line, x + indent * bool(number), y, size)
            y += 1.45 * size
        return y

    def table(self, rows, widths, anchor=0.0, centred=False, x=40, y=110, size=18):
        """`anchor` is 0 for cells aligned at the top, 0.5 in the middle, 1 at the bottom."""
        for row in rows:
            cells = [wrap(text, width - 16, size) for text, width in zip(row, widths, strict=True)]
            lines = max(map(len, cells))
            for cell, left, width in zip(cells, accumulate([x, *widths]), widths, strict=False):
                for number, line in enumerate(filter(None, cell)):
                    inset = (width - width_of(line, size)) / 2 if centred else 6
                    self.put(
                        line, left + inset, y + (number + anchor * (lines - len(cell))) * 1.4 * size, size
                    )
            y += lines * 1.4 * size + 12
            self.rules.append(y - 0.7 * size - 6)

    def boxes(self):
        return [box(*mark) for mark in self.marks]

    def long_meaning(self, word):
        return f"{word.pos} " + "；".join([word.meaning, *word.other_meanings[: self.rng.randrange(7)]])


def three_columns(page):
    page.put("Words and Expressions in Each Unit", 330, 50, 28)
    for number, word in enumerate(page.words(36)):
        if number % 12 == 0:
            x, y = 40 + number // 12 * 390, 120
        y = page.flow(f"{word.word} /{word.ipa}/ {page.long_meaning(word)}", x, y, 350, 18, indent=20) + 6
    page.put("118", 600, 1200)


def textbook_index(page):
    for column, x in enumerate((50, 580)):
        y = 70
        for number, word in enumerate(page.words(16)):
            if number % 9 == 0:
                page.put(f"Unit {column * 2 + number // 9 + 1}", x, y, 24)
                y += 44
            page.put(f"p.{number + 2}", x + 430, y)
            star = "*" * (number % 5 == 0)
            y = (
                page.flow(f"{star}{word.word} /{word.ipa}/ {word.pos} {word.meaning}", x, y, 410, indent=24)
                + 8
            )


def study_book(page):
    page.put("雅思词汇 词根+联想记忆法", 60, 40, 16)
    for x in (50, 600):
        y = 110
        for word in page.words(5):
            page.put(f"□ {word.word} [{word.ipa}]", x, y, 24)
            y = page.flow(page.long_meaning(word), x + 20, y + 36, 470, 18)
            y = page.flow(
                f"【记】词根记忆：{word.word[:3]}(加强)+{word.word[3:]}(做)→联想", x + 20, y, 470, 18
            )
            y = page.flow(
                f"【例】{word.example} 这句话的中文翻译写在这里，有时会折到下一行。", x + 20, y, 470, 18
            )
            y = page.flow(f"【同】{', '.join(word.synonyms)}", x + 20, y, 470, 18) + 24


def examples_below(page):
    y = 60
    for number, word in enumerate(page.words(9), 1):
        page.put(f"{number}. {word.word}  {word.pos} {word.meaning}", 50, y, 22)
        y = page.flow(word.example, 80, y + 34, 620)
        y = page.flow(f"第{number}个例句的译文，不是词义。", 80, y, 620) + 16


def example_table(page):
    rows = [
        (str(n), w.word, w.pos, page.long_meaning(w).partition(" ")[2], w.example, ", ".join(w.synonyms))
        for n, w in enumerate(page.words(12), 1)
    ]
    header = ("No.", "Word", "POS", "Meaning", "Example", "Synonyms")
    page.table([header, *rows], (55, 170, 70, 240, 400, 220), anchor=page.rng.choice((0, 0.5)))


def centred_table(page):
    page.put("Academic Vocabulary", 300, 50, 28)
    rows = [(word.word, f"[{word.ipa}]", page.long_meaning(word)) for word in page.words(16)]
    page.table([("单词", "音标", "释义"), *rows], (220, 240, 300), anchor=0.5, centred=True)


def spreadsheet(page):
    for x, label in enumerate(("文件", "开始", "插入", "页面布局", "公式", "数据")):
        page.put(label, 30 + 110 * x, 30, 16)
    rows = [(str(n), word.word, page.long_meaning(word)) for n, word in enumerate(page.words(18), 1)]
    page.table([("", "A", "B"), *rows], (50, 190, 300), anchor=1)
    page.put("Sheet1", 90, page.rules[-1] + 40, 16)


def tables_side_by_side(page):
    words = page.words(30)
    cells = [(str(number), word.word, word.meaning) for number, word in enumerate(words, 1)]
    rows = [cells[number] + cells[number + 15] for number in range(15)]
    page.table([("序号", "英文", "中文") * 2, *rows], (60, 180, 240) * 2, anchor=0.5)


def dictation_sheet(page):
    page.put("姓名：        班级：        得分：", 50, 50)
    cells = [(word.meaning, word.word) for word in page.words(28)]
    page.table([cells[number] + cells[number + 14] for number in range(14)], (260, 190) * 2)


def meaning_first(page):
    page.put("第三单元 默写答案", 260, 40, 26)
    y = 110
    for number, word in enumerate(page.words(16), 1):
        y = page.flow(f"{number}. {page.long_meaning(word)} {word.word}", 50, y, 520) + 10


def notebook(page):
    page.put("3月12日", 600, 40, 24)
    for x in (50, 620):
        for number, word in enumerate(page.words(13)):
            left, y = x + page.rng.uniform(-10, 10), 110 + 58 * number
            page.put(word.word, left, y + page.rng.uniform(-4, 4), 26)
            left += width_of(word.word, 26) + page.rng.uniform(25, 70)
            page.put(word.meaning, left, y + page.rng.uniform(-5, 5), 24)


def app(page, count=9):
    page.dark = page.rng.random() < 0.7
    for text, x, y, size in (("9:41", 40, 30, 26), ("5G", 620, 30, 24), ("生词本", 320, 100, 34)):
        page.put(text, x, y, size)
    for x, label in enumerate(("全部", "未学习", "已掌握")):
        page.put(label, 40 + 160 * x, 170, 26)
    for number, word in enumerate(page.words(count)):
        y = 260 + 130 * number
        page.put(word.word, 40, y, 36)
        page.put("详情", 660, y + 20, 22)
        page.put(wrap(page.long_meaning(word), 540, 24)[0], 40, y + 48, 24)
        page.rules.append(y + 88)
    for x, label in enumerate(("首页", "复习", "统计", "我的")):
        page.put(label, 60 + 180 * x, y + 150, 22)


def long_screenshot(page):
    app(page, count=45)


def word_cards(page):
    y = 80
    for word in page.words(6):
        page.put(word.word, 40, y, 38)
        page.put(f"英 /{word.ipa}/  美 /{word.ipa}/", 40, y + 52, 22)
        y = page.flow(page.long_meaning(word), 40, y + 94, 640, 24)
        y = page.flow(word.example, 40, y + 6, 640, 22) + 60


def words_only(page):
    page.put("My Spelling Words", 330, 50, 30)
    for number, word in enumerate(page.words(38, meanings=False)):
        page.put(f"{number + 1}. {word.word}", 40 + number // 12 * 250, 130 + number % 12 * 50, 22)


def records(text):
    return [line.split("|") for line in text.strip().splitlines()]


CLASSICAL = {
    ("错", "cuò"): records("""
动词|交错|车错毂兮短兵接|国殇
||觥筹交错|醉翁亭记
|通“措”，放置，安放在合适的地方|刑错而不用|荀子
名词|磨刀石|他山之石，可以为错|诗经
"""),
    ("顾", "gù"): records("""
动词|回头看|荆轲顾笑武阳|荆轲刺秦王
|拜访|先帝不以臣卑鄙，猥自枉屈，三顾臣于草庐之中|出师表
|顾及，考虑|大行不顾细谨|鸿门宴
副词|反而，难道|顾不如蜀鄙之僧哉|为学
"""),
    ("兵", "bīng"): records("""
名词|兵器|收天下之兵，聚之咸阳|过秦论
||兵革非不坚利也|孟子
|军队|赵亦盛设兵以待秦|廉颇蔺相如列传
动词|用兵器杀人|左右欲兵之|伯夷列传
"""),
}
CHINESE = records("""
踌躇|chóu chú|犹豫不决
蹒跚|pán shān|腿脚不灵便，走路缓慢、摇摆的样子
狼藉|láng jí|乱七八糟的样子
惘然|wǎng rán|失意的样子，心里好像失掉了什么东西
静谧|jìng mì|安静
贮蓄|zhù xù|存放，储藏
咄咄逼人|duō duō bī rén|形容气势汹汹，盛气凌人，使人难堪，也指形势发展迅速
粗犷|cū guǎng|粗豪，豪放
酝酿|yùn niàng|造酒的发酵过程，比喻做准备工作
人声鼎沸|rén shēng dǐng fèi|人群的声音吵吵嚷嚷，就像煮开了锅一样
诀别|jué bié|不再相见的离别
憔悴|qiáo cuì|形容人瘦弱，面色不好看
""")
GERMAN = records("""
der Tisch|-e|桌子
die Tür|-en|门
das Haus|¨-er|房子
der Apfel|Äpfel|苹果
die Straße|-n|街道
das Mädchen|-|女孩
die Prüfung|-en|考试
der Schlüssel|-|钥匙
das Kind|-er|孩子
arbeiten||工作
schön||美丽的
sich freuen||高兴
langsam||慢的
frühstücken||吃早饭
""")
GERMAN_MEANINGS = [(word, f"{text}（复数 {plural}）" if plural else text) for word, plural, text in GERMAN]
DEFINED = records("""
erode|v.|to wear away slowly by the action of wind, water or ice
orbit|n.|a curved path around a planet
venue|n.|the place where an event is held
refund|n.|money that is paid back
arid|adj.|very dry
subsidy|n.|money that a government pays to keep the price of something low
migrate|v.|to move from one region to another
carry out|v.|to do a task
scarce|adj.|hard to find, because there is not enough of it
""")


def classical_table(page, widths=(80, 200, 300, 190), **style):
    page.language, y = "zh_classical", 60
    for number, ((word, reading), rows) in enumerate(CLASSICAL.items(), 62):
        page.put(f"{number}. {word} ({reading})", 46, y, 22)
        page.table([("词性", "词义", "例句", "篇名"), *rows], widths, y=y + 44, **style)
        y, meaning = page.rules[-1] + 50, ""
        for _, sense, example, source in rows:
            meaning = sense or meaning
            page.truth.append((word, meaning, f"{example}（《{source}》）"))


def centred_classical_table(page):
    classical_table(page, (70, 150, 240, 160), anchor=0.5, centred=True)


def merged_classical_table(page):
    """Centred headers over cells set left, with 词性 and 词义 centred on their rows."""
    page.language, y = "zh_classical", 60
    for (word, reading), rows in CLASSICAL.items():
        page.put(f"{word}（{reading}）", 420, y, 22)
        y += 44
        for name, x in (("词性", 50), ("词义", 260), ("例句", 660), ("篇名", 940)):
            page.put(name, x, y, 18)
        for column, x in ((0, 50), (1, 130)):
            starts = [at for at, row in enumerate(rows) if row[column]]
            for start, end in pairwise([*starts, len(rows)]):
                page.put(rows[start][column], x, y + 18 * (start + end + 1), 18)
        meaning = ""
        for _, sense, example, source in rows:
            y, meaning = y + 36, sense or meaning
            page.put(example, 480, y, 18)
            page.put(f"《{source}》", 890, y, 18)
            page.truth.append((word, meaning, f"{example}（《{source}》）"))
        y += 60


def chinese_lines(page):
    page.language, y = "zh", 110
    page.put("七年级上册词语解释", 200, 50, 26)
    for number, (word, _, meaning) in enumerate(CHINESE, 1):
        y = page.flow(f"{number}. {word}：{meaning}。", 50, y, 480) + 8
        page.truth.append((word, meaning))


def chinese_two_columns(page):
    page.language = "zh"
    for number, (word, reading, meaning) in enumerate(CHINESE):
        if number % 6 == 0:
            x, y = 50 + number // 6 * 460, 60
        y = page.flow(f"【{word}】({reading}) {meaning}", x, y, 400, indent=20) + 8
        page.truth.append((word, meaning))


def chinese_table(page):
    page.language = "zh"
    page.table([(str(n), *row) for n, row in enumerate(CHINESE, 1)], (50, 120, 210, 300), anchor=0.5)
    page.truth += [(word, meaning) for word, _, meaning in CHINESE]


def german_lines(page):
    page.language = "de"
    page.put("Lektion 3 Wortschatz", 50, 50, 26)
    for number, (word, plural, meaning) in enumerate(GERMAN):
        page.put(f"{word}{', ' * bool(plural)}{plural}  {meaning}", 50, 110 + 38 * number)
    page.truth += GERMAN_MEANINGS


def german_table(page):
    page.language = "de"
    page.table([("Deutsch", "Plural", "中文"), *GERMAN], (220, 120, 200))
    page.truth += GERMAN_MEANINGS


def defined_lines(page):
    page.put("Unit 4 Glossary", 50, 50, 26)
    y = 110
    for number, (word, part, meaning) in enumerate(DEFINED, 1):
        y = page.flow(f"{number}. {word} ({part}) {meaning}", 50, y, 520, indent=30) + 8
        page.truth.append((word, meaning))


def defined_after_colons(page):
    y = 60
    for word, _, meaning in DEFINED:
        y = page.flow(f"{word}: {meaning}", 50, y, 480) + 8
        page.truth.append((word, meaning))


def defined_table(page):
    page.table([("Word", "POS", "Definition"), *DEFINED], (160, 80, 340))
    page.truth += [(word, meaning) for word, _, meaning in DEFINED]


def defined_below(page):
    y = 60
    for word, part, meaning in DEFINED:
        page.put(f"{word} {part}", 50, y, 24)
        y = page.flow(meaning, 70, y + 34, 440) + 16
        page.truth.append((word, meaning))


def prose(page):
    y = 60
    for text in (
        "那年冬天，父亲送我到车站。他在月台上踌躇了一会，终于说：你先进去吧，里边没人。",
        "我说：路上小心。他没有回答，只是望着车外，慢慢地走远了，混入来来往往的人里。",
        "多年以后我才明白：有些话不必说出口，有些路只能一个人走。",
    ):
        y = page.flow(text, 50, y, 420) + 10


def menu(page):
    page.put("今日菜单", 200, 50, 28)
    dishes = ("宫保鸡丁：鸡肉、花生", "麻婆豆腐：豆腐、牛肉末", "鱼香肉丝：猪肉、木耳", "米饭：东北大米")
    page.table([(dish, f"{38 - 9 * number}元") for number, dish in enumerate(dishes)], (300, 100))
    page.put("WiFi 密码请问服务员", 46, 300)


def receipt(page):
    texts = (
        "好邻居超市",
        "门店：中山路店",
        "收银员：三号",
        "单号：20240312",
        "牛奶  2  12.00",
        "面包  1  8.50",
    )
    for number, text in enumerate((*texts, "合计：20.50", "支付方式：微信", "VIP 会员：否", "谢谢惠顾")):
        page.put(text, 50, 50 + 34 * number)


LAYOUTS = (
    *(three_columns, textbook_index, study_book, examples_below, example_table, centred_table, spreadsheet),
    *(tables_side_by_side, dictation_sheet, meaning_first, notebook, app, long_screenshot, word_cards),
    words_only,
)
OTHER_LISTS = (
    *(classical_table, centred_classical_table, merged_classical_table),
    *(chinese_lines, chinese_two_columns, chinese_table),
    *(german_lines, german_table, defined_lines, defined_after_colons, defined_table, defined_below),
)
NO_LISTS = (prose, menu, receipt)
TURNS = {0: "photo", 90: "sideways-left", 180: "upside-down", 270: "sideways-right"}
SCREENS = (spreadsheet, app, long_screenshot, word_cards)


def lay(layout, seed):
    page = Page(random.Random(f"{layout.__name__}{seed}"))
    layout(page)
    return page


@cache
def font(character_is_wide, serif, size):
    if character_is_wide:
        return ImageFont.truetype(f"Noto{'Serif' if serif else 'Sans'}CJK-Regular.ttc", size, index=2)
    return ImageFont.truetype("DejaVuSerifCondensed.ttf" if serif else "DejaVuSansCondensed.ttf", size * 0.95)


def draw(page):
    boxes = page.boxes()
    size = (int(max(b.right for b in boxes)) + 70, int(max(b.y for b in boxes)) + 60)
    paper, ink = ("#16181c", "#d8d8d8") if page.dark else ("#fdfcf8", "#202020")
    image = Image.new("RGB", size, paper)
    pen, serif = ImageDraw.Draw(image), page.rng.random() < 0.5
    for y in page.rules:
        pen.line((30, y, size[0] - 30, y), "#888888")
    for text, x, y, height in page.marks:
        for run in re.findall("[\0-\u245f]+|[^\0-\u245f]+", text):
            face = font(advance(run[0]) == 1, serif, height)
            pen.text((x, y + 0.35 * height), run, ink, face, anchor="ls")
            x += face.getlength(run)
    return image


def photograph(image, rng, turn):
    """In perspective, tilted, shaded, a little blurred, and turned by a multiple of 90 degrees."""
    width, height = image.size
    squeeze = (rng.uniform(-0.12, 0.12) / width, rng.uniform(-0.15, 0.15) / height)
    frame = (int(width * 1.5), int(height * 1.5))
    view = (1, 0, -0.08 * width, 0, 1, -0.08 * height, *squeeze)
    image = image.transform(
        frame, Image.Transform.PERSPECTIVE, view, Image.Resampling.BICUBIC, fillcolor="#654"
    )
    image = image.rotate(rng.uniform(-9, 9), Image.Resampling.BICUBIC, expand=True, fillcolor="#654")
    shade = Image.linear_gradient("L").resize(image.size).point(lambda value: 255 - value * 0.4)
    image = ImageChops.multiply(image, shade.convert("RGB")).filter(ImageFilter.GaussianBlur(0.5))
    image.thumbnail((1800, 1800))
    return image.rotate(turn, expand=True)


def main(folder, seed="1", layouts=LAYOUTS + OTHER_LISTS + NO_LISTS, turns=None):
    Path(folder).mkdir(parents=True, exist_ok=True)
    truth = []
    for number, layout in enumerate(layouts):
        flat_and_turned = [None, (0, 90, 180, 270)[(number + int(seed)) % 4]]
        for turn in turns or ([None] if layout in SCREENS else flat_and_turned):
            page = lay(layout, f"{seed}{turn}")
            image = draw(page) if turn is None else photograph(draw(page), page.rng, turn)
            name = f"{layout.__name__}-{seed}-{'flat' if turn is None else TURNS[turn]}.jpg"
            image.save(Path(folder) / name, quality=80)
            truth.append(
                {"file": name, "language": page.language, "samples": page.truth, "meanings": page.meanings}
            )
    (Path(folder) / "truth.json").write_text(json.dumps(truth, ensure_ascii=False), encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
