"""Every way of writing a number, date, time or code that the exam accepts."""

import re
from itertools import product

from vocab_owl.core.listening.numerals import MONTHS, cardinal, clock_times, ordinal
from vocab_owl.core.text import fold

# A dot, colon or slash counts only between digits: 4.50 is not 450, but "p.m." is "pm".
_IGNORED = re.compile(r"[\s,'()-]|(?<!\d)[.:/]|[.:/](?!\d)")


def is_written_form(answer: str, solution: str) -> bool:
    return _squeezed(answer) in map(_squeezed, _forms(solution))


def _squeezed(text: str) -> str:
    return _IGNORED.sub("", fold(text).replace("。", "."))


def _forms(solution: str) -> list[str]:
    if price := re.fullmatch(r"£(\d+)(?:\.(\d\d))?", solution):
        return _prices(int(price[1]), int(price[2] or 0))
    if time := re.fullmatch(r"(\d+)\.(\d\d) ([ap]m)", solution):
        return _times(int(time[1]), int(time[2]), time[3])
    if date := re.fullmatch(rf"(\d+) ({'|'.join(MONTHS)})", solution):
        return _dates(int(date[1]), date[2])
    return _amounts(int(solution)) if solution.isdigit() else [solution]


def _amounts(number: int) -> list[str]:
    words = cardinal(number)
    return [str(number), words, words.replace(" and ", " "), re.sub("^one ", "a ", words)]


def _prices(pounds: int, pence: int) -> list[str]:
    figures = [f"{pounds}.{pence:02}", f"{pounds + pence / 100:g}"]
    words = f"{cardinal(pounds)} pounds {cardinal(pence)}" if pence else cardinal(pounds)
    signs = ("{}", "£{}", "{}£", "{} pounds", "GBP {}", "{} GBP")
    forms = [sign.format(amount) for sign, amount in product(signs, (*figures, words))]
    return [*forms, f"{pounds} pounds {pence}", f"{words} pence"] if pence else forms


def _times(hour: int, minute: int, half_of_day: str) -> list[str]:
    hours = (str(hour), f"{hour:02}", str(hour + 12 if half_of_day == "pm" else hour))
    forms = [f"{each}{mark}{minute:02}" for each, mark in product(hours, ".:")]
    as_said = (*clock_times(hour, minute), *clock_times(hour, minute, str))
    forms += [*as_said, *(f"a {said}" for said in as_said if said.startswith("quarter"))]
    if minute == 0:
        forms += [str(hour), cardinal(hour)]
    return [*forms, *(f"{form} {half_of_day}" for form in forms)]


def _dates(day: int, month: str) -> list[str]:
    days = (str(day), f"{day:02}", f"{day}{ordinal(day)[-2:]}", ordinal(day))
    months = (month, month[:3], "Sept") if month == "September" else (month, month[:3])
    orders = ("{d} {m}", "{d} of {m}", "the {d} of {m}", "the {d} {m}", "{m} {d}", "{m} the {d}")
    number = MONTHS.index(month) + 1
    figures = product(days[:2], (str(number), f"{number:02}"), ("{d}/{m}", "{d}.{m}", "{m}/{d}", "{m}.{d}"))
    return [order.format(d=d, m=m) for d, m, order in (*product(days, months, orders), *figures)]
