"""Untidy texts, and the states of a conversation in which a learner may send them."""

# The marks and words that our parsers give a meaning to.
PIECES = (
    *" \n\t.,;:/\\|-'\"()[]<>*#=~1a说，。；：、（）【】“”…ß🦉",
    *(
        "  ",
        "\n\n",
        "1.",
        "1-9",
        "99999999999",
        "²",
        "٣",
        "n.",
        "adj. ",
        "sb ",
        "erode",
        "erode ",
        "The ",
        "der ",
    ),
    *(
        "侵蚀",
        "例：",
        "通",
        "删 ",
        "改 ",
        "的",
        "和",
        "十",
        "月",
        "天",
        "点",
        "我认识",
        "每天",
        "帮我",
        "```",
        "http://",
    ),
)

# What is sent first, and what the text starts with.
SITUATIONS = {
    "idle": ((), ""),
    "bilingual": (("/passive 开",), ""),
    "meaning asked": (("/quiz 释义",), ""),
    "spelling asked": (("/quiz 拼写",), ""),
    "synonyms asked": (("/synonyms",), ""),
    "preview open": (("/capture erode 侵蚀\nfoster 培养",), ""),
    "correction": (("/capture erode 侵蚀\nfoster 培养",), "1 改 "),
    "deletion": (("/capture erode 侵蚀\nfoster 培养",), "删 "),
    "list": ((), "/capture "),
    "meaning in a list": ((), "/capture erode 侵蚀"),
    "classical list": ((), "/capture 文言文\n说 "),
    "add": ((), "/add "),
    "meaning to add": ((), "/add zuzuate "),
    "lookup": ((), "/lookup "),
    "words": ((), "/words "),
    "setting": ((), "/settings "),
    "exam date": ((), "/settings 考试日期 "),
    "book": ((), "/book "),
}


def soup(rng):
    """A few pieces, of which some come in long runs."""
    runs = ("".join(rng.choices(PIECES, k=rng.randint(1, 3))) for _ in range(rng.randint(1, 6)))
    return "".join(run * rng.choice((1, 1, 1, 2, 40)) for run in runs)


def damaged(data, rng):
    """`data` with a few stretches cut out, doubled or overwritten."""
    for _ in range(rng.randint(1, 4)):
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice((1, 4, 40))
        stretch = data[start:end]
        data = (
            data[:start] + rng.choice((b"", stretch * 9, rng.randbytes(len(stretch)), b"9" * 12)) + data[end:]
        )
    return data
