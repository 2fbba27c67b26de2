"""A dictionary's IPA, rewritten in the eSpeak notation that the voice was trained on."""

import re

MAX_IPA_LENGTH = 60

_VOWELS = "æɑɒʌeɛəɜɪiɔʊua"
_CONSONANTS = "pbtdkɡfvθðszʃʒhmnŋlrwj"

# Today's British notation only. In the older one (ˈbenifit, ˈdeitə) the same letters are other sounds.
_MODERN = re.compile(
    rf"(?:[ˈˌ {_CONSONANTS}]|[iɑɔuɜ]ː|[aɔ]ɪ|aʊ|[æɒʌeəɪʊ](?![iu])"
    rf"|i(?=[ˈˌ {_VOWELS}]|[zd]?$)|(?<=[jʃʒ])u|u(?=[ˈˌ{_VOWELS}]))+"
)
_REWRITES = (
    # A syllabic consonant gets its vowel: ˈfʌŋkʃn, ˈliːɡl.
    (rf"(?<=[pbtdkɡfvθðszʃʒ])(?=[lnm](?![{_VOWELS}j]))|(?<=[mn])(?=l(?![{_VOWELS}j]))", "ə"),
    (r"(?<=[ʃʒ])(?=n)", "ə"),
    # A word of one syllable is stressed, though dictionaries leave the mark out.
    (r"^(?=[^ˈ]*$)", "ˈ"),
    # The stress mark stands before the vowel, not before the syllable.
    (rf"([ˈˌ])([{_CONSONANTS}]+)", r"\2\1"),
    (r"(?:^|(?<= ))ə(?=\S)(?!ʊ)", "ɐ"),
    (r"e(?![ɪə])", "ɛ"),
    (r"(?<![eaɔ])ɪə", "iə"),
    (rf"i(?=[ˈˌ{_VOWELS}])(?!ə)", "ɪ"),
    (rf"u(?=[ˈˌ{_VOWELS}])", "uː"),
    (r"u(?!ː)", "ʊ"),
    ("æ", "a"),
    ("r", "ɹ"),
)


def from_ipa(ipa: str) -> str | None:
    """None unless `ipa` is one pronunciation in the notation of today's British dictionaries."""
    if len(ipa) > MAX_IPA_LENGTH or not _MODERN.fullmatch(ipa) or set(ipa).isdisjoint(_VOWELS):
        return None
    for pattern, replacement in _REWRITES:
        ipa = re.sub(pattern, replacement, ipa)
    return ipa
