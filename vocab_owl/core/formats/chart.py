"""The progress picture: days studied, accuracy, and the reviews ahead."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from math import ceil
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from vocab_owl.core.formats.canvas import Canvas

# Telegram shrinks a photo whose longer side is over 1280.
WIDTH, HEIGHT = 1000, 1280
LEFT, RIGHT = 64, 936
PLOT_LEFT = LEFT + 72  # leaves room for an axis's labels
MONTH_WEEKS, MIN_WEEKS, MAX_WEEKS = 5, 14, 30
MAX_DAYS_DRAWN = 7 * MAX_WEEKS
MIN_BAR_PLACES = 7  # so that the last few days' bars are not a card wide
MAX_SCORES_UNSMOOTHED = 21

PAPER, CARD, BLANK = "#eef1ee", "#ffffff", "#edf0ee"
INK, FAINT = "#1d2b29", "#74827f"
GREENS = ("#bfe5da", "#7fcbb7", "#35a38b", "#16725f")
AMBER, PALE_AMBER = "#e8892b", "#f5c68f"
RED = "#c8402f"
_WEEKDAYS = ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")


@dataclass(frozen=True, slots=True)
class Score:
    on: date
    right: int
    asked: int


@dataclass(frozen=True, slots=True)
class Chart:
    today: date
    days_studied: int
    effort: dict[date, int]  # new words plus answers, on each day studied that is drawn
    scores: tuple[Score, ...]  # oldest first
    reviews_ahead: tuple[int, ...]  # from today
    exam: date | None


def render(chart: Chart) -> bytes:
    from vocab_owl.core.formats.canvas import Canvas

    canvas = Canvas(WIDTH, HEIGHT, PAPER)
    _card(canvas, 24, 464, "Days studied", str(chart.days_studied))
    first = min(chart.effort, default=chart.today)
    weeks = (_monday(chart.today) - _monday(first)).days // 7 + 1
    if weeks <= MONTH_WEEKS:
        _month(canvas, chart, _monday(first), top=160)
    else:
        _heat_map(canvas, chart, min(max(weeks, MIN_WEEKS), MAX_WEEKS), top=152)
    scores = chart.scores
    _card(canvas, 484, 864, "Accuracy", f"{_accuracy(scores):.0%}" if scores else "-")
    _accuracy_line(canvas, scores, top=612, bottom=792)
    _card(canvas, 884, 1256, "Reviews booked", f"Exam {chart.exam:%b} {chart.exam.day}" if chart.exam else "")
    _review_bars(canvas, chart, top=1016, bottom=1188)
    return canvas.png()


def _card(canvas: "Canvas", top: int, bottom: int, title: str, figure: str) -> None:
    canvas.box(24, top, WIDTH - 24, bottom, 28, CARD)
    canvas.text(LEFT, top + 68, title, 38, INK, "ls", bold=True)
    canvas.text(RIGHT, top + 72, figure, 54, GREENS[-1], "rs", bold=True)


def _month(canvas: "Canvas", chart: Chart, start: date, top: int) -> None:
    """A wall calendar, because a few days would be lost in the heat map."""
    width, height = (RIGHT - LEFT + 8) / 7, 57
    shades = _shades(chart.effort)
    for column, name in enumerate(_WEEKDAYS):
        canvas.text(LEFT + (column + 0.5) * width - 4, top - 24, name, 26, FAINT)
    for index in range(7 * MONTH_WEEKS):
        day, (row, column) = start + timedelta(index), divmod(index, 7)
        x, y = LEFT + column * width, top + row * height
        shade = shades.get(day, BLANK)
        outline = RED if day == chart.exam else AMBER if day == chart.today else None
        canvas.box(x, y, x + width - 8, y + height - 8, 12, shade, outline)
        label = f"{day:%b} {day.day}" if index == 0 or day.day == 1 else str(day.day)
        colour = CARD if shade in GREENS[2:] else INK if day in shades else FAINT
        canvas.text(x + width / 2 - 4, y + height / 2 - 4, label, 28, colour, bold=day in shades)


def _heat_map(canvas: "Canvas", chart: Chart, weeks: int, top: int) -> None:
    start = _monday(chart.today) - timedelta(weeks=weeks - 1)
    width, height, gap = (RIGHT - PLOT_LEFT + 5) / weeks, 41, 5
    shades = _shades(chart.effort)
    for row in (0, 2, 4, 6):
        canvas.text(LEFT, top + (row + 0.5) * height - gap / 2, _WEEKDAYS[row], 26, FAINT, "lm")
    for index in range((chart.today - start).days + 1):
        day, (column, row) = start + timedelta(index), divmod(index, 7)
        x, y = PLOT_LEFT + column * width, top + row * height
        outline = AMBER if day == chart.today else None
        canvas.box(x, y, x + width - gap, y + height - gap, 7, shades.get(day, BLANK), outline)
        if day.day == 1:
            canvas.text(min(x, RIGHT - 48), top - 12, f"{day:%b}", 26, FAINT, "ls")


def _shades(effort: dict[date, int]) -> dict[date, str]:
    """Measured against a busy day rather than the busiest, which would pale all the rest."""
    busy = sorted(effort.values())[int(len(effort) * 0.8)] if effort else 0
    return {
        day: GREENS[min(max(ceil(len(GREENS) * work / max(busy, 1)), 1), len(GREENS)) - 1]
        for day, work in effort.items()
    }


def _accuracy_line(canvas: "Canvas", scores: Sequence[Score], top: int, bottom: int) -> None:
    floor = 0.5 if scores and all(_accuracy([score]) >= 0.5 for score in scores) else 0.0

    def height(share: float) -> float:
        return bottom - (bottom - top) * (share - floor) / (1 - floor)

    for share in (floor, (floor + 1) / 2, 1):
        canvas.line([(PLOT_LEFT + 12, height(share)), (RIGHT, height(share))], 2, BLANK)
        canvas.text(PLOT_LEFT, height(share), f"{share:.0%}", 26, FAINT, "rm")
    left, right = PLOT_LEFT + 52, RIGHT - 36
    if not scores:
        canvas.text((left + right) / 2, height(0.75), "No answers yet", 30, FAINT)
        return
    first, span = scores[0].on, (scores[-1].on - scores[0].on).days

    def across(day: date) -> float:
        return left + (right - left) * ((day - first).days / span if span else 0.5)

    for day in {first + timedelta(round(span * step / 4)) for step in range(5)}:
        canvas.text(across(day), bottom + 38, f"{day:%b} {day.day}", 26, FAINT)
    trend = daily = [(across(score.on), height(_accuracy([score]))) for score in scores]
    if len(scores) > MAX_SCORES_UNSMOOTHED:
        window = max(7, len(scores) // 10)
        trend = [
            (across(scores[end - 1].on), height(_accuracy(scores[max(0, end - window) : end])))
            for end in range(1, len(scores) + 1)
        ]
    for x, y in daily:
        canvas.dot(x, y, *((8, GREENS[2]) if trend is daily else (4, GREENS[0])))
    canvas.line(trend, 5, GREENS[2])
    x, y = trend[-1]
    canvas.dot(x, y, 11, GREENS[-1])
    if trend is daily:
        canvas.text(x, y + (34 if y < top + 24 else -32), f"{_accuracy(scores[-1:]):.0%}", 28, INK, bold=True)


def _review_bars(canvas: "Canvas", chart: Chart, top: int, bottom: int) -> None:
    width = (RIGHT - LEFT + 12) / max(len(chart.reviews_ahead), MIN_BAR_PLACES)
    tallest = max(*chart.reviews_ahead, 1)
    for ahead, reviews in enumerate(chart.reviews_ahead):
        x, y = LEFT + ahead * width, bottom - max(6, (bottom - top) * reviews / tallest)
        middle = x + (width - 12) / 2
        canvas.box(x, y, x + width - 12, bottom, 8, (PALE_AMBER if ahead else AMBER) if reviews else BLANK)
        day = chart.today + timedelta(ahead)
        if reviews:
            canvas.text(middle, y - 10, str(reviews), 27, INK, "ms")
        if day == chart.exam:
            canvas.text(middle, bottom + 30, "Exam", 26, RED, bold=True)
            continue
        label = str(day.day) if ahead else "Today"
        canvas.text(middle - (0 if ahead else 4), bottom + 30, label, 26, FAINT if ahead else INK)


def _accuracy(scores: Sequence[Score]) -> float:
    return sum(score.right for score in scores) / sum(score.asked for score in scores)


def _monday(day: date) -> date:
    return day - timedelta(day.weekday())
