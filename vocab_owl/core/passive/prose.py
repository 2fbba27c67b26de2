"""Telling a text's prose from its code, links and names."""

import re

from vocab_owl.core.text import HAN

# Stands in for each protected character, so that positions stay those of the original.
HIDDEN = "\ufffc"

_FENCE = re.compile(r"[\s>\ufeff]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})")
_INDENTED = re.compile(r"^(?: {4}| {0,3}\t).*", re.MULTILINE)
_UNBROKEN = r"[^\s，。；：！？、（）「」“”<>\"]"
_CODE_AND_LINKS = re.compile(
    "|".join(
        (
            r"(?<!`)(?P<ticks>`{1,3})(?!`)[^\n]+?(?<!`)(?P=ticks)(?!`)",
            r"(?s:<(?P<tag>code|pre)\b.{0,4000}?</(?P=tag)>)",
            r"</?[A-Za-z][^<>\n]{0,500}>",
            r"\[[^\[\]\n]{0,200}\]\([^()\n]{0,500}\)",
            rf"(?:[A-Za-z]{{2,10}}://|www\.){_UNBROKEN}+",
        )
    )
)
_STRETCH = re.compile(f"{_UNBROKEN}+")
# An e-mail address, a domain, a file name, a path or an identifier, which may all hold Chinese.
_ADDRESS = re.compile(r"\w\.[A-Za-z]{2}|\w@|^[~.]{0,2}/\w|[A-Za-z]/\w+/|\\\w|[^\W_]_[^\W_]|\w=\w")
_HANDLES = re.compile(r"#[^#\s，。]{1,30}#|[#@]\w+")
# A short quotation is mostly a name or a term, not speech.
_TITLES = re.compile(
    rf"《[^《》]{{0,100}}》|〈[^〈〉]{{0,100}}〉|【[^【】]{{0,12}}】|[“「『\"‘][{HAN}]{{1,8}}[”」』\"’]"
)


def without_code_and_links(text: str) -> str:
    """`text` at its own length, with fenced and inline code, links and addresses hidden."""
    prose = _CODE_AND_LINKS.sub(_hide, _without_fenced_code(text))
    return _HANDLES.sub(_hide, _STRETCH.sub(_hide_address, prose))


def without_indented_code(text: str) -> str:
    return _INDENTED.sub(_hide, text)


def without_titles(text: str) -> str:
    return _TITLES.sub(_hide, text)


def _without_fenced_code(text: str) -> str:
    lines = []
    fence = ""
    for line in text.split("\n"):
        marker = _FENCE.match(line)
        lines.append(HIDDEN * len(line) if fence or marker else line)
        if marker and not fence:
            fence = marker[1]
        elif marker and marker[1].startswith(fence) and not line[marker.end() :].strip():
            fence = ""
    return "\n".join(lines)


def _hide(match: re.Match[str]) -> str:
    return re.sub(".", HIDDEN, match[0])


def _hide_address(stretch: re.Match[str]) -> str:
    return _hide(stretch) if _ADDRESS.search(stretch[0]) else stretch[0]
