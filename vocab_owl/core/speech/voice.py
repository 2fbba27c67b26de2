"""English as a Telegram voice message: Piper speaks it and PyAV encodes it."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, TypeAlias

from vocab_owl.core.errors import OwlError
from vocab_owl.core.speech.model import MODEL, has_model
from vocab_owl.core.speech.phonemes import from_ipa
from vocab_owl.core.text import fold, has_chinese

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from piper import PiperVoice

Samples: TypeAlias = "NDArray[np.float32]"

MAX_WORD_LENGTH = 100
MAX_SENTENCE_LENGTH = 200

# The voice learnt from sentences. Given a word alone, it swallows the start and garbles the end, so
# that "assist" is heard as "cyst". Cutting the word back out of a sentence loses the gain.
LEAD_IN = "ðə wˈɜːd ɪz, "  # "The word is,"

# Piper's settings, slower and steadier than its defaults. A pace multiplies the length of each sound.
USUAL_PACE = 1.15
SLOW_PACE = 1.6
SOUND_NOISE = 0.333
RHYTHM_NOISE = 0.3

PEAK = 0.9  # Opus overshoots, and would clip at full scale
SILENCE_SECONDS = 0.25  # around each sentence, also for players that start late
ENCODED_RATE = 48_000
BITS_A_SECOND = 48_000

_PLACEHOLDERS_IN_FULL = {"sb": "somebody", "sth": "something"}
_PLACEHOLDER = re.compile(r"\b(sb|sth)\b\.?")


def installed() -> bool:
    return all(find_spec(module) for module in ("piper", "av"))


def can_say(text: str, max_length: int = MAX_WORD_LENGTH) -> bool:
    return len(text) <= max_length and not has_chinese(text) and bool(re.search("[a-z]", fold(text)))


def synthesise(word: str, folder: Path, ipa: str = "", sentence: str = "", slow: bool = False) -> bytes:
    """OGG/Opus of the sentence that holds the word, or else of "The word is, <word>".

    `ipa` picks the word's pronunciation, as of the noun or the verb "record".
    """
    text, max_length = (sentence, MAX_SENTENCE_LENGTH) if sentence else (word, MAX_WORD_LENGTH)
    if not can_say(text, max_length):
        raise OwlError(f"太长了，最多读 {max_length} 个字符" if len(text) > max_length else "只会读英文")
    voice = _load(folder)
    as_spelt = " ".join(_phonemes(voice, fold(word))).rstrip(".,;:!? ")
    sounds = from_ipa(ipa) or as_spelt
    if not sentence:
        return _speak(voice, [f"{LEAD_IN}{sounds}."], slow)
    whole_word = re.compile(rf"(?<!\S){re.escape(as_spelt)}(?![^\s.,;:!?])")
    return _speak(voice, [whole_word.sub(sounds, each) for each in _phonemes(voice, sentence)], slow)


def as_mp3(clips: Sequence[bytes], pause_seconds: float) -> bytes:
    """Voice messages joined into one music file, with a pause after each."""
    import av
    import numpy as np

    pieces = []
    for clip in clips:
        with av.open(BytesIO(clip), "r") as source:
            pieces += [frame.to_ndarray()[0] for frame in source.decode(audio=0)]
        pieces.append(np.zeros(round(pause_seconds * ENCODED_RATE), "float32"))
    return _encode(np.concatenate(pieces), ENCODED_RATE, "mp3", "mp3")


def as_voice_message(samples: Samples, rate: int) -> bytes:
    return _encode(samples, rate, "ogg", "libopus")


@cache
def _load(folder: Path) -> "PiperVoice":
    from piper import PiperVoice

    if not has_model(folder):
        raise OwlError("语音模型还没下载")
    return PiperVoice.load(folder / MODEL)


def _phonemes(voice: "PiperVoice", text: str) -> list[str]:
    """One string for each sentence."""
    text = _PLACEHOLDER.sub(lambda match: _PLACEHOLDERS_IN_FULL[match[1]], text)
    # Piper would read [[...]] as raw phonemes, and fails on control characters.
    return ["".join(sentence) for sentence in voice.phonemize(re.sub(r"[\[\]\x00-\x1f]", " ", text))]


def _speak(voice: "PiperVoice", sentences: Iterable[str], slow: bool) -> bytes:
    import numpy as np
    from piper import SynthesisConfig

    pace, rate = SLOW_PACE if slow else USUAL_PACE, voice.config.sample_rate
    config = SynthesisConfig(length_scale=pace, noise_scale=SOUND_NOISE, noise_w_scale=RHYTHM_NOISE)
    sounds = (voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(each)), config) for each in sentences)
    samples = np.concatenate([np.pad(np.asarray(each), round(SILENCE_SECONDS * rate)) for each in sounds])
    return as_voice_message(samples * (PEAK / np.abs(samples).max()), rate)


def _encode(samples: Samples, rate: int, file_format: str, codec: str) -> bytes:
    import av

    frame = av.AudioFrame.from_ndarray(samples.astype("float32")[None], format="flt", layout="mono")
    frame.sample_rate = rate
    buffer = BytesIO()
    with av.open(buffer, "w", format=file_format) as container:
        stream = container.add_stream(codec, rate=ENCODED_RATE, layout="mono")
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate = BITS_A_SECOND
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()
