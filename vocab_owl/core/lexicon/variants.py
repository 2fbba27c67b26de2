"""British and American spellings of one word.

Only -ise/-ize is a free rule. The other differences hold for closed sets of words: as rules they
would turn four into for and filled into filed.
"""

import re
from functools import cache, lru_cache

_OUR = (
    "arbo ardo armo behavio cando clamo colo demeano endeavo favo fervo flavo harbo hono humo labo "
    "misdemeano neighbo odo parlo ranco rigo rumo savio savo splendo succo tumo valo vapo vigo"
)
_RE = "calib cent fib lit lust meag met mit sab scept somb spect theat"
_DOUBLED_L = (
    "cancel channel chisel counsel dial duel equal fuel funnel initial jewel label level marshal marvel "
    "model panel pedal pencil quarrel revel rival shovel signal spiral total travel tunnel unravel"
)
_WHOLE_WORDS = (
    "ageing:aging aluminium:aluminum aeroplane:airplane artefact:artifact cosy:cozy "
    "jewellery:jewelry judgement:judgment acknowledgement:acknowledgment moustache:mustache "
    "pyjamas:pajamas speciality:specialty woollen:woolen sizeable:sizable likeable:likable "
    "liveable:livable adviser:advisor doughnut:donut omelette:omelet yoghurt:yogurt chilli:chili "
    "skilful:skillful skilfully:skillfully wilful:willful wilfully:willfully instalment:installment "
    "enrol:enroll enrolment:enrollment fulfil:fulfill fulfilment:fulfillment instil:instill "
    "distil:distill enthral:enthrall appal:appall tranquillity:tranquility defence:defense "
    "defenceless:defenseless offence:offense pretence:pretense licence:license catalogue:catalog "
    "catalogued:cataloged cataloguing:cataloging dialogue:dialog analogue:analog programme:program "
    "manoeuvre:maneuver manoeuvred:maneuvered manoeuvring:maneuvering enquire:inquire enquired:inquired "
    "enquiring:inquiring enquiry:inquiry enquiries:inquiries practised:practiced practising:practicing "
    "learnt:learned spelt:spelled burnt:burned dreamt:dreamed spoilt:spoiled maths:math mum:mom "
    "towards:toward afterwards:afterward focussed:focused focussing:focusing carburettor:carburetor "
    "faeces:feces faecal:fecal foetus:fetus foetal:fetal grey:gray greyish:grayish "
    "ochre:ocher aetiology:etiology titbit:tidbit"
)
# The American form is also another word, so it does not lead back: nobody cheques a fact.
_ONE_WAY = "cheque:check tyre:tire storey:story storeys:stories draught:draft kerb:curb practise:practice"
_BEGINNINGS = (
    "anaemi:anemi anaesth:anesth aesthet:esthet archaeol:archeol diarrhoe:diarrhe "
    "encyclopaed:encycloped gynaec:gynec haemo:hemo leukaem:leukem mediaev:mediev "
    "oesoph:esoph oestrog:estrog orthopaed:orthoped paediat:pediat palaeo:paleo sceptic:skeptic "
    "sulph:sulf plough:plow smould:smold cooperat:co-operat "
    "coordinat:co-ordinat"
)
_PREFIX = "(?:un|dis|mis|re|non|multi(?=c)|over|under|water|kilo|centi|milli|nano|epi|amphi)?"
_OUR_ENDING = "s?|ed|ings?|ful|fully|less|able|ably|ites?|itism|ers?|al|ally|hoods?|ly|y|ism"
_IZE = re.compile(r"([a-z]{2,}[^aeiou]i|[a-z]+[aor]ly)([sz])(e[sd]?|ing|ers?|able|ation(?:s|al|ally)?)")
# Before these, -ise or -ize belongs to the stem and has one spelling: advertise, exercise, capsize.
_FIXED_STEM = re.compile(
    r".*(?:adverti|(?<!ti)vi|(?<!i)(?<!ra)ci|promi|premi|surmi|^demi|pri|(?:sun|moon)ri|despi|chasti"
    r"|franchi|merchandi|experti|treati|paradi|practi|^morti|wi|(?<!empha)(?<!the)(?<!fanta)si|^ceri|^vali"
    r"|^chemi|^beli|^deni)"
)


@lru_cache(maxsize=4096)
def other_spellings(word: str) -> tuple[str, ...]:
    """The other national spellings of a folded word or phrase."""
    parts = re.split("([ -])", word)
    swapped = "".join(_swap(part) or part for part in parts) if len(parts) > 1 else word
    return tuple({other: None for other in (_swap(word), swapped) if other and other != word})


def _swap(word: str) -> str | None:
    if word in _pairs():
        return _pairs()[word]
    for pattern, replacement in _rules():
        if match := pattern.fullmatch(word):
            return match.expand(replacement)
    if (match := _IZE.fullmatch(word)) and not _FIXED_STEM.fullmatch(match[1]):
        return match[1] + ("z" if match[2] == "s" else "s") + match[3]
    return None


@cache
def _pairs() -> dict[str, str]:
    both_ways = _read_pairs(_WHOLE_WORDS)
    pairs = both_ways + [(american, british) for british, american in both_ways] + _read_pairs(_ONE_WAY)
    plurals = {one + "s": other + "s" for one, other in pairs if "y" not in (one[-1], other[-1])}
    return plurals | dict(pairs)


@cache
def _rules() -> list[tuple[re.Pattern[str], str]]:
    endings = [
        (_OUR, "ur", "r", _OUR_ENDING),
        ("mo", "ul", "l", "[dt](?:s?|ed|ing|y)"),
        (_RE, "re", "er", "s?|piece|glass|ly"),
        (_RE, "r", "er", "ed|ing"),
        (_DOUBLED_L, "l", "", "ed|ing|ers?|ors?|ous|ously"),
    ]
    rules = [
        (re.compile(f"({_PREFIX}(?:{'|'.join(stems.split())})){old}({ending})"), rf"\1{new}\2")
        for stems, british, american, ending in endings
        for old, new in ((british, american), (american, british))
    ]
    for british, american in _read_pairs(_BEGINNINGS):
        rules += [
            (re.compile(f"{old}([a-z]*)"), rf"{new}\1")
            for old, new in ((british, american), (american, british))
        ]
    return rules


def _read_pairs(text: str) -> list[tuple[str, str]]:
    return [(british, american) for british, _, american in (pair.partition(":") for pair in text.split())]
