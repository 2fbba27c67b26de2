"""Does the audio say what is wanted? Whisper listens, with no hint of what to expect.

python -m benchmarks.speech VOICE_FOLDER WHISPER_FOLDER {sentences,numbers,words} [--batch N]

Batches share nothing, so tune on one and report another. The set-up, best in a separate environment:

    python -m tests.support.voice_model   # fetches the voice and prints VOICE_FOLDER
    pip install '.[voice]' faster-whisper transformers torch
    ct2-transformers-converter --model openai/whisper-small --quantization int8 \\
        --copy_files tokenizer.json --output_dir whisper-small
"""

import argparse
import re
from collections.abc import Iterator
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from random import Random
from typing import TypeVar

from faster_whisper import WhisperModel

from vocab_owl.core import speech
from vocab_owl.core.lexicon.bank import load_bank
from vocab_owl.core.lexicon.variants import other_spellings
from vocab_owl.core.listening.answers import load_answers
from vocab_owl.core.listening.numbers import make_items
from vocab_owl.core.listening.written_forms import is_written_form

BATCH = 100
MAX_WORDS_IN_ANSWER = 12  # a name that is spelt out letter by letter

T = TypeVar("T")
Case = tuple[str, str, bytes]  # what is wanted, what was said, and its sound


def batch(items: dict[str, T], number: int) -> list[T]:
    keys = sorted(items, key=lambda key: sha256(key.encode()).digest())
    return [items[key] for key in keys[number * BATCH : (number + 1) * BATCH]]


def sentences(voice: Path, number: int) -> Iterator[Case]:
    for answer in batch(load_answers(), number):
        yield answer.form, answer.sentence, speech.synthesise(answer.form, voice, sentence=answer.sentence)


def numbers(voice: Path, number: int) -> Iterator[Case]:
    for item in make_items(BATCH, Random(number)):
        yield item.solution, item.sentence, speech.synthesise(item.solution, voice, sentence=item.sentence)


def words(voice: Path, number: int) -> Iterator[Case]:
    for word in batch({word.word: word for word in load_bank().words}, number):
        yield word.word, word.ipa, speech.synthesise(word.word, voice, word.ipa)


def is_written_down(wanted: str, heard: str) -> bool:
    """Some run of the words heard is one that the exam would accept."""
    parts = [part.strip("?!") for part in re.split(r"\s+", heard)]
    runs = (
        " ".join(parts[start : start + length])
        for start in range(len(parts))
        for length in range(1, MAX_WORDS_IN_ANSWER + 1)
    )
    spellings = (wanted, *other_spellings(wanted.lower()))
    return any(is_written_form(run, spelling) for run in runs for spelling in spellings)


def main() -> None:
    sorts = {sort.__name__: sort for sort in (sentences, numbers, words)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("voice", type=Path)
    parser.add_argument("whisper")
    parser.add_argument("sort", choices=sorts)
    parser.add_argument("--batch", type=int, default=1)
    options = parser.parse_args()
    whisper = WhisperModel(options.whisper, compute_type="int8", cpu_threads=1)
    outcomes = []
    for wanted, said, audio in sorts[options.sort](options.voice, options.batch):
        segments, _ = whisper.transcribe(
            BytesIO(audio),
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=64,
        )
        heard = "".join(segment.text for segment in segments).strip()
        outcomes.append(is_written_down(wanted, heard))
        if not outcomes[-1]:
            print(f"{wanted} ({said}) was heard as: {heard}", flush=True)
    print(f"{sum(outcomes)} of {len(outcomes)} written down exactly")


if __name__ == "__main__":
    main()
