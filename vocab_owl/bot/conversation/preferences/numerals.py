"""Numbers written in Chinese."""

import re

from vocab_owl.core.text import chinese_number, fold, simplified

_NUMERALS = re.compile(
    "(?:([一二两三四五六七八九])百零?)?([一二三四五六七八九]?十[一二三四五六七八九]?|[一二两三四五六七八九])?"
)


def in_digits(text: str) -> str:
    """With Chinese numerals below a thousand as digits."""

    def digits(match: re.Match[str]) -> str:
        hundreds, rest = (chinese_number(part or "") for part in match.groups())
        spoken_tens = hundreds and rest < 10 and "零" not in match[0]  # 一百五
        return str(100 * hundreds + rest * (10 if spoken_tens else 1)) if match[0] else ""

    return _NUMERALS.sub(digits, simplified(fold(text))).replace("零", "0")
