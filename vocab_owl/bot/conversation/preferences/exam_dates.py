"""Reading an exam date as people say it: 5.15, 「两个月后」, 「我下周六考雅思」."""

import re
from calendar import monthrange
from datetime import date, timedelta

from vocab_owl.bot.conversation.preferences.numerals import in_digits
from vocab_owl.core.text import bare

_MAX_SENTENCE_LENGTH = 40
_MAX_YEARS_AHEAD = 5
_DAYS_IN = {"天": 1, "周": 7, "星期": 7, "礼拜": 7, "月": 30, "年": 365}
_NAMED_DAYS = {"今天": 0, "明天": 1, "后天": 2, "大后天": 3}
_PARTS_OF_MONTH = {"初": 1, "中": 15, "底": 25, "末": 25}  # on the early side, to be ready in time
_WHEN = re.compile(
    r"""(?<![\d.])(?:
      (?:(?P<year>\d{4})[-/.年]|(?P<next_year>明年)|今年)?
      (?P<month>\d{1,2})[-/.月]
      (?:(?P<day>\d{1,2})(?!\d)(?![个天周])[日号]?|份?(?P<part>[初中底末])旬?)  # 5.15, 明年6月初
    | (?:(?P<next_month>下个?月)|这个?月|本月)?(?P<day_only>\d{1,2})[日号]        # 下个月10号
    | (?P<weeks>下{0,2})[这本]?个?(?:周|星期|礼拜)(?P<weekday>[1-6日天])          # 下周六
    | (?P<count>\d{1,4}|半)个?(?P<half>半)?(?P<unit>天|周|星期|礼拜|(?<=[个半])月|年)  # 70天, 1个半月后
      (?P<later>[以之]?后)?
    | (?P<named>今天|明天|大?后天)
    )""",
    re.VERBOSE,
)
_PADDING = re.compile(
    "考试|雅思|ielts|日期|时间|准备|打算|计划|参加|报名|推迟|提前|距离|大概|大约|左右|差不多|那天"
    "|[我们的在是要就去将报定改设到成为离还只有剩再过约考了啦啊呀吧哦]"
)
_BAND = re.compile(r"[4-8]\.5")
_WANTED_BAND = re.compile(  # 想考7, 目标6.5分
    r"(?:目标(?:分数)?是?|(?:[想要冲]|希望|争取|需要)能?[考拿]?到?|考到?)"
    r"(?P<band>[4-8](?:[.点][05])?|9(?:\.0)?)分?(?![\d./点个天周星月日号考-])"
)
_ABOUT_THE_EXAM = re.compile("考试|雅思|ielts|考[了啦]?$")


def read(text: str, today: date) -> date | None:
    """The coming date that `text` names, with or without words about the exam around it."""
    when, _ = _split(text)
    try:
        found = when and _date_of(when, today)
    except ValueError:  # 2月30日
        return None
    return found if found and today <= found and found.year <= today.year + _MAX_YEARS_AHEAD else None


def is_statement(text: str) -> bool:
    """A sentence that gives the exam's date and says nothing else, but for the band that is wanted."""
    when, rest = _split(text)
    return bool(when and (_ABOUT_THE_EXAM.search(rest) or wanted_band(text)))


def wanted_band(text: str) -> float | None:
    found = _WANTED_BAND.search(_squeezed(text))
    return float(found["band"].replace("点", ".")) if found else None


def is_bare_date(text: str) -> bool:
    """A date that can hardly be anything else. 6.5 is a band, and 1-3 a range."""
    when, rest = _split(text)
    if when is None or rest or _BAND.fullmatch(when[0]):
        return False
    return bool(when["later"] or when["year"] or (when["month"] and "-" not in when[0]))


def _split(text: str) -> tuple[re.Match[str] | None, str]:
    """The date in a text that holds only padding besides, and that padding."""
    said = _WANTED_BAND.sub("", _squeezed(text))
    when = _WHEN.search(said)
    rest = bare(said[: when.start()] + said[when.end() :]) if when else ""
    return (None, "") if _PADDING.sub("", rest) else (when, rest)


def _squeezed(text: str) -> str:
    return "".join(in_digits(text).split()) if len(text) <= _MAX_SENTENCE_LENGTH else ""


def _date_of(when: re.Match[str], today: date) -> date:
    if when["month"]:
        month, day = int(when["month"]), int(when["day"] or _PARTS_OF_MONTH[when["part"]])
        next_year = bool(when["next_year"]) or (month, day) < (today.month, today.day)
        return date(int(when["year"] or today.year + next_year), month, day)
    if when["day_only"]:
        day = int(when["day_only"])
        return _months_on(today, bool(when["next_month"]) or day < today.day).replace(day=day)
    if when["weekday"]:
        ahead = min("123456日天".index(when["weekday"]), 6) - today.weekday()
        return today + timedelta(ahead + 7 * len(when["weeks"]) if when["weeks"] else ahead % 7)
    if when["named"]:
        return today + timedelta(_NAMED_DAYS[when["named"]])
    whole = 0 if when["count"] == "半" else int(when["count"])
    half = _DAYS_IN[when["unit"]] // 2 if when["half"] or when["count"] == "半" else 0
    if months := {"月": 1, "年": 12}.get(when["unit"]):
        return _months_on(today, whole * months) + timedelta(half)
    return today + timedelta(whole * _DAYS_IN[when["unit"]] + half)


def _months_on(day: date, months: int) -> date:
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))
