"""Fitting FSRS's weights to one learner's answers. It is slow: run it in a worker."""

from collections.abc import Iterator, Sequence
from math import log

from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

from vocab_owl.core.scheduling import fsrs
from vocab_owl.core.scheduling.fsrs import Answer, History, Weights

FEWEST_REVIEWS = 200
LONGEST_HISTORY = 64  # a word's days; the optimiser's work grows with their square
# New weights are judged on the answers that they were fitted to, where chance alone gains up to about 5
# in log-likelihood. So it takes more than that to leave the default ones.
CLEAR_GAIN = 8.0
_NEVER_CERTAIN = 0.001


def better_weights(histories: Sequence[History], weights: Weights) -> Weights | None:
    """Weights that predict these answers better than `weights` do, if there are any."""
    from fsrs_rs_python import FSRS, FSRSItem, FSRSReview

    dated = []
    for history in histories:
        daily, reviews = _one_a_day(history), []
        for previous, answer in zip(daily[:1] + daily, daily, strict=False):
            grade = fsrs.rating(answer.correct, answer.hinted)
            reviews.append(FSRSReview(grade, (answer.on - previous.on).days))
            if len(reviews) > 1:
                dated.append((answer.on, FSRSItem(reviews)))
    if len(dated) < FEWEST_REVIEWS:
        return None
    dated.sort(key=lambda each: each[0])  # the optimiser gives later answers more weight
    found = FSRS(fsrs.DEFAULT_WEIGHTS).compute_parameters(
        [item for _, item in dated], enable_short_term=False
    )
    fitted = tuple(
        min(max(round(weight, 4), least), most)
        for weight, least, most in zip(found, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS, strict=True)
    )
    gained = _log_likelihood(histories, fitted) - _log_likelihood(histories, weights)
    return fitted if gained > (CLEAR_GAIN if weights == fsrs.DEFAULT_WEIGHTS else 0) else None


def _one_a_day(history: History) -> list[Answer]:
    """Each day's first answer. The day of first sight is Hard, unless it held a miss."""
    first_seen, answers = history
    days = {}
    if first_seen:
        held = all(answer.correct for answer in answers if answer.on == first_seen)
        days[first_seen] = Answer(first_seen, held, hinted=True)
    for answer in answers:
        days.setdefault(answer.on, answer)
    return list(days.values())[:LONGEST_HISTORY]


def _log_likelihood(histories: Sequence[History], weights: Weights) -> float:
    chances = (chance for history in histories for chance in _chances(history, weights))
    return sum(log(max(chance, _NEVER_CERTAIN)) for chance in chances)


def _chances(history: History, weights: Weights) -> Iterator[float]:
    """The chance that `weights` gave to each day's first answer."""
    memory = fsrs.first_sight(history.first_seen, weights) if history.first_seen else None
    for on, correct, hinted in history.answers:
        if memory and on > memory.last_review:
            recall = fsrs.recall(memory, on, weights)
            yield recall if correct else 1 - recall
        memory = fsrs.review(memory, correct, on, hinted, weights)
