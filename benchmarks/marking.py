"""How fair marking is, on meanings worded by other people.

python benchmarks/marking.py LIST... [--ecdict FILE] [--show]

A list is a .txt, .csv, .xls or .xlsx file with an English word and its Chinese meaning on each row.
"""

import argparse
import csv
import io
import re
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import openpyxl
import xlrd
from charset_normalizer import from_path

from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.lexicon.ecdict_install import install
from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.quiz.distractors import distractors
from vocab_owl.core.quiz.marking import mark_meaning, mark_synonyms
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.words import Entry

NOTES = re.compile(r"[(（\[【<][^)）\]】>]*[)）\]】>]")
WORDING = re.compile(f"[{HAN}](?:[{HAN}…]|\\.{{3}})*")


def rows_of(path):
    if path.suffix == ".xlsx":
        return openpyxl.load_workbook(path, read_only=True).worksheets[0].values
    if path.suffix == ".xls":
        sheet = xlrd.open_workbook(path).sheet_by_index(0)
        return map(sheet.row_values, range(sheet.nrows))
    text = str(from_path(path).best())
    return csv.reader(io.StringIO(text)) if path.suffix == ".csv" else ([line] for line in text.splitlines())


def meanings_in(path):
    """Each word with its whole meaning and its wordings, cut without the marker's own splitter."""
    for row in rows_of(path):
        cells = [str(cell).replace("\n", "；") for cell in row if cell]
        meaning = next((cell for cell in cells[1:] if has_chinese(cell)), "")
        entry = parse_line("\t".join([*cells[:1], meaning]))
        if entry and (wordings := WORDING.findall(NOTES.sub("", entry.meaning))):
            yield entry.key, entry.meaning, wordings


def meaning_trials(listed, lexicon, rng):
    """(what is tried, entry, answer)"""
    for word, meaning, wordings in listed:
        bank_word = lexicon.bank.get(word)
        if bank_word is None:
            yield "other word, dictionaries alone: first wording", Entry(word), wordings[0]
            continue
        entry = bank_word.entry
        strangers = [other for other in rng.sample(listed, 11) if other[0] != word][:10]
        yield "right: first wording", entry, wordings[0]
        yield "right: first two wordings", entry, "，".join(wordings[:2])
        yield "right: any one wording", entry, rng.choice(wordings)
        yield "right: the whole definition", entry, meaning
        for negation in ("不", "非", "没有"):
            yield "wrong: negated", entry, negation + wordings[0]
        for _, _, other in strangers:
            yield "wrong: another word's meaning", entry, other[0]
        characters = set(wordings[0]) - set("的地使….")
        alike = [
            other[0]
            for name, _, other in listed
            if name != word and other[0] not in wordings and not characters.isdisjoint(other[0])
        ]
        if alike:
            yield "close: another's that shares a character", entry, rng.choice(alike)
        guesses = [wordings[0], *(other[0] for _, _, other in strangers[:9])]
        yield "wrong: ten guesses, one right", entry, "，".join(guesses)


def report_meanings(listed, lexicon, show):
    verdicts = defaultdict(list)
    trials = list(meaning_trials(listed, lexicon, Random(0)))
    started = time.process_time()
    for name, entry, answer in trials:
        verdict = mark_meaning(answer, entry, lexicon)
        verdicts[name].append(verdict)
        if show and name.startswith(("right", "wrong")) and verdict == name.startswith("wrong"):
            print(f"{name}\t{entry.word}\t{entry.meaning}\t{answer}")
    elapsed = time.process_time() - started
    for name, results in sorted(verdicts.items()):
        print(f"{name:48}{sum(results) / len(results):7.1%} accepted of {len(results)}")
    print(f"mark_meaning: {1000 * elapsed / len(trials):.2f} ms each")


def report_bank(lexicon):
    rng = Random(0)
    words = lexicon.bank.words
    started = time.process_time()
    full = sum(len(distractors(word.entry, lexicon, rng)) == 3 for word in words)
    elapsed = time.process_time() - started
    print(f"distractors: three for {full} of {len(words)} words, {1000 * elapsed / len(words):.2f} ms each")
    strays = [
        bool(mark_synonyms(other.word, word, lexicon).credited)
        for word in words
        for other in rng.sample(words, 5)
    ]
    print(f"synonyms: {sum(strays) / len(strays):.2%} of {len(strays)} random bank words credited")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="+", type=Path)
    parser.add_argument("--ecdict", type=Path, help="install this ECDICT file first")
    parser.add_argument("--show", action="store_true", help="print each disagreement")
    arguments = parser.parse_args()
    listed = [meaning for path in arguments.lists for meaning in meanings_in(path)]
    with TemporaryDirectory() as folder:
        lexicon = Lexicon(Path(folder))
        lexicon.prepare()
        if arguments.ecdict:
            install(arguments.ecdict, lexicon.folder, lambda done, total: None)
        report_meanings(listed, lexicon, arguments.show)
        report_bank(lexicon)


if __name__ == "__main__":
    main()
