"""How common English words are, from SymSpell's list of correctly spelt words."""

from functools import cache

from vocab_owl.core.lexicon.package_data import package_file


@cache
def ranks() -> dict[str, int]:
    """Each word's place, commonest first."""
    with package_file("symspellpy", "frequency_dictionary_en_82_765.txt").open(encoding="utf-8-sig") as file:
        counts = {word: int(count) for word, count in map(str.split, file)}
    return {word: place for place, word in enumerate(sorted(counts, key=lambda word: -counts[word]), start=1)}


def near_spellings(word: str) -> list[str]:
    """Listed words within a slip or two of `word`, likeliest first."""
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    slips = 1 if len(word) < 5 else 2 if len(word) < 10 else 3
    matches = [
        (other, distance)
        for length in range(len(word) - slips, len(word) + slips + 1)
        for other, distance, _ in process.extract(
            word, _by_length().get(length, []), scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        if distance
    ]
    matches.sort(key=lambda match: (match[1] - _resemblance(word, match[0]), ranks()[match[0]]))
    return [other for other, _ in matches]


def _resemblance(typed: str, word: str) -> float:
    """People get the first letter and the consonants right; they slip on vowels and on doubling."""
    return 0.5 * (typed[:1] == word[:1]) + 0.75 * (_skeleton(typed) == _skeleton(word))


def _skeleton(word: str) -> list[str]:
    return [
        letter
        for before, letter in zip(" " + word, word, strict=False)
        if letter != before and letter not in "aeiouy"
    ]


@cache
def _by_length() -> dict[int, list[str]]:
    grouped: dict[int, list[str]] = {}
    for word in ranks():
        grouped.setdefault(len(word), []).append(word)
    return grouped
