import pytest

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.quiz.grading import Verdict
from vocab_owl.core.quiz.questions import Kind, Question
from vocab_owl.core.trainer import records
from vocab_owl.core.words import Entry
from vocab_owl.core.writing import marking, phrases


def verdict(chinese, answer):
    phrase = phrases.by_chinese()[chinese]
    question = Question(Kind.PHRASE, Entry(phrase.word), None, chinese, phrase.model)
    return marking.grade(question, answer, shared_lexicon(), (), retried=False).verdict


def due_after_reviews(owl, learner, name, reviews):
    learner.send(f"/add {name}")
    with learner.study() as study:
        records.by_name(study, name).reviews = reviews
    owl.wait(days=1)
    return learner.send("/review")


def test_every_model_answer_uses_its_word_and_every_usual_error_is_marked_wrong():
    for phrase in phrases.by_chinese().values():
        assert find_word(phrase.word, phrase.model), phrase
        for wrong in phrases.wordings(phrase.wrong):
            assert verdict(phrase.chinese, wrong) is Verdict.WRONG, wrong


@pytest.mark.parametrize(
    ("chinese", "answer", "expected"),
    [
        ("缓解交通拥堵", "To relieve congestion.", Verdict.RIGHT),
        ("急剧上升", "rose sharply", Verdict.RIGHT),
        ("开阔眼界", "broaden their horizons", Verdict.RIGHT),
        ("把风险降到最低", "minimize risks", Verdict.RIGHT),
        ("意识到危险", "aware of the danger", Verdict.RIGHT),
        ("投资公共交通", "invest for public transport", Verdict.WRONG),
        ("缓解交通拥堵", "ease trafic congestion", Verdict.WRONG),
        ("急剧上升", "increase dramatic", Verdict.WRONG),
        ("缓解交通拥堵", "cut down traffic jams", Verdict.DOUBTFUL),
        ("缓解交通拥堵", "等一下", Verdict.OFF_TOPIC),
    ],
)
def test_preposition_and_form_count_and_the_rest_is_the_learners_call(chinese, answer, expected):
    assert verdict(chinese, answer) is expected


def test_write_asks_studied_words_first_and_a_miss_returns_the_next_day(owl, learner):
    learner.send("/add sedentary")
    assert "久坐不动的生活方式（用上 s 开头的那个词）" in learner.send("让我造句")
    assert "a sedentary lifestyle" in learner.send("a sedentery lifestyle")
    assert len(learner.finish()) == 4
    assert "久坐" not in learner.send("/write")
    owl.wait(days=1)
    assert "久坐" in learner.send("/write")


def test_the_day_has_three_phrases_with_its_words(learner):
    learner.send("/study")
    asked = []
    while question := learner.question:
        asked.append(question)
        learner.answer()
    written = [question.entry.word for question in asked if question.kind is Kind.PHRASE]
    assert len(written) == 3
    assert set(written) <= set(learner.words())


def test_a_review_wants_the_word_itself(owl, learner):
    assert "对环境有害" in due_after_reviews(owl, learner, "detrimental", 2)
    assert "d 开头" in learner.send("harmful to the environment")
    assert learner.send("detrimental to the environment").text.startswith("✓")


def test_a_later_review_is_a_sentence_that_the_learner_judges(owl, learner):
    due_after_reviews(owl, learner, "crucial", 3)
    model = learner.question.solution
    hint = learner.send("提示")
    assert "用 crucial" in hint and model not in hint
    screen = learner.send("It is crucial and it depends of you.")
    assert model in screen and "depends on" in screen and screen.text[0] not in "✓✗"
    assert learner.press("没对").text.startswith("✗")
