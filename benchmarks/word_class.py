"""How often the passage picker tells a verb from a noun or adjective, on the bank's own examples.

python -m benchmarks.word_class
"""

from collections import Counter

from tests.support.lexicon import shared_lexicon
from vocab_owl.core.lexicon.inflection import find_word
from vocab_owl.core.passive.word_class import VERB, likely_parts


def outcomes(words, lexicon):
    for word in words:
        if (
            word.pos in ("n.", "v.", "adj.")
            and " " not in word.word
            and (form := find_word(word.word, word.example))
        ):
            parts = likely_parts(form[0].lower(), word.word.lower(), word.example, lexicon)
            yield "unsure" if not parts else "right" if (parts == VERB) == (word.pos == "v.") else "wrong"


def main():
    lexicon = shared_lexicon()
    counts = Counter(outcomes(lexicon.bank.words, lexicon))
    print(f"{counts.total()} sentences")
    for outcome, count in counts.most_common():
        print(f"{outcome}: {count / counts.total():.1%}")


if __name__ == "__main__":
    main()
