"""What a picture has lost before it is read: the ends of its lines, or the strokes of its characters."""

import re
from dataclasses import replace
from math import inf
from statistics import fmean, median

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.score import translations
from vocab_owl.core.draft import Candidate, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, has_chinese

SEND_AS_FILE = "当照片发会被压缩，请用「文件」方式发原图，或者分几张截图"
CUT_OFF = "释义被图片边缘切掉了"
COMPLETED = f"{CUT_OFF}，照词典补全了"

# In pixels. A third of the meanings are misread at 7.5, and one in fifteen at 10.
MIN_TYPE_SIZE, SAFE_TYPE_SIZE = 8, 10.5
MIN_CONFIDENCE = 0.9
MIN_LINES = 5

_LAST_WORDING = re.compile(f"[{HAN}]+$")


def notes_on_size(boxes: list[Box]) -> list[str]:
    """Refuses text that is too small to read, and warns of text that nearly is."""
    chinese = [box for box in boxes if has_chinese(box.text)]
    groups = [group for group in (boxes, chinese) if len(group) >= MIN_LINES]
    size = min((median(box.type_size(0, len(box.text)) for box in group) for group in groups), default=inf)
    if size >= SAFE_TYPE_SIZE:
        return []
    if size < MIN_TYPE_SIZE or median(fmean(box.scores) for box in boxes) < MIN_CONFIDENCE:
        raise UnreadableError(f"字太小，认不准。{SEND_AS_FILE}。")
    return [f"字偏小，可能有认错的。{SEND_AS_FILE}"]


def mend_cut_meanings(candidates: list[Candidate], boxes: list[Box], lexicon: Lexicon) -> None:
    """A meaning that runs into the picture's edge is doubted, unless it ends in a whole wording."""
    endings = {
        found[0] for box in boxes if box.is_at_edge and (found := _LAST_WORDING.search(box.text.strip()))
    }
    for candidate in candidates:
        entry = candidate.entry
        last = _LAST_WORDING.search(entry.meaning)
        if not last or last[0] not in endings:
            continue
        given = re.split(r"\W+", entry.meaning[: last.start()])
        known = [each for each in translations(entry.word, lexicon) if each not in given]
        whole = _usual_wording(last[0], known)
        if whole == last[0]:
            continue
        candidate.doubt = COMPLETED if whole else CUT_OFF
        if whole:
            *others, sense = entry.definitions
            mended = replace(sense, text=sense.text.removesuffix(last[0]) + whole)
            candidate.entry = replace(entry, definitions=(*others, mended))


def _usual_wording(seen: str, known: list[str]) -> str:
    """The first that opens with what was seen. What is left of its last character may have been misread."""
    starts = filter(None, (seen, seen[:-1]))
    long_enough = [each for each in known if len(each) >= len(seen)]
    return next((each for start in starts for each in long_enough if each.startswith(start)), "")
