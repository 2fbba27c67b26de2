"""Makes up the numbers, dates, codes and spelt names that the paper's first part dictates."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from vocab_owl.core.lexicon.bank import GAP
from vocab_owl.core.listening.numerals import MONTHS, cardinal, clock_times, one_by_one, ordinal

CORRECTED_SHARE = 0.3  # of the prices, dates, times and amounts
_CORRECTIONS = ("No, sorry, it's {}.", "Oh, wait, that's changed. It's {} now.", "Sorry, I mean {}.")
# The voice is misheard on some letters: O for zero, and A for eight. They are left out.
_POSTCODE_AREAS = ("BS", "CF", "GL", "HG", "KT", "LS", "NG", "SK", "SW", "TQ", "WS")
_POSTCODE_LETTERS = "FGHJLQSUWXY"
_PLACE_BEGINNINGS = (
    *("Ash", "Brack", "Cliff", "Farn", "Glen", "Hal", "Jar", "Kings"),
    *("Lang", "Mill", "Rox", "Sax", "Thorn", "Walk", "West", "Yar"),
)
_PLACE_ENDINGS = ("bury", "bridge", "field", "ford", "gate", "hurst", "ley", "well", "wick", "worth")


@dataclass(frozen=True, slots=True)
class NumberItem:
    sentence: str  # with every number in words, so that the voice reads it as meant
    note: str
    solution: str
    hint: str


def make_items(count: int, rng: Random) -> list[NumberItem]:
    """Every sort comes up in each ten."""
    makers: list[Callable[[Random], NumberItem]] = []
    while len(makers) < count:
        makers += rng.sample(_MAKERS, len(_MAKERS))
    return [make(rng) for make in makers[:count]]


def _price(rng: Random) -> NumberItem:
    def said(pounds: int, pence: int) -> str:
        return f"{cardinal(pounds)} pounds {cardinal(pence) if pence else ''}".strip()

    frame, note = rng.choice(
        (
            ("A ticket for the whole day is {}.", "Day pass: £"),
            ("The deposit comes to {}.", "Pay in advance: £"),
            ("For members, the price is {}.", "Members pay £"),
        )
    )
    pounds, other = rng.sample(range(3, 100), 2)
    pence = rng.choice((0, 0, 25, 50, 50, 75, 80, 95, 99))
    sentence = _perhaps_corrected(frame, said(pounds, pence), said(other, pence), rng)
    return NumberItem(sentence, note + GAP, f"£{pounds}.{pence}" if pence else f"£{pounds}", "价格")


def _date(rng: Random) -> NumberItem:
    frame, note = rng.choice(
        (
            ("The course begins on {}.", "Start date"),
            ("We'll be arriving on {}.", "Date of arrival"),
            ("The form has to reach us by {}.", "Deadline"),
        )
    )
    month = rng.choice(MONTHS)
    day, other = rng.sample(range(1, 29 if month == "February" else 31), 2)
    right, wrong = (f"the {ordinal(each)} of {month}" for each in (day, other))
    return NumberItem(
        _perhaps_corrected(frame, right, wrong, rng), f"{note}: {GAP}", f"{day} {month}", "日期"
    )


def _time(rng: Random) -> NumberItem:
    frame, note, hours, half_of_day = rng.choice(
        (
            ("The morning coach leaves at {}.", "Departure", range(6, 12), "am"),
            ("The afternoon tour starts at {}.", "Tour begins", range(1, 6), "pm"),
            ("The evening class finishes at {}.", "Class ends", range(6, 10), "pm"),
        )
    )
    hour, other = rng.sample(hours, 2)
    minute = rng.choice((0, 10, 15, 15, 20, 30, 30, 40, 45, 45, 50))
    right, wrong = (rng.choice(clock_times(each, minute)) for each in (hour, other))
    sentence = _perhaps_corrected(frame, right, wrong, rng)
    return NumberItem(sentence, f"{note}: {GAP} {half_of_day}", f"{hour}.{minute:02} {half_of_day}", "时间")


def _teen_or_ty(rng: Random) -> NumberItem:
    frame, note = rng.choice(
        (
            ("We have room for {} people.", "Maximum group size: {}"),
            ("The walk takes about {} minutes.", "Length of walk: {} minutes"),
            ("The farm is {} miles from here.", "Distance: {} miles"),
        )
    )
    digit = rng.randint(3, 9)
    number = rng.choice((10 + digit, 10 * digit))
    return NumberItem(frame.format(cardinal(number)), note.format(GAP), str(number), "十几还是几十")


def _amount(rng: Random) -> NumberItem:
    frame, note = rng.choice(
        (
            ("The number of seats in the hall is {}.", "Hall holds {} people"),
            ("The total number of members is {}.", "Club has {} members"),
        )
    )
    number, other = rng.sample(rng.choice((range(105, 1000, 5), range(1100, 10_000, 50))), 2)
    sentence = _perhaps_corrected(frame, cardinal(number), cardinal(other), rng)
    return NumberItem(sentence, note.format(GAP), str(number), "数量")


def _phone(rng: Random) -> NumberItem:
    # The ranges that Britain keeps for fiction, so that nobody's real number is read out.
    start = rng.choice(("07700 900", "01632 960", "020 7946 0", "0113 496 0", "0161 496 0", "0808 157 0"))
    # Three of a digit in a row are heard as two.
    numbers = (f"{start}{end:03}" for end in rng.sample(range(1000), 1000))
    number = next(each for each in numbers if not re.search(r"(\d)\1\1", each))
    # After a pause the voice swallows "oh", so a group starts with "zero".
    said = ", ".join(re.sub("^oh", "zero", " ".join(one_by_one(group))) for group in number.split())
    return NumberItem(
        f"The phone number is {said}.", f"Phone: {GAP}", number, "电话号码；oh 是 0，double 是连着两个"
    )


def _postcode(rng: Random) -> NumberItem:
    letters = "".join(rng.sample(_POSTCODE_LETTERS, 2))
    code = f"{rng.choice(_POSTCODE_AREAS)}{rng.randint(1, 9)} {rng.randint(1, 9)}{letters}"
    said = ", ".join(name for half in code.split() for name in one_by_one(half))
    return NumberItem(f"The postcode is {said}.", f"Postcode: {GAP}", code, "邮编，字母加数字")


def _spelt_name(rng: Random) -> NumberItem:
    name = rng.choice(_PLACE_BEGINNINGS) + rng.choice(_PLACE_ENDINGS)
    name = re.sub(r"(.)\1\1", r"\1\1", name)  # Mill and ley make Milley
    street = rng.choice(("Road", "Street", "Avenue"))
    # Each letter is said by itself, since "double L" is heard as W.
    sentence = f"It's on {name} {street}. That's spelt {', '.join(name.upper())}."
    return NumberItem(sentence, f"Address: {GAP} {street}", name, "路名，跟着字母拼")


def _perhaps_corrected(frame: str, right: str, wrong: str, rng: Random) -> str:
    if rng.random() < CORRECTED_SHARE:
        sentence = f"{frame.format(wrong)} {rng.choice(_CORRECTIONS).format(right)}"
    else:
        sentence = frame.format(right)
    return sentence.replace("-", " ")  # with its hyphen, forty-five is heard as "four to five"


_MAKERS = (_price, _date, _time, _teen_or_ty, _teen_or_ty, _amount, _phone, _postcode, _spelt_name, _price)
