"""Accuracy and speed of the photo reader, on folders of images and PDFs with a truth.json.

    python -m benchmarks.photos FOLDER... [--time]

truth.json lists {"file", "samples": [[word, part of its meaning], ...]} with every entry of each page,
and a "language" unless it is "en". A sample with an example as its third item names one whole sense.
"tolerated" lists words that may be read or not, and "meanings" all that each word's meaning may hold.
A page is a screenshot if its folder's name starts with "screens". It is handwriting if its file name or
its "quirk" says so. A PDF has a "count" of its entries, and only some samples.
Exits with 1 if a target is missed.
"""

import argparse
import json
import re
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median
from typing import Any

import pypdfium2

from vocab_owl.core.capture import reading
from vocab_owl.core.capture.photo import image_suffix, read_photo
from vocab_owl.core.draft import Candidate, UnreadableError
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.text import fold, has_chinese
from vocab_owl.core.words import Entry

MIN_RIGHT = 0.98
MAX_SPURIOUS = 0.015
MAX_JUNK = 0.02
MIN_CLEAN_ON_SCREENS = 0.8
MAX_TIME_RATIO = 1.3
MAX_MISCOUNT = 0.05
MAX_PDF_SECONDS = 30  # for some 130 pages
RUNS = 3

Page = dict[str, Any]


def read(data: bytes, lexicon: Lexicon) -> list[Candidate]:
    try:
        return read_photo(data, lexicon).candidates
    except UnreadableError:
        return []


def score(candidates: list[Candidate], page: Page) -> Counter[str]:
    samples, language = page["samples"], page.get("language", "en")
    words = {fold(sample[0]) for sample in samples}
    entries = {each.entry.key: each.entry for each in candidates if each.entry.language == language}
    allowed = words | set(map(fold, page.get("tolerated", ())))
    spurious = [candidate for candidate in candidates if candidate.entry.key not in allowed]
    right = [entry for word, *rest in samples if (entry := entries.get(fold(word))) and holds(entry, *rest)]
    junk = sum(holds_junk(entry, page) for entry in right)
    return Counter(
        pages=1,
        clean=int(len(right) == len(samples) and not spurious and not junk),
        junk=junk,
        expected=len(samples),
        read=len(candidates),
        right=len(right),
        spurious=len(spurious),
        flagged=sum(bool(candidate.doubt) for candidate in spurious),
    )


def holds(entry: Entry, meaning: str, example: str = "") -> bool:
    """A word without a meaning on the page is right only if it is given none."""
    if example:
        return any(
            fold(meaning) == fold(sense.text) and fold(example) in map(fold, sense.examples)
            for sense in entry.definitions
        )
    return fold(meaning) in fold(entry.meaning) if meaning else not entry.meaning


def holds_junk(entry: Entry, page: Page) -> bool:
    """Where the truth lacks the whole meaning, junk is a number or an English word beside the Chinese."""
    if whole := page.get("meanings", {}).get(entry.key):
        return not set(re.findall(r"\w", entry.meaning)) <= set(whole)
    mixed = entry.language == "en" and has_chinese(entry.meaning)
    return mixed and re.search(r"\d|(?!sb|sth)\b[a-z]{3}", entry.meaning, re.ASCII) is not None


def describe(tally: Counter[str]) -> str:
    return (
        f"right {tally['right']}/{tally['expected']} ({tally['right'] / max(1, tally['expected']):.1%}), "
        f"spurious {tally['spurious']} ({tally['spurious'] / max(1, tally['read']):.1%}, "
        f"{tally['flagged']} flagged), junk {tally['junk']}, clean pages {tally['clean']}/{tally['pages']}"
    )


def seconds(work: Callable[..., object], *arguments: object) -> float:
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def extract_characters(data: bytes) -> None:
    """The least that any reader of a text layer needs: each character and its place."""
    for page in pypdfium2.PdfDocument(data):
        layer = page.get_textpage()
        layer.get_text_range()
        for index in range(layer.count_chars()):
            layer.get_charbox(index)


def check_pdf(data: bytes, page: Page, lexicon: Lexicon) -> bool:
    start = time.perf_counter()
    candidates = reading.from_file(data, page["file"], lexicon, None).candidates
    taken, right = time.perf_counter() - start, score(candidates, page)["right"]
    print(
        f"{page['file']:38} {len(candidates)} entries of {page['count']}, "
        f"samples right {right}/{len(page['samples'])}, {taken:.1f} s, "
        f"{taken / seconds(extract_characters, data):.1f} x pdfium's extraction"
    )
    return abs(len(candidates) / page["count"] - 1) <= MAX_MISCOUNT and taken < MAX_PDF_SECONDS


def main() -> int:
    parser = argparse.ArgumentParser(description="Scores the photo reader.")
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--time", action="store_true", help="also time each page against the bare engine")
    options = parser.parse_args()

    from rapidocr import RapidOCR

    engine = RapidOCR(params={"Global.log_level": "error"})
    totals = {"printed": Counter[str](), "handwriting": Counter[str](), "screenshots": Counter[str]()}
    ratios, pdfs_met = [], True
    with tempfile.TemporaryDirectory() as scratch:
        lexicon = Lexicon(Path(scratch))
        lexicon.prepare()
        for folder in options.folders:
            for page in json.loads((folder / "truth.json").read_text(encoding="utf-8")):
                data = (folder / page["file"]).read_bytes()
                if page["file"].endswith(".pdf"):
                    pdfs_met &= check_pdf(data, page, lexicon)
                if not image_suffix(data):
                    continue
                label = f"{page['file']} {page.get('quirk', '')}".lower()
                tally = score(read(data, lexicon), page)
                kind = "handwriting" if "handwrit" in label else "printed"
                totals["screenshots" if folder.name.startswith("screens") else kind].update(tally)
                line = f"{page['file']:38} {describe(tally)}"
                if options.time:
                    # The two take turns, so that other load on the machine falls on both.
                    runs = [(seconds(read, data, lexicon), seconds(engine, data)) for _ in range(RUNS)]
                    ours, bare = map(min, zip(*runs, strict=True))
                    line += f", {ours:.1f} s, {ours / bare:.2f} x the engine"
                    if not any(turned in label for turned in ("sideways", "upside")):
                        ratios.append(ours / bare)
                print(line, flush=True)

    for kind, tally in totals.items():
        if tally:
            print(f"{kind}: {describe(tally)}")
    if ratios:
        print(f"upright pages: median {median(ratios):.2f} x the engine, at most {max(ratios):.2f}")
    printed, screens = totals["printed"], totals["screenshots"]
    return int(
        printed["right"] < MIN_RIGHT * printed["expected"]
        or printed["spurious"] > MAX_SPURIOUS * printed["read"]
        or printed["junk"] > MAX_JUNK * printed["read"]
        or screens["right"] - screens["junk"]
        < MIN_CLEAN_ON_SCREENS * (screens["expected"] + screens["spurious"])
        or not pdfs_met
        or max(ratios, default=0) > MAX_TIME_RATIO
    )


if __name__ == "__main__":
    raise SystemExit(main())
