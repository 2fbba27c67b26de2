"""/topic: a topic's words and collocations, from a request in the learner's own words."""

from vocab_owl.bot.conversation import buttons
from vocab_owl.bot.conversation.buttons import StaleButtonError
from vocab_owl.bot.conversation.chat import Chat
from vocab_owl.bot.conversation.replies import ButtonRow, bold, go, in_rows, lines, paragraphs
from vocab_owl.core.lexicon.topics import Topic, load_topics, named_in
from vocab_owl.core.trainer.planning import course

_WORDS_ON_A_PAGE = 12
_COLLOCATIONS_ON_A_PAGE = 5


def command(chat: Chat, argument: str) -> None:
    if topic := named_in(argument):
        show(chat, topic)
    else:
        chat.say("我有这些话题，想看哪个？", *menu(chat))


def turn_page(chat: Chat, data: str) -> None:
    key, page = buttons.TOPIC_PAGE.read(data)
    show(chat, by_key(key), page)


def menu(chat: Chat) -> tuple[ButtonRow, ...]:
    chosen = course.chosen_topic(chat.study)
    offers = [
        go(f"✓ {each.name}" if each == chosen else each.name, f"topic {each.name}")
        for each in load_topics().values()
    ]
    return *in_rows(offers[:-2], 4), tuple(offers[-2:])  # the last two have long names


def show(chat: Chat, topic: Topic, page: int = 0) -> None:
    """What the learner has yet to study comes first."""
    left = course.topic_words(chat.study, topic)
    words = list(dict.fromkeys([*left, *topic.words]))
    collocations = [each for word in words for each in chat.study.lexicon.bank.collocations_of(word.key)]
    keys = {word.key for word in words}  # a phrase that holds two of them is surely on the topic
    collocations.sort(key=lambda each: -len(keys.intersection(each.phrase.lower().split())))
    pages = -(-len(words) // _WORDS_ON_A_PAGE)
    page = min(page, pages - 1)
    shown = words[page * _WORDS_ON_A_PAGE :][:_WORDS_ON_A_PAGE]
    phrases = collocations[page * _COLLOCATIONS_ON_A_PAGE :][:_COLLOCATIONS_ON_A_PAGE]
    text = paragraphs(
        f"{bold(topic.name)} · {len(words)} 个词，{f'{len(left)} 个还没背' if left else '你都背过了'}",
        lines(*(f"{bold(word.word)} {word.pos} {word.meaning}" for word in shown)),
        lines("搭配：", *(f"{each.phrase} {each.meaning}" for each in phrases)) if phrases else "",
    )
    offers = (
        buttons.STUDY_TOPIC.button("背这个话题", topic.key, 0),
        buttons.STUDY_TOPIC.button("和课程各一半", topic.key, 1),
    )
    chat.redraw(
        text,
        offers if left else (),
        buttons.TOPIC_PAGE.page_turners(page, pages, topic.key),
        (go("别的话题", "topic"),),
    )


def by_key(key: str) -> Topic:
    if key not in load_topics():
        raise StaleButtonError
    return load_topics()[key]
