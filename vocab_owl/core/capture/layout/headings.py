"""Which of a list's headings is its title, and which name its units."""

import re
from collections import Counter
from dataclasses import dataclass

from vocab_owl.core.capture.notation.markup import ORNAMENTS
from vocab_owl.core.draft import MAX_TITLE, Candidate

_MIN_USUAL_UNIT = 3  # words; headings that come oftener are the meanings or the roots of a few

_DECORATION = re.compile(rf"^[\s#=*~>/【\[{ORNAMENTS}-]++|(?<![\s#=*~:：】\]-])[\s#=*~:：】\]-]++$|[【】]")
_NO_NAME = re.compile(
    r"""[，。！？!?@] | https?: | www\. | 公众号    # talk, or a link
      | [:：]. | _{3} | ^\W*+(?:共|合计|总计)       # a form, or a sum
      | ^[\W\d]*+\w?$ | ^(?:sheet|工作表|表)[ ]?\d*$  # a rule, a letter, Sheet1""",
    re.VERBOSE | re.IGNORECASE,
)
_NAMES_A_LIST = re.compile("[生单错]词|词[汇表本组]|vocab|words", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Heading:
    text: str
    words_above: int


def name_in(heading: str) -> str:
    """A heading without its marks, or nothing if it cannot name a set of words."""
    name = " ".join(_DECORATION.sub(" ", heading[: 2 * MAX_TITLE]).split())
    return "" if len(name) > MAX_TITLE or _NO_NAME.search(name) else name


def name_units(headings: list[Heading], candidates: list[Candidate]) -> str:
    """Gives each candidate the unit that it stands in, and returns the title of the whole list."""
    named = [Heading(name, each.words_above) for each in headings if (name := name_in(each.text))]
    named = [each for each in named if each.words_above < len(candidates)]
    uses = Counter(each.text for each in named)
    # 「生词」 under every unit names none. Of headings that stand together, the last is the unit's.
    units = {each.words_above: each.text for each in named if uses[each.text] == 1}
    is_divided = 1 < len(units) <= len(candidates) / _MIN_USUAL_UNIT
    unit = ""
    for place, candidate in enumerate(candidates if is_divided else ()):
        unit = units.get(place, unit)
        candidate.unit = candidate.unit or unit
    title = next((each.text for each in named if each.words_above == 0), "")
    names_first_part = len(units) > 1 and title == units.get(0) and not _NAMES_A_LIST.search(title)
    return "" if names_first_part else title
