"""The forms that an English word takes in a sentence."""

import re
from functools import cache

from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.text import fold, has_chinese

_IRREGULAR = """
arise arose arisen, awake awoke awoken, be am is are was were been being, bear bore borne born, beat beaten,
become became, begin began begun, bend bent, bind bound, bite bit bitten, bleed bled, blow blew blown,
break broke broken, breed bred, bring brought, build built, buy bought, catch caught, choose chose chosen,
cling clung, come came, creep crept, deal dealt, dig dug, do did done, draw drew drawn, drink drank drunk,
drive drove driven, dwell dwelt, eat ate eaten, fall fell fallen, feed fed, feel felt, fight fought,
find found, flee fled, fly flew flown, forbid forbade forbidden, forget forgot forgotten,
forsake forsook forsaken, freeze froze frozen, get got gotten, give gave given, go went gone, grind ground,
grow grew grown, hang hung, have has had, hear heard, hide hid hidden, hold held, keep kept, know knew known,
lay laid, lead led, leap leapt, leave left, lend lent, lie lay lain, light lit, lose lost, make made,
mean meant, meet met, pay paid, prove proven, ride rode ridden, ring rang rung, rise rose risen, run ran,
say said, see saw seen, seek sought, sell sold, send sent, shake shook shaken, shine shone, shoot shot,
show shown, shrink shrank shrunk, sing sang sung, sink sank sunk, sit sat, sleep slept, slide slid, sow sown,
speak spoke spoken, speed sped, spend spent, spin spun, spring sprang sprung, stand stood, steal stole stolen,
stick stuck, sting stung, strike struck, strive strove striven, swear swore sworn, sweep swept, swell swollen,
swim swam swum, swing swung, take took taken, teach taught, tear tore torn, tell told, think thought,
throw threw thrown, wake woke woken, wear wore worn, weave wove woven, weep wept, win won, wind wound,
write wrote written, child children, man men, woman women, foot feet, tooth teeth, mouse mice, goose geese,
person people, good better best, bad worse worst
"""
_PREFIX = re.compile("^(?:under|over|with|fore|out|mis|for|up|re|un)(?=..)")
_ENDINGS = (
    ("(?<=[^aeiou])y", ("ies", "ied", "ier", "iest")),
    ("e", ("ed", "ing", "er", "est")),
    ("ie", ("ying",)),
    ("(?<=[aeilor])fe?", ("ves",)),
    ("ic", ("icked", "icking")),
    ("(?<=..[sx])is", ("es",)),
    ("(?<=....)(?:um|(?<=[ni])on)", ("a",)),
    ("(?<=...)us", ("i",)),
    ("(?<=...)[ei]x", ("ices",)),
    ("(?<=...)a", ("ae",)),
    ("(?<=[sxzho])", ("es",)),
    ("(?<!e)", ("ed", "ing", "er", "est")),
    ("(?<!s)", ("s",)),
    ("(?<=[eoyg]e)", ("ing",)),
)
_DERIVED_ENDINGS = (
    ":ly :ness :ment :ion :ation :al :ity :ance :ous :ing :ed e:ion e:ation e:al e:ity e:ance e:ing e:ed "
    "e:y nt:nce nt:ncy ble:bility ous:ity ive:ion y:ily y:iness y:ic y:ical y:ication ic:ical de:sion"
)
_SHORT_SYLLABLE = re.compile("(?:[^aeiou]|qu)[aeiou][bdglmnprstvz]$")
_TRIMMED = re.compile(r"\S(?:.*\S)?", re.DOTALL)
_PLACEHOLDER = re.compile(r"(?:sb|sth|somebody|someone|something|one's|sb's|oneself)\.?|\.\.\.")
_FILLER = r"(\S{1,40}+(?:\s\S{1,40}+){0,2}?)"  # one to three whole words
_MAX_PLACEHOLDERS = 3  # each triples the ways in which a sentence has to be tried


def find_word(word: str, sentence: str) -> re.Match[str] | None:
    """The word in the sentence: as written if it is there, otherwise inflected or in its other spelling."""
    key = fold(word)
    if not key:
        return None
    if has_chinese(key):
        return re.search(re.escape(word.strip()), sentence)
    inflected = (_inflected_pattern(spelling) for spelling in (key, *other_spellings(key)))
    return _search(re.escape(key), sentence) or _search("|".join(inflected), sentence)


def own_spans(match: re.Match[str]) -> list[tuple[int, int]]:
    """Where a found phrase's own words lie, around whatever stands for its sb and sth."""
    fillers = [edge for span in map(match.span, range(1, match.re.groups + 1)) for edge in span if edge >= 0]
    edges = [match.start(), *fillers, match.end()]
    pieces = (_TRIMMED.search(match.string, *span) for span in zip(edges[::2], edges[1::2], strict=True))
    return [piece.span() for piece in pieces if piece]


def inflections(word: str) -> set[str]:
    """Every form that a folded word could take, itself included. Not all of them exist."""
    forms = {word}
    for pattern, endings in _ending_rules():
        if match := pattern.search(word):
            forms.update(word[: match.start()] + ending for ending in endings)
    if _SHORT_SYLLABLE.search(word):
        if len(re.findall("[aeiouy]+", word)) == 1:  # hoped is not a form of hop
            forms -= {word + ending for ending in ("ed", "ing", "er", "est")}
        forms.update(word + word[-1] + ending for ending in ("ed", "ing", "er", "est"))
    stem = word if word in _irregular() else _PREFIX.sub("", word)
    forms.update(word.removesuffix(stem) + form for form in _irregular().get(stem, ()))
    return forms


def derivations(word: str) -> set[str]:
    """The same idea in another part of speech: resilient, resilience. Not all of them exist."""
    return {
        word.removesuffix(old) + new
        for one, other in (pair.split(":") for pair in _DERIVED_ENDINGS.split())
        for old, new in ((one, other), (other, one))
        if word.endswith(old) and len(word) - len(old) >= 4
    }


def _inflected_pattern(phrase: str) -> str:
    parts = re.split("[ -]+", phrase.strip("-") or phrase)
    placeholders = [place for place, part in enumerate(parts) if _PLACEHOLDER.fullmatch(part)]
    return r"[\s-]{1,9}+".join(
        _FILLER
        if place in placeholders[:_MAX_PLACEHOLDERS]
        else f"(?:{'|'.join(map(re.escape, sorted(inflections(part))))})"
        for place, part in enumerate(parts)
    )


def _search(pattern: str, sentence: str) -> re.Match[str] | None:
    letter = "[A-Za-zÀ-ÖØ-öø-ÿ]"
    pattern = pattern.replace("'", "['’]")
    return re.search(f"(?<!{letter})(?:{pattern})(?!{letter})", sentence, re.IGNORECASE)


@cache
def _ending_rules() -> list[tuple[re.Pattern[str], tuple[str, ...]]]:
    return [(re.compile(f"{old}$"), endings) for old, endings in _ENDINGS]


@cache
def _irregular() -> dict[str, list[str]]:
    return {base: forms for base, *forms in map(str.split, _IRREGULAR.split(","))}
