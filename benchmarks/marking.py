"""How fair marking is.

python -m benchmarks.marking [LIST...] [--answers FILE] [--remarks FILE] [--bank] [--ecdict FILE] [--show]

A list is a .txt, .csv, .xls or .xlsx file with an English word and its Chinese meaning on each row.
Answers are a .tsv with the columns word, answer, verdict (right or wrong) and kind (meaning… or synonyms…).
Remarks come one to a line.
"""

import argparse
import csv
import io
import re
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import python_calamine
from charset_normalizer import from_path

from tests.support.lexicon import own_lexicon
from tests.support.owl import Owl
from vocab_owl.bot.conversation.rounds import asking
from vocab_owl.bot.conversation.rounds.state import Round
from vocab_owl.core.capture.notation.entry_line import parse_line
from vocab_owl.core.lexicon.ecdict_install import install
from vocab_owl.core.quiz.distractors import distractors
from vocab_owl.core.quiz.grading import Verdict, grade
from vocab_owl.core.quiz.marking import mark_synonyms
from vocab_owl.core.quiz.questions import Kind, Question, make
from vocab_owl.core.quiz.relatives import looks_like
from vocab_owl.core.text import HAN, has_chinese
from vocab_owl.core.trainer.practice.modes import Mode
from vocab_owl.core.words import Entry, Sense

UNFAIR = {("right", "✗"), ("wrong", "✓")}
NOTES = re.compile(r"[(（\[【<][^)）\]】>]*[)）\]】>]")
WORDING = re.compile(f"[{HAN}](?:[{HAN}…]|\\.{{3}})*")


def rows_of(path):
    if path.suffix in (".xlsx", ".xls"):
        return python_calamine.load_workbook(path).get_sheet_by_index(0, load_merged_cells=False).to_python()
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
            if len(wordings) > 1:
                held = Entry(word, (Sense(wordings[1]),))
                yield "right: outside the bank, another wording than held", held, wordings[0]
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


def outcome(marked):
    return "✓" if marked.correct else "asked" if marked.verdict is Verdict.DOUBTFUL else "✗"


def print_outcomes(outcomes):
    print(f"{'':52}{'✓':>7}{'✗':>7}{'asked':>7}{'again':>7}")
    for name, counts in sorted(outcomes.items()):
        shares = "".join(f"{counts[each] / counts.total():7.1%}" for each in ("✓", "✗", "asked", "again"))
        print(f"{name:52}{shares}  of {counts.total()}")


def report_meanings(listed, lexicon, show):
    outcomes = defaultdict(Counter)
    trials = list(meaning_trials(listed, lexicon, Random(0)))
    started = time.process_time()
    for name, entry, answer in trials:
        got = outcome(grade(Question(Kind.MEANING, entry), answer, lexicon, (), retried=False))
        outcomes[name][got] += 1
        if show and (name[:5], got) in UNFAIR:
            print(f"{name}\t{entry.word}\t{entry.meaning}\t{answer}")
    elapsed = time.process_time() - started
    print_outcomes(outcomes)
    print(f"marking a meaning: {1000 * elapsed / len(trials):.2f} ms")


def reply_to(learner, question, text):
    """What the conversation makes of `text`: a verdict, a request to judge, or anything else."""
    with learner.study() as study, learner.owl.dialogue.chat(study) as chat:
        asking.begin(chat, Round(Mode.QUIZ, [question]))
    screen = learner.send(text)
    return (
        screen.text[0] if screen.text[:1] in ("✓", "✗") else "asked" if "没对" in screen.labels else "again"
    )


def report_answers(path, owl, show):
    outcomes, lexicon = defaultdict(Counter), owl.app.lexicon
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    for row in rows:
        if not (word := lexicon.bank.get(row["word"].lower())):
            print(f"not in the bank: {row['word']}")
            continue
        kind = Kind.SYNONYMS if row["kind"].startswith("synonyms") else Kind.MEANING
        got = reply_to(owl.learner("1"), Question(kind, word.entry), row["answer"])
        for name in (row["verdict"], f"{row['verdict']}: {row['kind']}"):
            outcomes[name][got] += 1
        if show and (row["verdict"], got) in UNFAIR:
            print(got, *row.values(), sep="\t")
    print_outcomes(outcomes)


def report_remarks(path, owl, show):
    """Each remark is made during each kind of question, on a word drawn at random."""
    outcomes, lexicon, rng = defaultdict(Counter), owl.app.lexicon, Random(0)
    words = [word for word in lexicon.bank.words if word.synonyms]
    for number, remark in enumerate(filter(None, path.read_text(encoding="utf-8").splitlines())):
        for kind in (Kind.MEANING, Kind.SPELLING, Kind.GAP, Kind.SYNONYMS, Kind.PICK_MEANING, Kind.PICK_WORD):
            question = make(kind, rng.choice(words).entry, None, lexicon, rng)
            got = reply_to(owl.learner(str(100 + number)), question, remark)
            for name in ("remark", f"remark: {kind}"):
                outcomes[name][got] += 1
            if show and got != "again":
                print(got, kind, question.entry.word, remark, sep="\t")
    print_outcomes(outcomes)


def report_bank(lexicon):
    rng = Random(0)
    words = lexicon.bank.words
    started = time.process_time()
    options = {word: distractors(word.entry, lexicon, rng) for word in words}
    elapsed = time.process_time() - started
    full = sum(len(chosen) == 3 for chosen in options.values())
    print(f"options: three for {full} of {len(words)} words, {1000 * elapsed / len(words):.2f} ms a question")
    alike = sum(
        any(looks_like(option.key, word.entry.key, lexicon.bank) for option in chosen)
        for word, chosen in options.items()
    )
    level = [
        lexicon.bank.get(option.key).level == word.level
        for word, chosen in options.items()
        for option in chosen
    ]
    print(f"options: a look-alike for {alike} words; {sum(level) / len(level):.0%} of the word's own level")
    strays = [
        bool(mark_synonyms(other.word, word, lexicon).credited)
        for word in words
        for other in rng.sample(words, 5)
    ]
    print(f"synonyms: {sum(strays) / len(strays):.2%} of {len(strays)} random bank words credited")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lists", nargs="*", type=Path)
    parser.add_argument("--answers", type=Path)
    parser.add_argument("--remarks", type=Path)
    parser.add_argument("--bank", action="store_true", help="measure wrong options and stray synonyms")
    parser.add_argument("--ecdict", type=Path, help="install this ECDICT file first")
    parser.add_argument("--show", action="store_true", help="print each disagreement")
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder, closing(Owl(Path(folder), owl_downloads="off")) as owl:
        lexicon = owl.app.lexicon = own_lexicon(Path(folder) / "lexicon")
        if arguments.ecdict:
            install(arguments.ecdict, lexicon.folder, lambda done, total: None)
        if listed := [meaning for path in arguments.lists for meaning in meanings_in(path)]:
            report_meanings(listed, lexicon, arguments.show)
        if arguments.answers:
            report_answers(arguments.answers, owl, arguments.show)
        if arguments.remarks:
            report_remarks(arguments.remarks, owl, arguments.show)
        if arguments.bank:
            report_bank(lexicon)


if __name__ == "__main__":
    main()
