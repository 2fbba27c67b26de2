import pytest

from vocab_owl.bot.conversation.events import Press
from vocab_owl.core.lexicon.bank import Track, load_bank
from vocab_owl.core.lexicon.topics import load_topics, named_in
from vocab_owl.core.trainer.planning import course

BANK = load_bank()
DECK_MEANING = "甲乙丙丁"


def todays(learner):
    learner.send("/today")
    with learner.study() as study:
        return [word.key for word in course.todays_words(study)]


def shelve(learner, names):
    learner.upload(
        (
            "deck.txt",
            "\n".join(f"{name}\t{DECK_MEANING}{chr(0x4E00 + n)}" for n, name in enumerate(names)).encode(),
        )
    )
    learner.press("词书")


@pytest.fixture
def book(learner):
    names = [word.key for word in BANK.words if word.level == 4 and word.key.isalpha()][:60]
    shelve(learner, names)
    return names


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("环保话题写作词汇", "environment"),
        ("task1描述上升下降的词有哪些", "charts"),
        ("想背健康方面的单词", "health"),
        ("環境類的詞", "environment"),
        ("聽力 Section 1 常考词", "section1"),
        ("bar chart words", "charts"),
        ("犯罪率上升这种法律话题", "crime"),
        *((topic.name, key) for key, topic in load_topics().items()),
    ],
)
def test_a_sentence_names_its_topic(text, key):
    assert named_in(text).key == key


def test_a_request_that_names_no_topic_is_offered_them_all(learner):
    names = [topic.name for topic in load_topics().values()]
    assert learner.send("/topic 随便 partly").labels == names
    assert set(names) < set(learner.send("/book").labels)


def test_a_topic_shows_words_and_collocations_and_a_tap_studies_it(learner):
    first = learner.send("/topic 环保话题写作词汇")
    assert any(item.phrase in first for item in BANK.collocations)
    assert learner.press("下一页").text != first.text
    learner.press("背这个话题")
    words = todays(learner)
    assert len(words) == 15
    assert all("environment" in BANK.get(word).themes for word in words)
    assert all(word in first for word in words[:12])
    learner.send(f"我认识 {words[0]}")
    assert "environment" in BANK.get(todays(learner)[0]).themes


def test_a_topic_that_runs_out_hands_back_to_the_course_and_gave_no_word_twice(owl, learner):
    learner.send("/settings 每天 50")
    learner.send("/topic 媒体")
    learner.press("背这个话题")
    given = []
    while "背完了" not in learner.send("/today"):
        given += todays(learner)
        owl.wait(days=1)
    assert sorted(given) == sorted(word.key for word in load_topics()["media"].words)
    assert len(set(todays(learner)) - set(given)) == 50


def test_a_topic_shares_the_day_with_the_course(learner):
    learner.send("/topic 犯罪")
    learner.press("各一半")
    words = [BANK.get(word) for word in todays(learner)]
    assert len(set(words)) == 15
    assert all("crime" in word.themes for word in words[:8])
    assert {word.track for word in words[8:]} == set(Track)


def test_a_book_shares_the_day_until_it_is_asked_to_take_all_of_it(owl, learner, book):
    learner.send("/book")
    learner.press("各一半")
    assert [word for word in todays(learner) if word in book] == book[:8]
    assert len(todays(learner)) == 15
    learner.send("/book")
    learner.press("只背")
    owl.wait(days=1)
    assert todays(learner) == book[8:23]


def test_a_numbered_book_button_names_the_course_and_then_the_books(learner, book):
    learner.send("/topic 健康")
    learner.press("各一半")
    assert "换成内置课程了" in learner.event(Press("go:book #0"))
    learner.event(Press("go:book #1"))
    assert todays(learner) == book[:15]


@pytest.mark.parametrize("data", ["topic:cookery:0", "studytopic:cookery:1", "share:1"])
def test_a_button_for_what_is_not_there_is_stale(learner, data):
    assert learner.event(Press(data)).notice


def test_a_course_word_that_a_deck_holds_shows_the_course_meaning_first(owl, learner):
    other = owl.learner("other")
    todays(other)
    with other.study() as study:
        words = [BANK.for_entry(word.entry) for word in course.todays_words(study)]
    shelve(learner, [word.word for word in (*words, *BANK.words[-60:])])
    learner.send("/book 内置课程")
    day = learner.send("/today")
    assert DECK_MEANING not in day
    assert all(word.meaning in day for word in words)
    card = learner.send(words[0].word).text
    assert card.index(words[0].meaning) < card.index(DECK_MEANING)
    owl.wait(days=1)
    learner.send("/review")
    assert learner.question.solution.startswith(BANK.for_entry(learner.question.entry).entry.gist(1))


def test_a_headword_with_a_capital_is_not_given_to_one_who_holds_it(learner):
    learner.send("/add wednesday")
    with learner.study() as study:
        left = {word.word for word in course.topic_words(study, load_topics()["section1"])}
    assert "Thursday" in left
    assert "Wednesday" not in left


def test_only_a_words_own_card_has_its_translation_family_and_confusions(learner):
    word = BANK.get("adapt")
    card = learner.send("adapt")
    assert f"例：{word.example}\n译：{word.translation}" in card
    assert f"同族：{', '.join(word.family)}" in card
    assert "别混：adopt（" in card
    assert not any(label in learner.send("/today") for label in ("译：", "同族：", "别混："))
