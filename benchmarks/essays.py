"""The essay checker: typical errors caught, false alarms, and time.

python -m benchmarks.essays [ESSAYS.jsonl]

ESSAYS.jsonl has a `band` and a `text` on each line. Only every second line is used, from the second on:
the others were read while the patterns were written.
"""

import json
import re
import sys
import time
from pathlib import Path
from statistics import mean

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.writing.checker import check, faults_in

ERRORS = Path(__file__).parent / "data" / "word-errors.txt"
STRONG_BAND = 8


def typical_errors(path, lexicon):
    lines = [line for line in path.read_text(encoding="utf-8").splitlines() if not line.startswith("#")]
    caught = mended = 0
    for line in lines:
        before, wrong, right, after = re.split(r"[\[|\]]", line)
        text = before + wrong + after
        faults = [
            each
            for each in faults_in(text, lexicon)
            if each.start < len(before + wrong) and each.end > len(before)
        ]
        caught += bool(faults)
        rewritten = [(text[: each.start] + each.suggestion + text[each.end :]).split() for each in faults]
        mended += (before + right + after).split() in rewritten
    print(f"{path.name}: {len(lines)} typical errors: {caught} caught, {mended} mended in the expected words")


def false_alarms(lexicon):
    sentences = [each for word in lexicon.bank.words for each in (word.example, word.second_example) if each]
    print(
        f"{len(sentences)} bank sentences: {sum(len(faults_in(each, lexicon)) for each in sentences)} alarms"
    )


def essays(path, lexicon):
    rows = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()][1::2]
    for name, is_strong in (("strong", True), ("weak", False)):
        found = [faults_in(row["text"], lexicon) for row in rows if (row["band"] >= STRONG_BAND) == is_strong]
        print(f"{len(found)} {name} essays: {mean(map(len, found)):.1f} alarms each")
        print("  " + "; ".join(f"{each.text} > {each.suggestion}" for faults in found for each in faults))


def speed(lexicon):
    """Each sentence of the text has an error, so a real essay is quicker."""
    words = re.sub(r"^#.*|\[|\|.*\]", "", ERRORS.read_text(encoding="utf-8"), flags=re.MULTILINE).split()
    for name, text in (
        ("400 words, first use", words[:400]),
        ("400 words", words[400:800]),
        ("1,500 words", (words * 2)[:1500]),
    ):
        start = time.process_time()
        check(" ".join(text), lexicon, {"mitigate"})
        print(f"{name}: {time.process_time() - start:.2f} s")


def main():
    lexicon = shared_lexicon()
    speed(lexicon)
    for path in sorted(ERRORS.parent.glob("word-errors*.txt")):
        typical_errors(path, lexicon)
    false_alarms(lexicon)
    for path in sys.argv[1:]:
        essays(path, lexicon)


if __name__ == "__main__":
    main()
