"""A meaning's text becomes senses, each with its part of speech and its examples."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from vocab_owl.core.capture.notation.examples import lift_examples, shows_use
from vocab_owl.core.capture.notation.markup import SEPARATORS
from vocab_owl.core.capture.notation.side_notes import (
    opens_note,
    split_outside_brackets,
    without_brackets,
    without_forms,
    without_side_notes,
)
from vocab_owl.core.capture.notation.word_classes import (
    PART_MARKER,
    PLAIN_PARTS,
    clean_part_of_speech,
    lower_parts,
)
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Sense

NULLS = ("N/A", "n/a", "null", "NULL", "nan", "None", "undefined")  # as programs write nothing

SENSE_LABEL = rf"【[{HAN}]{{2}}[ ]?\d{{1,2}}[ ]?】"  # 【考法 2】
_SENSE_NUMBER = re.compile(
    rf"""[①-⑳] | {SENSE_LABEL}
      | (?:^|(?<=[\s；;。])) (?: \d{{1,2}} [.、)）] (?!\d) | [(（] \d{{1,2}} [)）] )  # 2.  (2)""",
    re.VERBOSE,
)
_BARE_NUMBERS = re.compile(rf"\s*+1(?=\D*+2)(?: ?[{HAN}(（]\D*+[2-9])++ ?[{HAN}(（]\D*+")  # 1休会 2休息
_CHINESE_WORDINGS = re.compile(rf"[{HAN}][{HAN}，；、,;…]*+(?<![，；、,;])")
_ONE_SENSE = re.compile(rf"(?:({PLAIN_PARTS})\. ?)?(?!.*词)({_CHINESE_WORDINGS.pattern})")
_WORDING = re.compile(r"[^\s，；、,;]+")


def split_senses(meaning: str, part_of_speech: str = "") -> tuple[Sense, ...]:
    """A sense ends at a line break, a part of speech or a sense number; wordings stay together."""
    if sense := plain_sense(meaning, part_of_speech):
        return (sense,)
    senses: list[Sense] = []
    for line in lower_parts(without_forms(meaning)).splitlines():
        unused = ""
        is_note = senses and opens_note(line)  # whose parts of speech are those of other words
        for index, piece in enumerate([line] if is_note else split_outside_brackets(PART_MARKER, line)):
            if index % 2:
                part_of_speech = unused = "/".join(filter(None, [unused, clean_part_of_speech(piece)]))
                continue
            for text in _numbered_senses(piece):
                if text := text.strip(SEPARATORS + "/&+").lstrip("。"):
                    senses.append(Sense(text, part_of_speech))
                    unused = ""
        if unused and len(senses) == 1 and not senses[0].part_of_speech:  # 侵蚀 (v.)
            senses[0] = replace(senses[0], part_of_speech=unused)
    return tuple(senses)


def _numbered_senses(text: str) -> list[str]:
    if _BARE_NUMBERS.fullmatch(text):
        return re.split(r"\d", text)
    return split_outside_brackets(_SENSE_NUMBER, text)


def plain_sense(meaning: str, part_of_speech: str = "") -> Sense | None:
    """The one sense of a meaning such as `v. 侵蚀；腐蚀`, found without the cost of splitting."""
    found = _ONE_SENSE.fullmatch(meaning)
    return found and Sense(found[2], f"{found[1]}." if found[1] else part_of_speech)


def refined(word: str, senses: Iterable[Sense]) -> tuple[Sense, ...]:
    """The senses as they are to be learnt: examples lifted out, side notes gone, and each said once."""
    senses = tuple(sense for sense in senses if sense.text not in (word, *NULLS) or has_chinese(word))
    if len(senses) == 1 and _CHINESE_WORDINGS.fullmatch(senses[0].text):
        return senses
    senses = _with_remark_moved(lift_examples(word, senses))
    meanings = (sense.text for sense in senses if not shows_use(sense.text, word))
    if has_chinese(word) or not any(map(has_chinese, meanings)):
        return _each_once(senses)
    trimmed = chinese_where_given([replace(sense, text=without_side_notes(sense.text)) for sense in senses])
    return _each_once(_without_summary(trimmed) if has_chinese(trimmed[0].text) else senses)


def chinese_where_given(senses: Sequence[Sense]) -> tuple[Sense, ...]:
    """Beside a Chinese sense, one in English is dropped. Its examples go to its neighbour."""
    kept: list[Sense] = []
    spare: tuple[str, ...] = ()
    for sense in senses:
        if has_chinese(sense.text):
            kept.append(replace(sense, examples=spare + sense.examples) if spare else sense)
            spare = ()
        elif kept and sense.examples:
            kept[-1] = replace(kept[-1], examples=kept[-1].examples + sense.examples)
        else:
            spare += sense.examples
    return tuple(kept or senses)


def _with_remark_moved(senses: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """In `colour (美 color) n. 颜色` the bracket is no sense, but a remark on the first."""
    if len(senses) > 1 and not (without_brackets(senses[0].text).strip() or senses[0].examples):
        return replace(senses[1], text=senses[1].text + senses[0].text), *senses[2:]
    return senses


def _without_summary(senses: tuple[Sense, ...]) -> tuple[Sense, ...]:
    """A brief meaning may come before the full one: 香草, then `n. 香草；药草`."""
    if len(senses) < 2 or senses[0].part_of_speech or senses[0].examples:
        return senses
    full = {wording for sense in senses[1:] for wording in _WORDING.findall(sense.text)}
    return senses[1:] if full.issuperset(_WORDING.findall(senses[0].text)) else senses


def _each_once(senses: Iterable[Sense]) -> tuple[Sense, ...]:
    """`adj. 轻快的` and 轻快的 are one sense. `n. 研究` and `v. 研究` are two."""
    kept: list[Sense] = []
    places: dict[frozenset[str], int] = {}
    for sense in senses:
        at = places.setdefault(frozenset(_WORDING.findall(sense.text)), len(kept))
        if at == len(kept) or len({kept[at].part_of_speech, sense.part_of_speech} - {""}) > 1:
            kept.append(sense)
        else:
            part = kept[at].part_of_speech or sense.part_of_speech
            kept[at] = Sense(kept[at].text, part, tuple(dict.fromkeys(kept[at].examples + sense.examples)))
    return tuple(kept)
