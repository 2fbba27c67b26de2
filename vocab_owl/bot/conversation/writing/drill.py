"""/write: a round of phrases to put into English."""

from functools import partial

from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import go, in_rows
from vocab_owl.bot.conversation.rounds import starting
from vocab_owl.core.text import bare
from vocab_owl.core.trainer.practice import writing_questions
from vocab_owl.core.trainer.practice.modes import Mode

TRIGGERS = ("练写作用词", "写作用词", "让我造句", "练造句", "想造句", "要造句", "练短语", "汉译英", "中译英")
# Each file of phrases, with the name on its button and others that a learner may type.
_TOPICS = {
    "charts": ("小作文图表", "小作文", "图表", "task1"),
    "argument": ("议论", "大作文", "task2"),
    "education": ("教育",),
    "environment": ("环境",),
    "technology": ("科技",),
    "health": ("健康",),
    "work": ("工作",),
    "society": ("社会",),
    "crime": ("犯罪", "法律"),
    "cities": ("城市", "交通"),
    "economy": ("经济",),
    "culture": ("文化", "媒体"),
}


def command(chat: Chat, argument: str) -> None:
    asked = bare(argument)
    topic = next((topic for topic, names in _TOPICS.items() if asked in (topic, *names)), "")
    if asked and not topic:
        offers = [go(names[0], f"write {topic}") for topic, names in _TOPICS.items()]
        chat.say("练哪个话题？", *in_rows(offers, 3))
    else:
        starting.start(chat, Mode.WRITE, partial(writing_questions.for_drill, topic=topic))
