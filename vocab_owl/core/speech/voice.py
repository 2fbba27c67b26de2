"""One word as a Telegram voice message: Piper speaks it and PyAV encodes it."""

import re
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from vocab_owl.core.errors import OwlError
from vocab_owl.core.speech.model import MODEL, has_model
from vocab_owl.core.speech.phonemes import from_ipa
from vocab_owl.core.text import fold, has_chinese

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from piper import PiperVoice

LONGEST_TEXT = 100

# The voice learnt from sentences. Given a word alone, it swallows the start and garbles the end.
LEAD_IN = "ðə wˈɜːd ɪz, "  # "The word is,"
SLOWER = 1.15
SOUND_NOISE = 0.333
RHYTHM_NOISE = 0.3

PEAK = 0.9  # Opus overshoots, and would clip at full scale
SILENCE_SECONDS = 0.25  # at each end, for players that start late
OPUS_RATE = 48_000
OPUS_BITS_A_SECOND = 48_000


def installed() -> bool:
    return all(find_spec(module) for module in ("piper", "av"))


def synthesise(word: str, folder: Path, ipa: str = "") -> bytes:
    """OGG/Opus of "The word is, <word>". `ipa` picks the pronunciation, as of the noun or verb record."""
    import numpy as np
    from piper import SynthesisConfig

    if len(word) > LONGEST_TEXT:
        raise OwlError(f"太长了，最多读 {LONGEST_TEXT} 个字符")
    if has_chinese(word) or not any("a" <= letter <= "z" for letter in fold(word)):
        raise OwlError("只会读英文")
    voice = _load(folder)
    phonemes = f"{LEAD_IN}{from_ipa(ipa) or _from_spelling(voice, word)}."
    samples = np.asarray(
        voice.phoneme_ids_to_audio(
            voice.phonemes_to_ids(list(phonemes)),
            SynthesisConfig(length_scale=SLOWER, noise_scale=SOUND_NOISE, noise_w_scale=RHYTHM_NOISE),
        )
    )
    rate = voice.config.sample_rate
    return _ogg_opus(np.pad(samples * (PEAK / np.abs(samples).max()), round(SILENCE_SECONDS * rate)), rate)


def as_mp3(ogg: bytes) -> bytes:
    """The same sound as a music file, which Telegram does not take for a voice message."""
    import av

    buffer = BytesIO()
    with av.open(BytesIO(ogg), "r") as source, av.open(buffer, "w", format="mp3") as container:
        stream = container.add_stream("mp3", rate=OPUS_RATE, layout="mono")
        for frame in (*source.decode(audio=0), None):
            container.mux(stream.encode(frame))
    return buffer.getvalue()


@cache
def _load(folder: Path) -> "PiperVoice":
    from piper import PiperVoice

    if not has_model(folder):
        raise OwlError("语音模型还没下载")
    return PiperVoice.load(folder / MODEL)


def _from_spelling(voice: "PiperVoice", word: str) -> str:
    # Piper would read [[...]] as raw phonemes, and fails on control characters.
    sentences = voice.phonemize(re.sub(r"[\[\]\x00-\x1f]", " ", fold(word)))
    return " ".join("".join(sentence) for sentence in sentences).rstrip(".,;:!? ")


def _ogg_opus(samples: "NDArray[np.float32]", rate: int) -> bytes:
    import av

    frame = av.AudioFrame.from_ndarray(samples.astype("float32")[None], format="flt", layout="mono")
    frame.sample_rate = rate
    buffer = BytesIO()
    with av.open(buffer, "w", format="ogg") as container:
        stream = container.add_stream("libopus", rate=OPUS_RATE, layout="mono")
        stream.bit_rate = OPUS_BITS_A_SECOND
        container.mux([*stream.encode(frame), *stream.encode(None)])
    return buffer.getvalue()
