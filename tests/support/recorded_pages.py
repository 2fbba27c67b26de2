"""What the OCR engine read on drawn pages, kept so that the layout is tested on real damage without it.

To record anew, draw the pages with tests.support.pages and tests.support.screens, and then run
`python -m tests.support.recorded_pages FOLDER...`. Only pages that are read without a fault are kept.
"""

import gzip
import json
import sys
from dataclasses import astuple
from functools import cache
from pathlib import Path

from tests.support.corpus import CORPUS
from tests.support.lexicon import shared_lexicon_dir
from vocab_owl.core.capture.photo.geometry.boxes import Box
from vocab_owl.core.capture.photo.images import open_image
from vocab_owl.core.capture.photo.pages.choosing import read_page
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold

RECORDING = CORPUS / "recorded-pages.json.gz"


@cache
def recorded_pages():
    return json.loads(gzip.decompress(RECORDING.read_bytes()))


def faults(page, lexicon):
    """The words that are missing, spurious or without their meaning."""
    boxes = [Box(*(tuple(each) if isinstance(each, list) else each for each in box)) for box in page["boxes"]]
    found = {each.entry.key: fold(each.entry.meaning) for each in read_page(boxes, lexicon).candidates}
    wanted = [(fold(word), fold(meaning)) for word, meaning, *_ in page["samples"]]
    wrong = [word for word, meaning in wanted if word not in found or meaning not in found[word]]
    return wrong + [word for word in found if word not in dict(wanted)]


def _rounded(value):
    if isinstance(value, tuple):
        return list(map(_rounded, value))
    return round(value, 3) if isinstance(value, float) else value


def main(folders):
    from vocab_owl.core.capture.photo import engine

    pages, lexicon = {}, Lexicon(shared_lexicon_dir())
    for folder in map(Path, folders):
        for truth in json.loads((folder / "truth.json").read_text(encoding="utf-8")):
            boxes = engine.find_boxes(open_image((folder / truth["file"]).read_bytes()))
            page = {"samples": truth["samples"], "boxes": [_rounded(astuple(box)) for box in boxes]}
            if wrong := faults(page, lexicon):
                print(truth["file"], "is left out for", *wrong)
            else:
                pages[truth["file"]] = page
    RECORDING.write_bytes(gzip.compress(json.dumps(pages, ensure_ascii=False).encode(), mtime=0))


if __name__ == "__main__":
    main(sys.argv[1:])
