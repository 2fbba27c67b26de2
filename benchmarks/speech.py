"""Does the audio say the word? Whisper listens to 100 bank words, with no hint of what to expect.

python benchmarks/speech.py VOICE_FOLDER WHISPER_FOLDER [--batch N]

Needs faster-whisper, which the product does not; docs/voice.md has the set-up.
"""

import argparse
import re
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from statistics import median
from time import perf_counter

from faster_whisper import WhisperModel

from vocab_owl.core import speech
from vocab_owl.core.lexicon.bank import BankWord, load_bank

BATCH = 100


def batch(number: int) -> list[BankWord]:
    """Batches share no word."""
    words = sorted(load_bank().words, key=lambda word: sha256(word.word.encode()).digest())
    return words[number * BATCH : (number + 1) * BATCH]


def letters(text: str) -> str:
    return re.sub("[^a-z]", "", text.lower()).removeprefix("thewordis")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voice", type=Path)
    parser.add_argument("whisper")
    parser.add_argument("--batch", type=int, default=1)
    options = parser.parse_args()
    whisper = WhisperModel(options.whisper, compute_type="int8", cpu_threads=1)
    words, seconds, right = batch(options.batch), [], 0
    for word in words:
        started = perf_counter()
        audio = speech.synthesise(word.word, options.voice, word.ipa)
        seconds.append(perf_counter() - started)
        segments, _ = whisper.transcribe(
            BytesIO(audio),
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=24,
        )
        heard = "".join(segment.text for segment in segments).strip()
        if letters(heard) == letters(word.word):
            right += 1
        else:
            print(f"{word.word} /{word.ipa}/ was heard as: {heard}", flush=True)
    print(f"{right} of {len(words)} written down exactly; {median(seconds):.2f} s a word (median)")


if __name__ == "__main__":
    main()
