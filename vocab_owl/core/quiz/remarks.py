"""Telling talk from an answer. The wordings are in data/remarks.txt."""

import re
from functools import cache
from pathlib import Path

from vocab_owl.core.text import HAN, bare, fold, has_chinese

MAX_ANSWER_LENGTH = 60  # in letters and characters; anything longer is a text to read
MIN_PROSE_LENGTH = 20
MIN_SENTENCE_LENGTH = 5  # 塌了 and 弄坏了 are meanings, and 地铁进站了 is news

_LINK = re.compile(r"https?://|www\.|\w\.(?:com|cn|net|org)\b")
_STICKER = re.compile(r"\[\w{1,4}\]")  # WeChat's [捂脸], pasted as text
_NOISE = re.compile(r"[eh]m+|h+m+|u+[hm]+|[oa]+h+|(?:ha|he){2,9}h?|h{2,}|6+|23{2,}|([^a-z])\1{2,}")
_ENGLISH_WORD = re.compile(r"[a-z]+(?:'[a-z]+)?")
_GUESS = re.compile("^(?:我(?:觉得|认为|感觉|记得|猜|想是)|这个?单?词(?=[的是就应])|答案(?=[是就应])|是不是)")
_EXCLAMATION = re.compile(f"[{HAN}]{{3}}[吗呢啊呀啦嘛哦诶哈呗咯喽哇]$|^[太好真].{{1,4}}[了啊呀]$")
_HEDGE = re.compile("^(?:应该|大概|可能|好像|也许|估计|就|是|意思是)")


def is_remark(text: str) -> bool:
    """Whether `text` is plainly talk, a link or a paste, rather than a word or its meaning."""
    letters = bare(_STICKER.sub("", text))
    if (
        not letters
        or len(letters) > MAX_ANSWER_LENGTH
        or _LINK.search(text.lower())
        or _NOISE.fullmatch(letters)
    ):
        return True
    if len(letters) >= MIN_PROSE_LENGTH and text.endswith(tuple("。！？")):
        return True
    if gives_up(text) or asks_for_hint(text) or _is_whole("whole", text) or _is_whole("filler", text):
        return True
    said = _any_of("harmless").sub("", _GUESS.sub("", letters))
    english = f"_{'_'.join(_ENGLISH_WORD.findall(fold(text)))}_"
    if any(f"_{cue}_" in english if cue.isascii() else cue in said for cue in _sections()["inside"]):
        return True
    return said == letters and not _HEDGE.match(said) and _sounds_like_a_sentence(said)


def gives_up(text: str) -> bool:
    return _is_whole("giving_up", text)


def asks_for_hint(text: str) -> bool:
    return _is_whole("hint", text)


def _sounds_like_a_sentence(letters: str) -> bool:
    is_news = len(letters) >= MIN_SENTENCE_LENGTH and has_chinese(letters) and letters.endswith("了")
    return is_news or _EXCLAMATION.search(letters) is not None


def _is_whole(section: str, text: str) -> bool:
    """The message holds one of the section's phrases, and around it nothing but filler."""
    letters = bare(text)
    if len(letters) > MAX_ANSWER_LENGTH:
        return False
    phrases = (phrase for phrase in _bare_phrases(section) if phrase in letters)
    return any(not _any_of("filler").sub("", letters.replace(phrase, " ")).strip() for phrase in phrases)


@cache
def _bare_phrases(section: str) -> tuple[str, ...]:
    return tuple(map(bare, _sections()[section]))


@cache
def _any_of(section: str) -> re.Pattern[str]:
    return re.compile("|".join(sorted(_bare_phrases(section), key=len, reverse=True)))


@cache
def _sections() -> dict[str, list[str]]:
    text = (Path(__file__).parent / "data/remarks.txt").read_text(encoding="utf-8")
    _, *parts = re.split(r"\[(\w+)\]", re.sub("#.*", "", text))
    return {name: phrases.split() for name, phrases in zip(parts[::2], parts[1::2], strict=True)}
