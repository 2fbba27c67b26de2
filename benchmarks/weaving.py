"""Weaves a file of paragraphs, one a line, and prints every swap in its sentence for reading.

python -m benchmarks.weaving benchmarks/data/weaving-fresh.txt
"""

import argparse
import resource
import tempfile
import time
from pathlib import Path
from random import Random

from vocab_owl.core.lexicon.lexicon import Lexicon
from vocab_owl.core.passive.dice import Level
from vocab_owl.core.passive.weaving import Taste, Woven, weave


def annotated(woven: Woven) -> str:
    shown, rest = "", woven.text
    for swap in woven.swaps:
        before, _, rest = rest.partition(swap.shown)
        shown += f"{before}[{swap.shown} {swap.chinese}]"
    return shown + rest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paragraphs", type=Path)
    parser.add_argument("--level", type=int, choices=range(1, 5), default=2)
    parser.add_argument("--density", type=Level, choices=list(Level), default=Level.MEDIUM)
    parser.add_argument("--own", type=int, default=0, help="how many random bank words the learner has due")
    options = parser.parse_args()

    paragraphs = options.paragraphs.read_text(encoding="utf-8").splitlines()
    rng = Random(0)
    with tempfile.TemporaryDirectory() as folder:
        lexicon = Lexicon(Path(folder))
        own = [word.entry for word in rng.sample(lexicon.bank.words, options.own)]
        taste = Taste(own, set(), {}, options.level, options.density)
        started = time.process_time()
        results = [weave(paragraph, lexicon, taste, rng) for paragraph in paragraphs]
        seconds = time.process_time() - started

    print(*map(annotated, results), sep="\n")
    swaps = sum(len(woven.swaps) for woven in results)
    print(f"\n{swaps} swaps in {len(results)} paragraphs, {swaps / len(results):.1f} each")
    print(f"{sum(not woven.swaps for woven in results)} paragraphs without a swap")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"{seconds:.2f} s of CPU in all, {peak} MB at peak")


if __name__ == "__main__":
    main()
