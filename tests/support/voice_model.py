"""Where the tests keep the real voice. `python -m tests.support.voice_model` fetches it."""

import sys

from platformdirs import user_cache_path

from vocab_owl.core import speech
from vocab_owl.core.errors import OwlError

FOLDER = user_cache_path("vocab-owl") / "voice"

if __name__ == "__main__":
    try:
        speech.fetch_model(FOLDER)
    except OwlError as error:
        sys.exit(str(error))
    print(FOLDER)
