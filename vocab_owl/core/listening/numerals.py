"""Numbers as a British speaker says them."""

from collections.abc import Callable

_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven"),
    *("twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = ("", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "twenty": "twentieth",
    "thirty": "thirtieth",
}
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)


def cardinal(number: int) -> str:
    """For numbers below a million."""
    if number < 20:
        return _UNITS[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return f"{_TENS[tens]}-{_UNITS[units]}" if units else _TENS[tens]
    size, name = (100, "hundred") if number < 1000 else (1000, "thousand")
    count, rest = divmod(number, size)
    head = f"{cardinal(count)} {name}"
    if not rest:
        return head
    return f"{head} and {cardinal(rest)}" if rest < 100 else f"{head} {cardinal(rest)}"


def ordinal(day: int) -> str:
    """For the days of a month."""
    tens, hyphen, last = cardinal(day).rpartition("-")
    return tens + hyphen + _IRREGULAR_ORDINALS.get(last, f"{last}th")


def clock_times(hour: int, minute: int, name: Callable[[int], str] = cardinal) -> list[str]:
    """The ways to say a time on a twelve-hour clock, whose minutes are 0 or a multiple of 5 from 10 up."""
    if minute == 0:
        return [f"{name(hour)} o'clock"]
    from_hour = min(minute, 60 - minute)
    part = {15: "quarter", 30: "half"}.get(from_hour, name(from_hour))
    relative = f"{part} past {name(hour)}" if minute <= 30 else f"{part} to {name(hour % 12 + 1)}"
    return [f"{name(hour)} {name(minute)}", relative]


def one_by_one(characters: str) -> list[str]:
    """Digits and letters as they are dictated: 0 is "oh", and 77 is "double seven"."""
    names: list[str] = []
    for character in characters.upper():
        name = "oh" if character == "0" else _UNITS[int(character)] if character.isdigit() else character
        if names and names[-1] == name:
            names[-1] = f"double {name}"
        else:
            names.append(name)
    return names
