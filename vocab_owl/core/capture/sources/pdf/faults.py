"""Notices a text layer that does not say what the page shows, and mends what it can.

A faulty font gives each glyph a wrong character, but always the same one. So OCR reads each glyph once from
the rendered page, which costs a whole book about as much as reading five of its pages.
"""

import re
import unicodedata
from collections import Counter
from functools import cache
from itertools import pairwise
from typing import Any

from PIL import Image

from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.pages.german import is_german_word
from vocab_owl.core.capture.sources.pdf.text_layer import Glyph, is_radical, upright
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import HAN, has_chinese

MAX_ODD = 0.005  # of a sound font's Chinese; 的 alone, written 癿, is several times that
MAX_GLYPHS = 6000  # more than a dictionary uses
SURE = 0.9  # the confidence at which OCR overrules a character that could be right
RENDER_SIDE = 2600  # pixels
STRIP_HEIGHT, STRIP_GLYPHS = 48, 20
ASCENT, DESCENT = 1.0, 0.25  # around the baseline, in units of the font's size

SAMPLE = 40  # the words of a page that are looked up
MIN_KNOWN = 0.6  # of its English words
MIN_PAIRED = 0.05  # of its neighbouring Chinese characters make a word; by chance, about 1 in 100 do
MAX_ODD_LEFT = 0.1

Shape = tuple[bytes, str]  # a font, and the character that the file gives for one of its glyphs

_PHONETIC = re.compile(r"[\[/][^\[\]/]{1,40}[\]/]")
_ENGLISH = re.compile(r"(?<!\S)[A-Za-z]{4,}(?![^\s,.;])")
_CHINESE_PAIR = re.compile(f"(?=([{HAN}]{{2}}))")


def mend_glyphs(document: Any, pages: dict[int, list[Glyph]]) -> bool:
    """Gives the glyphs of faulty fonts the characters that they show. False if no font is faulty."""
    shapes = Counter(
        (glyph.font, glyph.text) for glyphs in pages.values() for glyph in glyphs if _may_be_chinese(glyph)
    )
    unread = _of_faulty_fonts(shapes)
    if not unread or len(unread) > MAX_GLYPHS:
        return False
    cuttings: dict[Shape, Image.Image] = {}
    for number, glyphs in pages.items():
        new = {shape: g for g in glyphs if (shape := (g.font, g.text)) in unread and shape not in cuttings}
        if new:
            cuttings |= zip(new, _cut_out(document[number - 1], list(new.values())), strict=True)
    shown = _read(cuttings)
    # Beside other neighbours, a glyph that was passed over is usually read.
    shown |= _read({shape: cutting for shape, cutting in cuttings.items() if shape not in shown})
    for glyphs in pages.values():
        for glyph in glyphs:
            glyph.text = shown.get((glyph.font, glyph.text), glyph.text)
    return True


def is_garbled(boxes: list[Box], lexicon: Lexicon) -> bool:
    """Whether a page's text is no language: odd signs, or letters and characters that make no words."""
    text = _PHONETIC.sub(" ", " ".join(box.text for box in boxes))
    if sum(map(_is_odd, text)) > MAX_ODD_LEFT * len(text):
        return True
    pairs = _sample(_CHINESE_PAIR.findall(text))
    if len(pairs) == SAMPLE and sum(bool(lexicon.cedict.english_for(p)) for p in pairs) < MIN_PAIRED * SAMPLE:
        return True
    words = _sample(_ENGLISH.findall(text))
    unknown = [word for word in words if not lexicon.rank(word)]
    most = (1 - MIN_KNOWN) * len(words)
    return len(unknown) > max(most, 3) and sum(not _is_rare_word(word, lexicon) for word in unknown) > most


def _is_rare_word(word: str, lexicon: Lexicon) -> bool:
    return lexicon.is_word(word) or is_german_word(word)


def _sample(items: list[str]) -> list[str]:
    return items[:: max(1, len(items) // SAMPLE)][:SAMPLE]


def _may_be_chinese(glyph: Glyph) -> bool:
    """Chinese characters and their punctuation are as wide as they are high."""
    return not glyph.text.isascii() and glyph.right - glyph.left > 0.85 * glyph.size


def _of_faulty_fonts(shapes: Counter[Shape]) -> set[Shape]:
    used, odd = Counter[bytes](), Counter[bytes]()
    for (font, text), count in shapes.items():
        used[font] += count
        odd[font] += count * _is_odd(text)
    # A font of one or two glyphs holds bullets.
    sizes = Counter(font for font, _ in shapes)
    return {(font, text) for font, text in shapes if sizes[font] > 2 and odd[font] > MAX_ODD * used[font]}


@cache
def _is_odd(text: str) -> bool:
    """Whether it is none of everyday Chinese (simplified or traditional), Latin, IPA and common signs."""
    if has_chinese(text):
        return not text.encode("gb2312", "ignore") and not b"" < text.encode("big5", "ignore") < b"\xc7"
    foreign = "\u0530" <= text < "\u1e00" or "\u2800" <= text < "\u3000" or "\ua000" <= text < "\uf900"
    unnamed = text == "\ufffd" or unicodedata.category(text) in ("Cc", "Cn", "Co")
    return (foreign or unnamed) and not is_radical(text)


def _cut_out(page: Any, glyphs: list[Glyph]) -> list[Image.Image]:
    turns, scale = glyphs[0].turns, RENDER_SIDE / max(page.get_size())
    picture = page.render(scale=scale, rotation=(90 * turns - page.get_rotation()) % 360).to_pil()
    left, bottom, right, top = page.get_bbox()
    x, y = map(min, upright(left, bottom, turns), upright(right, top, turns))
    cuttings = []
    for glyph in glyphs:
        top, bottom = glyph.baseline - ASCENT * glyph.size, glyph.baseline + DESCENT * glyph.size
        frame = (glyph.left - x, top - y, glyph.right - x, bottom - y)
        cutting = picture.crop([round(edge * scale) for edge in frame])
        cuttings.append(cutting.resize((round(STRIP_HEIGHT / (ASCENT + DESCENT)), STRIP_HEIGHT)))
    return cuttings


def _read(cuttings: dict[Shape, Image.Image]) -> dict[Shape, str]:
    """The glyphs are set side by side in strips, and each takes the character that is read in its place."""
    from vocab_owl.core.capture.photo.engine import read_strips

    shapes = list(cuttings)
    if not shapes:
        return {}
    groups = [
        shapes[start:end] for start, end in pairwise(range(0, len(shapes) + STRIP_GLYPHS, STRIP_GLYPHS))
    ]
    width = cuttings[shapes[0]].width
    strips = [Image.new("RGB", (width * STRIP_GLYPHS, STRIP_HEIGHT), "white") for _ in groups]
    for strip, group in zip(strips, groups, strict=True):
        for at, shape in enumerate(group):
            strip.paste(cuttings[shape], (at * width, 0))
    shown = {}
    for box, group in zip(read_strips(strips), groups, strict=True):
        for text, place, score in zip(box.text, box.places, box.scores, strict=True):
            for shape in group[int(place * STRIP_GLYPHS) :][:1]:
                if text.strip() and (score > SURE or _is_odd(shape[1]) or is_radical(shape[1])):
                    shown[shape] = text
    return shown
