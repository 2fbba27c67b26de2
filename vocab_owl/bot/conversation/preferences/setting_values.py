"""Reading the values that a learner types for a setting. Each gives None for what it cannot read."""

import re
from datetime import time
from functools import cache
from zoneinfo import available_timezones

from vocab_owl.bot.conversation.preferences.numerals import in_digits
from vocab_owl.core.text import bare, fold

_MAINLAND = (
    "中国 国内 beijing 上海 广州 深圳 天津 重庆 成都 杭州 南京 武汉 西安 苏州 长沙 郑州 青岛 厦门 沈阳"
)
CITIES = {
    "北京": "Asia/Shanghai",
    "伦敦": "Europe/London",
    "悉尼": "Australia/Sydney",
    "纽约": "America/New_York",
    "多伦多": "America/Toronto",
    "温哥华": "America/Vancouver",
    "奥克兰": "Pacific/Auckland",
    "新加坡": "Asia/Singapore",
    **dict.fromkeys(_MAINLAND.split(), "Asia/Shanghai"),
    "澳门": "Asia/Macau",
    "香港": "Asia/Hong_Kong",
    "台北": "Asia/Taipei",
    "东京": "Asia/Tokyo",
    "英国": "Europe/London",
    "墨尔本": "Australia/Melbourne",
    "洛杉矶": "America/Los_Angeles",
    "柏林": "Europe/Berlin",
}
_TIME = re.compile(
    r"(凌晨|早上|早晨|上午|中午|下午|傍晚|晚上)?\s*(\d{1,2})(?:[:.点时]\s*(?:(\d{1,2})分?|(半))?|(\d\d))?\s*(am|pm)?"
)
_OFFSET = re.compile(r"(?:utc|gmt)\s*([+-])0?(\d{1,2})(?::00)?")


def is_off(text: str) -> bool:
    return bare(text) in ("off", "关", "关闭", "关掉", "不推送", "不要", "没有", "清除", "取消")


def clock_time(text: str) -> time | None:
    match = _TIME.fullmatch(in_digits(text))
    if match is None:
        return None
    hour, minute = int(match[2]), 30 if match[4] else int(match[3] or match[5] or 0)
    after_noon = match[1] in ("下午", "傍晚", "晚上") or (match[1] == "中午" and hour < 4) or match[6] == "pm"
    if hour < 12 and after_noon:
        hour += 12
    elif hour == 12 and (match[1] in ("晚上", "凌晨") or match[6] == "am"):
        hour = 0
    return time(hour, minute) if hour < 24 and minute < 60 else None


def zone_name(text: str) -> str | None:
    text = in_digits(text).removesuffix("时间")
    text = re.sub(r"^([东西])(\d+)区$", lambda zone: f"utc{'+' if zone[1] == '东' else '-'}{zone[2]}", text)
    if offset := _OFFSET.fullmatch(text):
        text = f"etc/gmt{'-' if offset[1] == '+' else '+'}{offset[2]}"  # these zones' signs are reversed
    return CITIES.get(text) or _zones().get(text.replace(" ", "_"))


def number(text: str, allowed: range) -> int | None:
    match = re.fullmatch(r"(?:[背学]|[改调设][成到为]?)?\s*(\d{1,5})\s*个?(?:[新单]?词)?", in_digits(text))
    return int(match[1]) if match and int(match[1]) in allowed else None


def band(text: str) -> float | None:
    match = re.fullmatch(r"(?:目标\s*)?([4-8](?:\.[05])?|9(?:\.0)?)\s*分?", fold(text))
    return float(match[1]) if match else None


@cache
def _zones() -> dict[str, str]:
    names = sorted(available_timezones())
    return {name.rpartition("/")[2].lower(): name for name in names} | {name.lower(): name for name in names}
