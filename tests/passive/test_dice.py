from collections import Counter
from random import Random

import pytest

from vocab_owl.core.passive.dice import ExamType, Layer, Level, roll


def rolls(level, exam_type):
    rng = Random(1)
    return Counter(roll(level, exam_type, rng) for _ in range(5000))


@pytest.mark.parametrize("exam_type", ExamType)
@pytest.mark.parametrize(("level", "rate"), [("rare", 0.3), ("medium", 0.5), ("dense", 0.8)])
def test_an_exam_fires_at_the_levels_rate(level, rate, exam_type):
    assert 1 - rolls(Level(level), exam_type)[()] / 5000 == pytest.approx(rate, abs=0.02)


@pytest.mark.parametrize(("exam_type", "layer"), [("pure_l1", Layer.DETECTION), ("pure_l2", Layer.QUIZ)])
def test_a_pure_exam_runs_its_one_layer_and_never_shuffles(exam_type, layer):
    assert set(rolls(Level.DENSE, ExamType(exam_type))) == {(), (layer,)}
    rolled, drawn_once = Random(1), Random(1)
    assert roll(Level.DENSE, ExamType(exam_type), rolled)
    drawn_once.random()
    assert rolled.getstate() == drawn_once.getstate()


def test_hybrid_runs_both_layers_in_either_order_equally_often():
    counts = rolls(Level.DENSE, ExamType.HYBRID)
    orders = [(Layer.DETECTION, Layer.QUIZ), (Layer.QUIZ, Layer.DETECTION)]
    assert set(counts) == {(), *orders}
    assert counts[orders[0]] == pytest.approx(counts[orders[1]], rel=0.1)
