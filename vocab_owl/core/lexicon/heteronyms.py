"""Spellings whose sound depends on the part of speech or the meaning: a REcord, to reCORD."""

import re

_BY_MEANING = re.compile("bass|bow|buffet|invalid|lead|live|minute|row|sewer|sow|tear|wind|wound")
_BY_PART_OF_SPEECH = re.compile(
    # a stress that moves between a prefix and its root
    "(?:a[bdflnt]|co[lmnr]|d[ei]|e[sx]|i[mn]|mis|o(?:b|ff|ut|ver)|p(?:er|re|ro)|re|su[brs]|trans|under|up).{3,}"
    "|.{3,}(?:ate|ment)"  # an ending that is weak in the noun and the adjective
    "|.*use|close|mouth"  # a last consonant that is voiced in the verb
    "|aged|blessed|crooked|dogged|learned|entrance|frequent|intern|inter(?:change|cept)"
)


def varies_by_meaning(key: str) -> bool:
    return _BY_MEANING.fullmatch(key) is not None


def may_vary(key: str) -> bool:
    """True too often rather than too seldom: no phonetic is better than a wrong one."""
    return varies_by_meaning(key) or _BY_PART_OF_SPEECH.fullmatch(key) is not None
